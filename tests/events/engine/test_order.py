from tests.events.cast import ANA, BO, ORC, refusal, skirmish


def turns(table, count):
    seen = []
    for _ in range(count):
        table.do("end_turn")
        seen.append((table.encounter.round, table.encounter.turn.creature))
    return seen


def test_newcomers_take_their_places_without_disturbing_the_turn():
    table = skirmish()
    table.do("end_turn")
    table.do(actor="orc", action="move", to=[4, 0])
    turn = table.encounter.turn
    late = [{"id": "d", "hp": 5, "initiative": 15}, {"id": "e", "hp": 5, "initiative": 9}]
    table.do("add", creatures=late)
    assert (table.encounter.turn, table["orc"].pools["ap"]) == (turn, 4)
    assert turns(table, 4) == [(1, "e"), (1, "bo"), (2, "ana"), (2, "d")]


def test_the_gms_order_of_ties_holds():
    table = skirmish(*({"id": who, "hp": 5, "initiative": 10} for who in "abc"), start=False)
    table.do("reorder", order=["c", "a", "b"])
    table.do("add", creatures=[{"id": "d", "hp": 5, "initiative": 10}])
    table.do("start")
    assert table.view()["order"] == ["c", "a", "b", "d"]


def test_missing_initiative_is_rolled():
    table = skirmish(*({"id": who, "hp": 5} for who in "abcdef"))
    table.do("add", creatures=[{"id": "g", "hp": 5}])
    rolled = [table[who].initiative for who in table.encounter.order]
    assert rolled == sorted(rolled, reverse=True)
    assert len(set(rolled)) > 1


def test_removing_everyone_ends_the_fight_and_says_so():
    table = skirmish()
    for who in ("ana", "bo", "orc"):
        table.do("remove", creature=who)
    assert "Nobody is left, so the fight is over." in table.texts("red")
    assert (table.view()["round"], table.view()["order"]) == (0, [])
    assert "nobody" in refusal(table, "start").message


def test_removing_the_active_creature_starts_the_next_turn():
    table = skirmish()
    table.do("remove", creature="ana")
    assert table.view()["turn"]["creature"] == "orc"


def dazed_by_the_orc():
    table = skirmish()
    table.do("end_turn")
    ends = {"on": "turn_start", "creature": "orc"}
    table.do("apply_effect", targets=["ana"], name="dazed", source="orc", ends=ends)
    return table


def test_an_effect_follows_its_creature_when_initiative_changes():
    table = dazed_by_the_orc()
    table.do("adjust", creature="orc", set={"initiative": 1})
    assert turns(table, 3) == [(1, "bo"), (2, "ana"), (2, "bo")], "nobody is skipped or goes twice"
    assert table.effects("ana") == ["dazed"]
    table.do("end_turn")
    assert "Ana loses the effect dazed: Orc's turn starts." in table.texts("red")


def test_raising_the_active_creatures_initiative_gives_nobody_a_second_turn():
    table = dazed_by_the_orc()
    table.do("adjust", creature="orc", set={"initiative": 30})
    assert turns(table, 3) == [(1, "bo"), (2, "orc"), (2, "ana")]


def test_an_effect_ends_where_a_removed_creatures_turn_would_have_been():
    table = dazed_by_the_orc()
    table.do("remove", creature="orc")
    assert turns(table, 1) == [(2, "ana")]
    assert table.effects("ana") == ["dazed"]
    table.do("end_turn")
    assert (
        "Ana loses the effect dazed: a removed creature's turn would have started here."
        in table.texts()
    )


def test_a_skipped_creature_still_times_effects():
    table = skirmish()
    table.do("apply_effect", targets=["orc"], name="Unconscious", rounds=2)
    assert turns(table, 4) == [(1, "bo"), (2, "ana"), (2, "bo"), (3, "ana")]
    assert turns(table, 1) == [(3, "orc")]


def test_a_creature_that_wakes_as_its_turn_starts_takes_it():
    table = skirmish()
    ends = {"on": "turn_start", "creature": "orc"}
    table.do("apply_effect", targets=["orc"], name="unconscious", ends=ends)
    assert turns(table, 1) == [(1, "orc")]


def test_the_turn_still_passes_when_nobody_can_act():
    table = skirmish()
    table.do("apply_effect", targets=["ana", "orc", "bo"], name="unconscious")
    assert turns(table, 1)[0][1] == "ana"


def test_a_turn_is_ended_once_and_by_its_own_player():
    table = skirmish()
    turn = table.encounter.turn.id
    assert refusal(table, "end_turn", seat="blue").code == "forbidden"
    table.do("end_turn", seat="red")
    assert refusal(table, "end_turn", turn=turn).code == "stale"


def test_the_party_carries_its_wounds_into_the_next_scene():
    table = skirmish(ANA, ORC, BO)
    table.do("damage", targets=["ana", "bo"], amount=7)
    scene = {
        "rules": "five-ap",
        "map": {"width": 5, "height": 5},
        "creatures": [{"name": "Ana", "hp": 20, "at": [4, 4]}, {"like": "troll", "at": [0, 0]}],
    }
    assert "End the fight" in refusal(table, "next_scene", encounter=scene).message
    table.do("end_fight")
    table.do("rest", targets=["bo"])
    table.do("next_scene", encounter=scene)
    table.do("start")
    state = {who: (each.hp, each.at) for who, each in table.encounter.creatures.items()}
    assert state == {"ana": (13, (4, 4)), "bo": (20, None), "troll": (24, (0, 0))}
    assert (table.encounter.fight, table.encounter.round) == (2, 1)
