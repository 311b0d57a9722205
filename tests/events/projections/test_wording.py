"""Log lines say what happened, in plain words."""

import pytest
from msgspec.structs import replace

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.timeline import advance
from roundkeeper.events.model.definitions import ActionDefinition, Condition, Item
from roundkeeper.events.model.state import Effect, Ending, Fact, Mention, Thing
from roundkeeper.events.projections.lines import lines_of
from roundkeeper.events.projections.view import view_of
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, SWORD, attack, skirmish
from tests.support.table import Table

LURKER = {"id": "lurker", "hp": 9, "at": [5, 5], "initiative": 1, "hidden": True}


def said(table, commit, seat="gm"):
    return [line.text for line in table.lines(commit, seat)]


def recorded(table, *events):
    """A commit of just these events, as any rule might have made it, and the moment after it."""
    commit = replace(table.commits[-1], seq=table.moment.seq + 1, events=events)
    return commit, advance(table.moment, commit)


def worded(table, *events, seat="gm"):
    commit, after = recorded(table, *events)
    return [line.text for line in lines_of(commit, table.moment, after, seat)]


@pytest.mark.parametrize(
    ("hp", "words"),
    [
        (10, "Ana heals 5: 15 HP."),
        (18, "Ana heals 2 of a possible 5: 20 HP."),
        (20, "Ana is already at full health: 20 HP."),
    ],
)
def test_healing_says_what_was_restored(hp, words):
    table = skirmish({**ANA, "hp": hp, "max_hp": 20}, ORC)
    assert said(table, table.do("heal", targets=["ana"], amount=5)) == [words]


def test_a_foe_is_said_to_be_healed_only_if_it_was():
    table = skirmish(ANA, {**ORC, "hp": 17, "max_hp": 18})
    heals = [table.do("heal", targets=["orc"], amount=5) for _ in range(2)]
    assert [said(table, each, "red") for each in heals] == [["Orc is healed."], []]


def test_a_smaller_grant_of_temporary_hp_is_no_gain():
    table = skirmish()
    grants = [table.do("heal", targets=["ana"], amount=n, temporary=True) for n in (5, 3)]
    assert [said(table, each)[0] for each in grants] == [
        "Ana gains 5 temporary HP: 20 HP and 5 temporary.",
        "Ana gains no more temporary HP: 20 HP and 5 temporary.",
    ]


def test_every_term_of_damage_is_named_but_a_foes_own():
    parts = (("sword", 5), ("battle_rage", 2), ("old wound", -1), ("block", -2))
    blow = ev.DamageTaken("ana", 4, 3, 17, source="orc", parts=parts, soaked=(("armor", 1),))
    events = ev.ActionDeclared("ana", "block", "blocks", reaction=True), blow
    assert worded(skirmish(), *events)[1] == (
        "Ana takes 3 damage (5 sword + 2 battle rage - 1 old wound - 2 block - 1 armor): 17 HP."
    )
    told = worded(skirmish(), *events, seat="red")[1]
    assert told == "Ana takes 3 damage (6 - 2 block - 1 armor): 17 HP."


def test_terms_of_different_types_say_which():
    parts, types = (("sword", 2), ("might", 1), ("flames", 4)), (("cut",), ("cut",), ("fire",))
    blow = ev.DamageTaken("ana", 7, 7, 13, source="orc", parts=parts, part_types=types)
    assert worded(skirmish(), blow) == [
        "Ana takes 7 damage (2 cut from sword + 1 cut from might + 4 fire from flames): 13 HP."
    ]
    assert worded(skirmish(), blow, seat="red") == ["Ana takes 7 damage (3 cut + 4 fire): 13 HP."]


def test_a_player_is_told_once_when_a_foe_drops():
    table = skirmish()
    blows = [table.do("damage", targets=["orc"], amount=n) for n in (17, 1, 1)]
    assert ["Orc is down." in said(table, each, "red") for each in blows] == [False, True, False]


def test_a_player_is_told_when_the_gm_drops_a_foe_that_they_see():
    table = skirmish(ANA, ORC, LURKER)
    seen, unseen = (table.do("adjust", creature=who, set={"hp": 0}) for who in ("orc", "lurker"))
    assert "Orc is down." in said(table, seen, "red")
    assert said(table, unseen, "red") == []


@pytest.mark.parametrize(
    ("effect", "title"),
    [
        (Effect("e", "helped", level=8, label="a d8 help die"), "a d8 help die"),
        (Effect("e", "helped", level=8), "helped (level 8)"),
        (Effect("e", "eye_of_oz"), "Eye of Oz"),
        (Effect("e", "off_guard"), "off guard"),
    ],
)
def test_the_log_and_the_sheet_call_an_effect_by_its_title(effect, title):
    table = skirmish(definitions=[{"kind": "condition", "id": "eye_of_oz", "name": "Eye of Oz"}])
    applied = ev.EffectApplied("ana", effect)
    assert worded(table, applied, ev.EffectEnded("ana", "e")) == [
        f"Ana gains the effect {title}.",
        f"Ana loses the effect {title}.",
    ]
    view = view_of(recorded(table, applied)[1].encounter, "red")
    assert view.creatures["ana"].effects[0].label == title


def test_death_is_not_worded_as_an_effect():
    events = ev.EffectApplied("ana", Effect("e", "dead")), ev.EffectEnded("ana", "e")
    assert worded(skirmish(), *events) == ["Ana dies.", "Ana is no longer dead."]


def test_a_fact_that_starts_with_its_knower_needs_no_preamble():
    found = ev.FactLearned(Fact((Mention("ana"), " found ", Mention("orc"), "."), "ana"))
    assert worded(skirmish(), found, seat="red") == ["Ana found Orc."]


def test_a_creature_that_had_no_place_is_said_to_be_put_on_the_map():
    table = skirmish({**ANA, "at": None}, ORC)
    commit = table.do("edit", kind="creature", target="ana", set={"at": [0, 1]})
    assert said(table, commit, "red") == ["The GM places Ana at 0, 1."]


@pytest.mark.parametrize(("count", "when"), [(1, "ends"), (2, "has ended 2 more times")])
def test_a_timer_is_said_in_words(count, when):
    applied = ev.EffectApplied("ana", Effect("e", "dazed", ends=Ending("turn_end", "orc", count)))
    assert worded(skirmish(), applied) == [f"Ana gains the effect dazed, until Orc's turn {when}."]


def test_adjusted_items_are_listed_by_name():
    table = skirmish()
    items = ["gun", {"id": "flame_tongue_+1", "name": "Flame Tongue +1"}]
    commit = table.do("adjust", creature="ana", set={"items": items})
    assert said(table, commit) == ["The GM sets Ana's items to gun, Flame Tongue +1 (was sword)."]


def test_a_change_within_an_item_is_not_said_to_be_no_change():
    table = skirmish()
    commit = table.do("adjust", creature="ana", set={"items": [SWORD | {"damage": 9}]})
    assert said(table, commit) == ["The GM sets Ana's sword's damage to 9 (was 2d4)."]


@pytest.mark.parametrize(
    ("item", "title"),
    [
        ({"id": "medium", "like": "medium"}, "medium weapon"),
        ({"id": "axe_of_oz", "like": "axe_of_oz"}, "Axe of Oz"),
        ({"id": "cleaver", "like": "medium"}, "cleaver"),
    ],
)
def test_an_item_keeps_its_models_name_unless_it_has_its_own(item, title):
    axe = {"kind": "item", "id": "axe_of_oz", "name": "Axe of Oz", "damage": 1, "cost": 2}
    armed = {**ANA, "items": [item | {"held": True}]}
    table = skirmish(armed, ORC, definitions=[axe], settings=NO_REACTIONS)
    assert said(table, attack(table))[0] == f"Ana attacks Orc with {title} (2 AP)."


def test_one_who_is_found_is_not_said_to_be_in_plain_sight():
    table = skirmish(ANA, ORC, LURKER)
    table.do("adjust", creature="ana", set={"hidden_from": ["orc", "lurker"]})
    found = ev.SightChanged("ana", hidden_from=("lurker",))
    assert worded(table, found, seat="red") == ["Ana is no longer hidden from Orc."]
    assert worded(table, found) == ["Ana is hidden from Lurker."]
    assert worded(table, ev.SightChanged("ana")) == ["Ana is no longer hidden."]


@pytest.mark.parametrize(
    ("thing", "where"),
    [
        (Thing("pile", kind="item", at=(3, 4)), "falls to the ground at 3, 4"),
        (Thing("pile", kind="item"), "falls to the ground"),
        (Thing("pile", "Chest", "container", (3, 4)), "goes into Chest"),
        (Thing("pile", "Chest", "container", (3, 4), hidden=True), "is lost from sight"),
    ],
)
def test_a_dropped_item_is_said_to_be_somewhere(thing, where):
    events = ev.ObjectPlaced(thing), ev.ItemMoved(Item("sword"), "ana", "pile")
    assert worded(skirmish(), *events, seat="red") == [f"Ana's sword {where}."]


def test_a_roll_uses_its_systems_words_for_advantage():
    roll = ev.DiceRolled("ana", "hit", "1d4", ((4, 3),), 3, advantages=(("aim", 1), ("fog", -2)))
    [line] = worded(skirmish(), replace(roll, advantage_words=("favor", "disfavor")))
    assert line == "Ana rolls hit: 1d4 [3] = 3 (favor: aim; disfavor 2: fog)."


@pytest.mark.parametrize(
    ("hiding", "to", "who"),
    [
        ({"hidden": False}, [], "Everyone learns"),
        ({"hidden": True}, [], "The players will learn on seeing Orc"),
        ({"hidden": True}, ["ana"], "Ana will learn on seeing Orc"),
        ({"hidden_from": ["bo"]}, [], "Only Ana learns"),
    ],
)
def test_the_gm_is_told_who_really_learned_a_stat(hiding, to, who):
    table = skirmish()
    table.do("adjust", creature="orc", set=hiding)
    commit = table.do("reveal", creature="orc", stats=["hp"], to=to)
    assert said(table, commit) == [f"{who}: Orc has 18 HP."]


def test_a_player_is_not_told_whether_the_others_see_what_they_learned_of():
    table = skirmish()
    table.do("adjust", creature="orc", set={"hidden_from": ["bo"]})
    commit = table.do("reveal", creature="orc", stats=["hp"])
    assert said(table, commit, "red") == ["Everyone who can see Orc learns: Orc has 18 HP."]
    assert said(table, commit, "blue") == []


def test_passing_after_a_reaction_is_not_said_to_be_no_reaction():
    table = skirmish({**ANA, "items": [SWORD | {"damage": 8}]}, ORC)
    attack(table)
    table.answer("orc", "block")
    table.answer("orc", "pass")
    assert "Orc does not react." not in table.texts()
    attack(table)
    assert "Orc does not react." in said(table, table.answer("orc", "pass"))


def test_a_creature_with_no_initiative_is_left_out_of_a_fights_order():
    table = skirmish(ANA, {**ORC, "initiative": None}, BO, start=False)
    assert set(table.view()["order"]) == {"ana", "orc", "bo"}
    events = ev.OrderSet(("bo", "ana", "orc")), ev.FightStarted(1), ev.RoundStarted(1)
    assert worded(table, *events)[0] == "Turn order: Bo, Ana."
    view = view_of(recorded(table, *events)[1].encounter, "gm")
    assert (view.order, "orc" in view.creatures) == (("bo", "ana"), True)


def test_a_player_reads_an_ability_and_a_condition_that_share_an_id():
    table = skirmish(
        {**ANA, "abilities": ["bless"]}, ORC, definitions=[{"kind": "action", "id": "bless"}]
    )
    events = ev.Defined(Condition("bless")), ev.EffectApplied("orc", Effect("e", "bless"))
    view = view_of(recorded(table, *events)[1].encounter, "red")
    assert list(view.definitions.values()) == [ActionDefinition("bless"), Condition("bless")]


def test_a_pool_that_the_table_has_named_goes_by_that_name():
    definitions = [
        {"kind": "pool", "id": "sp", "name": "Stamina", "max": 2},
        {"kind": "action", "id": "feint", "pools": {"sp": 1}, "effects": [{"damage": 1}]},
    ]
    table = skirmish(ANA | {"abilities": ["feint"]}, ORC, definitions=definitions)
    table.do(actor="ana", action="feint", target="orc")
    assert "Ana uses Feint on Orc (1 AP, 1 Stamina)." in table.texts("red")


def test_an_object_with_no_name_is_called_by_its_id_in_plain_words():
    table = skirmish()
    trap = {"id": "iron_door", "kind": "door", "at": [1, 1], "effects": [{"damage": 1}]}
    table.do("place", objects=[trap])
    table.do(actor="ana", action="interact", target="iron_door")
    table.do("remove", creature="iron_door")
    told = {"Iron door is placed at 1, 1.", "Iron door opens.", "Iron door is gone."}
    assert told <= set(table.texts())
    assert [text for seat in ("gm", "red") for text in table.texts(seat) if "iron_" in text] == []


def test_the_pools_of_fifth_edition_are_named_as_at_a_table():
    prices = {"lope": {"movement": 15, "bonus": 1}, "glare": {"legendary": 2}}
    own = [
        {"kind": "action", "id": id, "cost": 0, "pools": pools, "targets": "self"}
        for id, pools in prices.items()
    ]
    own[1] |= {"kind": "reaction", "trigger": "turn_end", "whose": "other"}
    wyrm = {"id": "wyrm", "hp": 9, "initiative": 9, "stats": {"max_legendary": 3}, "features": own}
    table = Table("srd5", wyrm, {"id": "ana", "player": "red", "hp": 9, "initiative": 1})
    table.play("wyrm", "lope")
    table.do("end_turn")
    table.do("end_turn")
    table.answer("wyrm", "glare")
    said = " ".join(table.texts())
    assert "(15 ft of movement, 1 bonus action)" in said and "(2 legendary actions)" in said


def test_a_save_is_against_a_dc_which_only_those_who_know_its_owner_are_told():
    save = {"kind": "action", "cost": 0, "check": {"save": "con", "dc": 11}}
    own = [save | {"id": "howl"}, save | {"id": "endure", "targets": "self"}]
    wolf = {"name": "Wolf", "hp": 9, "initiative": 9, "features": own}
    table = Table("srd5", wolf, {"name": "Ana", "player": "red", "hp": 9, "initiative": 1})
    table.play("wolf", "howl", target="ana", dice={"ana": [3]})
    table.play("wolf", "endure", dice={"wolf": [12]})
    gm, red = ([e for e in table.texts(seat) if "'s save" in e] for seat in ("gm", "red"))
    assert gm == [
        "Ana's save, 3 against Wolf's DC 11: failure.",
        "Wolf's save, 12 against DC 11: success.",
    ]
    assert red == ["Ana's save, 3 against Wolf: failure.", "Wolf's save, 12: success."]
