"""Definitions describe themselves."""

import msgspec
import pytest
import yaml
from msgspec.structs import fields

from roundkeeper.events.analysis.descriptions import Words, described, price
from roundkeeper.events.model.definitions import Consequence, Definition, When
from roundkeeper.events.rules.registry import system

WORDS = Words(system("five-ap"))


def read(text):
    return msgspec.convert({"id": "it"} | yaml.safe_load(text), Definition)


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        (
            """{kind: action, area: {cone: 3}, recharge: 5, check: {save: agility, dc: 12},
            success: [{damage: 2d6, types: [fire]}], failure: [{damage: 2d6, half: true}]}""",
            "Creatures in a cone 3 m long. The target makes a DC 12 Agility save. "
            "If it fails: 2d6 fire damage. If it succeeds: half of 2d6 damage. "
            "Recharges on a d6 of 5 or more.",
        ),
        (
            """{kind: reaction, trigger: hit, whose: ally, range: 6, targets: ally, uses: 1,
            per: fight, effects: [{condition: warded, rounds: 1}]}""",
            "When you or an ally within 6 m would be hit. Warded until your next turn starts. "
            "Once each fight.",
        ),
        (
            """{kind: reaction, trigger: turn_start, automatic: true, targets: self,
            when: {unless: {of: self, suffered: [fire, acid]}}, effects: [{heal: 5}]}""",
            "Whenever you start your turn, unless you have taken fire or acid damage since your "
            "last turn. Heals 5.",
        ),
        (
            "{kind: reaction, trigger: turn_end, whose: other, targets: enemy, range: 2,"
            " effects: [{damage: 1}]}",
            "When someone else ends its turn. An enemy within 2 m. 1 damage.",
        ),
        (
            "{kind: reaction, trigger: hurt, when: {tags: [melee, attack]},"
            " effects: [{damage: 1}]}",
            "When you have taken damage, if it is tagged melee and attack. "
            "Whoever did it, within 1 m. 1 damage.",
        ),
        (
            "{kind: action, targets: self, when: {compare: hp < 5}, effects: [{heal: 1}]}",
            "Usable if HP < 5. Heals 1.",
        ),
        (
            "{kind: reaction, whose: other, targets: ally, effects: [{reduce: 1}],"
            " when: {within: 1, unless: {types: [fire]}}}",
            "When an ally within 1 m is about to take an attack's damage, if the target is within "
            "1 m, unless the damage is fire. Takes 1 off the damage.",
        ),
        (
            "{kind: item, like: medium, effects: [{push: 1}]}",
            "Like medium. On a hit: a push of 1 m.",
        ),
        (
            """{kind: spell, targets: enemy, range: 9, count: 3+extra, repeats: true,
            boost: {pools: {mana: 1}, most: 2}, effects: [{damage: 1d4+1}]}""",
            "Up to 3+extra enemies within 9 m, or one several times. 1d4+1 damage. "
            "Each extra costs 1 mana, up to 2.",
        ),
        (
            """{kind: spell, range: 8, area: 2, concentration: true, effects: [{rounds: 10,
            zone: {difficult: true, effects: [{damage: 1d6}]}}]}""",
            "Creatures up to 2 m from a point within 8 m. A zone stays for 10 rounds (it is "
            "difficult ground; when anyone enters it or starts a turn there: 1d6 damage). "
            "Needs concentration.",
        ),
        (
            """{kind: trait, aura: 2, resistances: [fire], stats: {armor: 1},
            modifiers: [{tags: [attack], add: 1d4, when: {ally_beside: true}}]}""",
            "For you and allies within 2 m. +1 armor; +1d4 on attack rolls if an ally is beside "
            "the target; takes half of fire damage.",
        ),
        (
            """{kind: item, damage: 1d4, types: [piercing], effects: [{check: {save: power, dc: 11},
            success: [{condition: poisoned, save_ends: {save: power, dc: 11}}]}]}""",
            "1d4 piercing damage, reach 1 m. On a hit: the target makes a DC 11 Power save "
            "(if it fails: poisoned (a DC 11 Power save after each turn ends it)).",
        ),
        ("{kind: condition, stats: {save_dc: 1, dex: 2}}", "+1 save DC; +2 dex."),
        ("{kind: pool, max: level+1, refill: short_rest}", "Holds level+1. Refills on any rest."),
    ],
)
def test_a_definition_says_what_it_does(definition, words):
    assert described(read(definition), WORDS) == words


def test_an_automatic_reaction_costs_only_its_pools():
    assert price(read("{kind: reaction, cost: 2, pools: {luck: 1}}"), WORDS) == "2 AP and 1 luck"
    assert price(read("{kind: reaction, automatic: true, pools: {luck: 1}}"), WORDS) == "1 luck"


def test_one_point_of_a_pool_is_singular():
    ability = read("{kind: action, pools: {focus: 1, charges: 1, sparks: 2}}")
    said = price(ability, Words(system("three-action")))
    assert said == "1 action, 1 focus, 1 charge and 2 sparks"


EFFECTS = yaml.safe_load("""{to: self, damage: 2, types: [cold], half: true, heal: 2, temp_hp: 2,
    condition: b, rounds: 2, until: turn_end, cure: b, push: 2, pools: {ap: 2}, fact: b, reduce: 2,
    when: {within: 2}, check: {save: b, dc: 2}, success: [{heal: 2}], failure: [{heal: 2}], area: 2,
    save_ends: {save: b, dc: 2}, timed_by: bearer, level: 2, pull: 2, teleport: 2, summon: b,
    count: 2, zone: {}, does: [b], ruling: b, add: 2, reroll: new, outcome: success, cancel: true,
    shifts: b, leaves: 1,
    stay_at: 2, minutes: 2, ends_on: [moved], lasts_with: b, outlasts: true, max_hp: 2,
    save_fails: [{heal: 2}]}""")
TESTS = yaml.safe_load("""{of: self, has: [b], traits: [b], largest: tiny, suffered: [b], within: 2,
    ally_beside: true, moved: 2, tags: [b], types: [b], outcome: [success], advantage: true,
    compare: 1 < 2, any: [{within: 2}], unless: {within: 2}, immune: [b], mine: true,
    fighting: true, who: enemy, sees: true}""")


def words_of(**ability):
    return described(msgspec.convert({"kind": "action", "id": "it"} | ability, Definition), WORDS)


@pytest.mark.parametrize("field", [each.name for each in fields(Consequence)])
def test_every_field_of_an_effect_shows_in_its_words(field):
    plain = {"damage": 1, "condition": "a", "rounds": 1, "summon": "a", "check": {"stat": "a"}}
    plain["save_ends"] = {"save": "a", "dc": 1}
    assert words_of(effects=[plain | {field: EFFECTS[field]}]) != words_of(effects=[plain])


@pytest.mark.parametrize("field", [each.name for each in fields(When)])
def test_every_field_of_a_test_shows_in_its_words(field):
    assert words_of(when={"has": ["a"], field: TESTS[field]}) != words_of(when={"has": ["a"]})
