"""Invented spells are converted from their prose, and then cast in srd5."""

import pytest

from roundkeeper.events.analysis.script import StepFailed, play_step, read_step
from roundkeeper.server.converting.grammar.spells import read_spell
from roundkeeper.server.converting.stat_blocks import Spell
from tests.support.table import Table, as_json

MINUTE = {"duration": "Up to 1 minute", "concentration": True}
TOUCH = {"range": "Touch", **MINUTE}
CHOOSE = "Choose a creature that you can see within range. "
BURST = (
    "Hot grit whirls up from a point you choose within range. Each creature in a 5-foot-radius "
    "sphere centered on that point must make a Dexterity saving throw. A creature takes 2d6 fire "
    "damage on a failed save, or half as much damage on a successful one."
)
DART = "Make a ranged spell attack against a creature within range. On a hit, "
HOLD = (
    f"{CHOOSE}The target must succeed on a Wisdom saving throw or be stunned for the duration. At "
    "the end of each of its turns, the target can make another Wisdom saving throw. On a success, "
    "the spell ends on the target."
)


def upcast(what, per="each slot level", lowest="2nd"):
    slot = f"a spell slot of {lowest} level or higher"
    return f"When you cast this spell using {slot}, {what} for {per} above 1st."


def spell(text, higher="", **heading):
    usual = {"level": 1, "casting_time": "1 action", "range": "30 feet"}
    heading = usual | {"duration": "Instantaneous"} | heading
    return Spell(id="knack", name="Knack", text=text, higher_level=higher, **heading)


def fight(text, higher="", *, orc=None, start=True, manual="", **heading):
    """Ana casts with a DC of 13, +5 to hit and a modifier of 3. The orc acts next, and then Bo."""
    reading = read_spell(spell(text, higher, **heading))
    assert reading.shared[0].manual == manual
    stats = {"spell_dc": 13, "spell_attack": 5, "spell_mod": 3, "caster_level": 5}
    stats |= {f"max_slot_{level}": 2 for level in (1, 2, 3)}
    poke = {"kind": "action", "id": "poke", "everyone": True, "cost": 0, "range": 9}
    jab = {"id": "jab", "tags": ["attack", "melee"], "check": {"bonus": 0, "defence": "ac"}}
    return Table(
        "srd5",
        {"id": "ana", "player": "red", "hp": 30, "at": [0, 0], "initiative": 20}
        | {"stats": stats, "abilities": ["knack"]},
        {"id": "orc", "hp": 50, "at": [1, 0], "initiative": 15} | (orc or {}),
        {"id": "bo", "player": "blue", "hp": 30, "at": [0, 1], "initiative": 10},
        {"id": "imp", "hp": 50, "at": [5, 0], "initiative": 5},
        definitions=[
            *as_json(reading.shared),
            poke | {"effects": [{"damage": 4, "types": ["cold"]}]},
            poke | jab | {"success": [{"damage": 4}]},
        ],
        map={"width": 12, "height": 6},
        start=start,
    )


def cast(table, slot=None, **arguments):
    table.play("ana", "knack", **({"values": {"slot": slot}} if slot else {}), **arguments)


def end_turn(table, **dice):
    step = read_step({"do": {"type": "end_turn"}, "dice": dice}, "step")
    play_step(table, step, seeded=False)


def next_round(table):
    for _ in table.encounter.order:
        end_turn(table)


def test_a_burst_deals_half_on_a_save_and_grows_with_its_slot():
    table = fight(BURST, upcast("the damage increases by 2d6"), orc={"at": [4, 0]})
    cast(table, 2, to=[5, 1], dice={"orc": [12], "imp": [13], "ana": [1, 2, 3, 5]})
    assert (table["orc"].hp, table["imp"].hp, table["ana"].pools["slot_2"]) == (39, 45, 1)


def test_a_cantrip_grows_with_its_caster_and_spends_no_slot():
    growth = (
        "This spell's damage increases by 1d4 when you reach 5th level (2d4), 11th level (3d4), "
        "and 17th level (4d4)."
    )
    table = fight(f"{DART}it takes 1d4 cold damage. {growth}", level=0, orc={"at": [3, 3]})
    cast(table, target="imp", dice={"ana": [5, 4, 3]})
    assert (table["imp"].hp, table["ana"].pools["slot_1"]) == (43, 2)


def test_damage_that_comes_later_is_upcast_too():
    table = fight(
        f"{DART}the target takes 1d6 acid damage immediately and 1d6 acid damage at the end of its "
        "next turn.",
        upcast("the damage (both initial and later) increases by 1d6"),
        orc={"at": [3, 3]},
    )
    cast(table, 2, target="orc", dice={"ana": [15, 1, 1]})
    end_turn(table)
    end_turn(table, ana=[3, 4])
    assert (table["orc"].hp, table.effects("orc")) == (41, [])


def test_a_repeated_save_ends_a_hold_and_the_concentration():
    table = fight(HOLD, **MINUTE)
    cast(table, target="orc", dice={"orc": [12]})
    end_turn(table)
    assert table.effects("orc") == ["stunned"]
    end_turn(table, orc=[13])
    assert table.effects("orc") == table.effects("ana") == []


def test_more_targets_need_a_higher_slot_and_must_be_near_each_other():
    near = "The creatures must be within 15 feet of each other when you target them."
    table = fight(HOLD, f"{upcast('you can target one additional creature')} {near}", **MINUTE)
    for slot, targets, why in ((1, ["orc", "bo"], "at most 1"), (2, ["orc", "imp"], "too far")):
        with pytest.raises(StepFailed, match=why):
            cast(table, slot, targets=targets)
    cast(table, 2, targets=["orc", "bo"], dice={"orc": [2], "bo": [2]})
    assert table.effects("orc") == table.effects("bo") == ["stunned"]


@pytest.mark.parametrize(("traits", "hp"), [([], 44), (["ooze"], 38), (["undead"], 50)])
def test_kinds_of_creature_are_spared_or_suffer_more(traits, hp):
    table = fight(
        f"{CHOOSE}It must succeed on a Constitution saving throw or take 2d6 poison damage. This "
        "spell has no effect on undead. If you target an ooze creature, it makes the saving throw "
        "with disadvantage, and the spell deals maximum damage to it.",
        orc={"traits": traits},
    )
    dice = {44: {"orc": [2], "ana": [3, 3]}, 38: {"orc": [19, 2]}, 50: {}}[hp]
    cast(table, target="orc", dice=dice)
    assert table["orc"].hp == hp


@pytest.mark.parametrize(("hp", "effects"), [(20, ["dead"]), (21, [])])
def test_a_threshold_of_hit_points(hp, effects):
    text = f"{CHOOSE}If the target has 20 hit points or fewer, it dies."
    table = fight(f"{text} Otherwise, the spell has no effect.", orc={"hp": hp})
    cast(table, target="orc")
    assert table.effects("orc") == effects


def test_damage_can_stop_short_of_zero():
    table = fight(
        f"{CHOOSE}It takes 9 necrotic damage. The damage can't reduce the target's hit points "
        "below 1.",
        orc={"hp": 5},
    )
    cast(table, target="orc")
    assert table["orc"].hp == 1


def test_the_caster_chooses_a_resistance():
    text = "has resistance to one damage type of your choice: fire or cold."
    for option, hp in (("cold", 28), ("fire", 26)):
        table = fight(f"For the duration, a willing creature you touch {text}", **TOUCH)
        cast(table, target="bo", option=option)
        table.play("ana", "poke", target="bo")
        assert table["bo"].hp == hp


def test_temporary_hit_points_go_with_the_spell_unless_they_were_replaced():
    for later, left in ((0, 0), (9, 9)):
        table = fight("You gain 5 temporary hit points for the duration.", range="Self", **MINUTE)
        cast(table)
        assert table["ana"].temp_hp == 5
        if later:
            table.do("heal", targets=["ana"], amount=later, temporary=True)
        table.play("ana", "stop_concentrating")
        assert table["ana"].temp_hp == left


def test_a_hindrance_to_the_next_attack_is_used_up_by_it():
    table = fight(
        f"{CHOOSE}It has disadvantage on the next attack roll it makes before the end of its next "
        "turn."
    )
    cast(table, target="orc")
    end_turn(table)
    table.play("orc", "jab", target="bo", dice={"orc": [19, 2]})
    table.play("orc", "jab", target="bo", dice={"orc": [19]})
    assert table["bo"].hp == 26


def test_a_blessing_makes_healing_as_high_as_can_be():
    table = fight(
        "You touch a creature. For the duration, it regains the maximum number of hit points "
        "possible from any healing. It regains 2d4 hit points.",
        **TOUCH,
    )
    table.do("damage", targets=["bo"], amount=20)
    cast(table, target="bo", dice={})
    assert table["bo"].hp == 18


def test_a_charm_ends_when_the_casters_side_does_harm():
    table = fight(
        f"{CHOOSE}It must make a Wisdom saving throw, and does so with advantage if you or your "
        "companions are fighting it. On a failed save, it is charmed by you until the spell ends "
        "or until you or your companions do anything harmful to it.",
        duration="1 hour",
    )
    cast(table, target="orc", dice={"orc": [2, 3]})
    assert table.effects("orc") == ["charmed"]
    table.play("ana", "poke", target="orc")
    assert table.effects("orc") == []


def test_a_zone_catches_those_in_it_and_they_can_break_free():
    table = fight(
        "Roots fill a 5-foot square within range. When a creature enters the area for the first "
        "time on a turn or starts its turn there, it must succeed on a Dexterity saving throw or "
        "be restrained by the roots until the spell ends. A creature restrained by the roots can "
        "use its action to make a Strength or Dexterity check against your spell save DC. On a "
        "success, it frees itself.",
        orc={"stats": {"dex": 14}},
        **MINUTE,
    )
    cast(table, to=[1, 0])
    end_turn(table, orc=[2])
    table.play("orc", "escape_knack", option="str", dice={"orc": [12]})
    assert "restrained" in table.effects("orc")
    table.play("orc", "escape_knack", option="dex", dice={"orc": [11]}, force=True)
    assert table.effects("orc") == []


def test_silence_stops_spells_that_have_words():
    text = (
        "For the duration, no sound can be created within or pass through a 5-foot-radius sphere "
        "centered on a point within range. Casting a spell that includes a verbal component is "
        "impossible there."
    )
    table = fight(text, duration="1 minute", components=("V",))
    cast(table, to=[0, 0])
    next_round(table)
    with pytest.raises(StepFailed, match="cannot say the words"):
        cast(table, to=[5, 0])
    table = fight(text, duration="1 minute", components=("S",))
    cast(table, to=[0, 0])
    next_round(table)
    cast(table, to=[5, 0])
    assert len(table.encounter.zones) == 2


def test_an_attack_can_be_made_again_at_the_level_of_its_casting():
    table = fight(
        "Make a melee spell attack against a creature within your reach. On a hit, it takes 1d6 "
        "cold damage. Until the spell ends, you can make the attack again on each of your turns "
        "as a bonus action.",
        upcast("the damage increases by 1d6", "every two slot levels", "3rd"),
        range="Self",
        **MINUTE,
    )
    cast(table, 3, target="orc", dice={"ana": [2]})
    table.play("ana", "use_knack", target="orc", dice={"ana": [15, 2, 3]})
    assert (table["orc"].hp, table["ana"].pools["slot_3"]) == (45, 1)


@pytest.mark.parametrize(("traits", "effects"), [(["fey"], ["blinded"]), ([], [])])
def test_a_ward_answers_some_attackers(traits, effects):
    table = fight(
        "You touch a creature. It gains a +2 bonus to AC for the duration. When a fey hits an "
        "affected creature with a melee attack, the ward flares with light. The attacker must "
        "succeed on a Constitution saving throw or be blinded until the spell ends.",
        orc={"traits": traits},
        **TOUCH,
    )
    cast(table, target="bo")
    end_turn(table)
    table.play("orc", "jab", target="bo", dice={"orc": [11]})
    table.play("orc", "jab", target="bo", dice={"orc": [12, *[12] * len(traits)]})
    assert (table["bo"].hp, table.effects("orc")) == (26, effects)


def test_what_takes_minutes_is_cast_between_fights_and_may_replace_its_last_casting():
    text = (
        "You touch a creature. Its speed increases by 10 feet for the duration. The spell ends if "
        "you cast it again."
    )
    heading = {"casting_time": "10 minutes", "range": "Touch", "duration": "8 hours"}
    with pytest.raises(StepFailed, match="no fight"):
        cast(fight(text, **heading), target="bo")
    table = fight(text, start=False, **heading)
    cast(table, target="bo")
    cast(table, target="ana")
    assert (table.effects("ana"), table.effects("bo")) == (["knack"], [])


def test_a_haze_spoils_a_search():
    text = "Midges fill a 5-foot square within range. Its area is lightly obscured."
    table = fight(text, **MINUTE)
    cast(table, to=[1, 0])
    end_turn(table)
    table.play("orc", "search", dice={"orc": [19, 2]})
    assert any("lightly obscured" in each for each in table.texts())


def test_a_die_is_added_only_to_the_rolls_that_are_named():
    text = "Whenever the target makes {}, it can roll a d6 and add the result to the save."
    _, made = read_spell(spell(CHOOSE + text.format("a save"), **MINUTE)).shared
    assert [(each.tags, each.add) for each in made.modifiers] == [(("save",), "1d6")]
    assert read_spell(spell(CHOOSE + text.format("an attack roll"), **MINUTE)).shared[0].manual


@pytest.mark.parametrize(
    "text",
    [
        f"When the moon sets, it begins. {BURST}",
        f"{BURST} Bald creatures have advantage on this saving throw.",
        BURST.replace("Each creature", "Each sleeping creature"),
        BURST.replace("must make", "wearing red must make"),
        "A creature within range sometimes takes 2d6 fire damage.",
        "At dusk, a creature within range takes 2d6 fire damage.",
        f"{CHOOSE}It takes 2d6 fire damage and sneezes, if it is wet.",
        f"{CHOOSE}It takes 2d6 fire damage. Trolls are unaffected.",
        f"{CHOOSE}It takes 2d6 fire damage. A Wisdom saving throw avoids that.",
        f"{CHOOSE}It must make a Wisdom saving throw.",
        "A gentle breeze ruffles the grass.",
        "The " + "very " * 5000 + "end.",
    ],
    ids=range(12),
)
def test_a_spell_whose_roll_may_be_governed_by_unknown_words_does_nothing_by_itself(text):
    [made] = read_spell(spell(text, casting_time="1 bonus action", concentration=True)).shared
    assert text in made.manual
    assert not (made.check or made.effects or made.success)
    assert (made.level, made.concentration, made.pools) == (1, True, {"bonus": 1})


@pytest.mark.parametrize(
    "rest",
    [
        "The target forgets its name.",
        "Any object that a creature holds melts.",
        "Magic items melt.",
        "The ground turns to glass. The target takes 1d4 cold damage.",
    ],
)
def test_the_core_is_rolled_and_the_rest_is_shown(rest):
    text = f"{BURST} {rest}"
    table = fight(text, orc={"at": [4, 0]}, manual=rest)
    cast(table, to=[5, 1], dice={"orc": [12], "imp": [13], "ana": [3, 5]})
    assert (table["orc"].hp, table["imp"].hp) == (42, 46)
    assert any(f"left to the GM: “{rest}”" in each for each in table.texts())


@pytest.mark.parametrize(
    ("text", "is_description"),
    [
        (f"Sparks leap from your thumb. {DART}", True),
        (f"Gravity reverses. {DART}", False),
        (f"Sparks leap from your thumb. Your hair whitens. {DART}", False),
        (f"Your hair also whitens. {DART}", False),
    ],
)
def test_only_a_first_sentence_about_the_casting_is_taken_for_description(text, is_description):
    assert (
        bool(read_spell(spell(f"{text}it takes 3 fire damage.")).shared[0].manual) != is_description
    )


def test_an_attack_deals_its_damage_without_an_unknown_rider_and_is_still_upcast():
    rider = "On a hit, it takes 1d6 cold damage and grows a tail."
    text = f"Make a ranged spell attack against a creature within range. {rider}"
    table = fight(text, upcast("the damage increases by 1d6"), orc={"at": [3, 3]}, manual=rider)
    cast(table, 2, target="orc", dice={"ana": [15, 2, 3]})
    assert table["orc"].hp == 45


@pytest.mark.parametrize(
    "text",
    [
        f"{BURST} Trolls are unaffected.",
        f"Your friends are safe from it. {BURST}",
        BURST.replace("A creature takes", "Sometimes a creature takes"),
        f"{CHOOSE}It must succeed on a Dexterity saving throw or sneeze. It takes 3 fire damage.",
    ],
    ids=range(4),
)
def test_only_the_save_is_rolled_if_unknown_words_may_limit_what_it_brings(text):
    [made] = read_spell(spell(text)).shared
    assert (made.check.save, made.success, made.failure, made.effects) == ("dex", (), (), ())
    assert "fire damage" in made.manual


def test_the_caster_lists_those_in_a_shape_that_is_not_understood():
    shape = "You draw a spiral of 9 loops within range."
    text = "Each creature in its area must succeed on a Dexterity save or take 5 fire damage."
    table = fight(f"{shape} {text}", manual=f"(Aim it at each creature that it affects.) {shape}")
    cast(table, targets=["orc", "imp"], dice={"orc": [2], "imp": [2]})
    assert (table["orc"].hp, table["imp"].hp, table["bo"].hp) == (45, 45, 30)


def test_upcasting_that_disagrees_with_the_heading_or_the_dice_is_the_gms():
    assert read_spell(spell(BURST, upcast("the damage increases by 1d6"), level=2)).shared[0].manual
    assert read_spell(spell(BURST, upcast("the damage increases by 1d8"))).shared[0].manual


def test_loose_objects_are_passed_over():
    loose = "The grit scorches objects that aren't being worn or carried."
    [made] = read_spell(spell(f"{BURST} {loose}")).shared
    assert (made.manual, made.success[0].damage, loose in made.text) == ("", "2d6", True)
