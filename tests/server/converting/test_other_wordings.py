"""Other publishers' wordings: each comes to the same as the usual one, or else is the GM's."""

import pytest
from msgspec.structs import replace

from roundkeeper.server.converting.grammar.entries import read_entry
from tests.server.converting.test_action_details import having
from tests.server.converting.test_actions import SWORD
from tests.support.invented import (
    AGAIN,
    CON,
    HITS,
    NIP,
    end_turn,
    fight,
    hero,
    is_refused,
    strike,
    vorl,
)

CHILL = f"must succeed on {CON} or take 5 cold damage."
NEAR = f"Each creature within 10 feet of the vorl {CHILL}"
IN_IT = f"Each creature in that area {CHILL}"
AT_ONE = f"The vorl targets one creature within 30 feet. The target {CHILL}"
AT_POINT = f"Each creature within 10 feet of that point {CHILL}"
SAVE = f"{NIP}, and the target must make {CON}"
BOTH = (
    f"{SAVE}. On a failure, it takes 8 cold damage and is poisoned for 1 minute. On a success, it "
    "takes half as much damage."
)
MISSES = 1
TWO_HITS = "The vorl makes three Claw attacks. If two Claw attacks hit one creature, "


def rules_of(text, name="Marsh Vorl", multiattack="The vorl makes two Trick attacks."):
    block = replace(vorl(Multiattack=multiattack, Trick=text), name=name)
    reading = read_entry(block.entries[-1], block)
    return [replace(each, text="") for each in (*reading.features, *reading.shared)]


@pytest.mark.parametrize(
    ("other", "usual"),
    [
        (f"The vorl shakes its fins, scattering icy drops. {NEAR}", NEAR),
        (f"The vorl slams its tail into the ground. {NEAR}", NEAR),
        (f"The vorl pounds its tail wildly on the ground and howls with rage. {NEAR}", NEAR),
        (f"{NEAR[:-1]} as frost fills its lungs.", NEAR),
        (NIP.replace(", reach", ",reach"), NIP),
        (f"{NIP}, and the vorl regains hit points equal to that amount.",
         f"{NIP}, and the vorl regains hit points equal to the damage dealt."),
        (f"The vorl's eye flares with pale light in a 10-foot radius. {IN_IT}", NEAR),
        (AT_ONE.replace("targets", "locks eyes with"), AT_ONE),
        (f"{SAVE} or be restrained by coils of mist for 1 minute.",
         f"{SAVE} or be restrained for 1 minute."),
        (f"Splinters of ice burst outward from the vorl. {NEAR}", NEAR),
        (f"Each creature in a 10-foot-radius sphere centered on the vorl {CHILL}", NEAR),
        (f"The vorl stomps the ground, sending out frost in a 10-foot radius. {IN_IT}", NEAR),
        (f"The vorl conjures a gust in a 15-foot cone. Creatures in the cone {CHILL}",
         f"The vorl exhales frost in a 15-foot cone. {IN_IT}"),
        (f"The vorl utters a word of frost at one creature within 30 feet. It {CHILL}", AT_ONE),
        ("The vorl points at a creature within 30 feet of them, forcing it to make "
         f"{CON} or take 5 cold damage.", AT_ONE),
        (f"The vorl lobs a snowball at a point up to 30 feet away. {AT_POINT}",
         f"The vorl chooses a point within 30 feet. {AT_POINT}"),
        ("The vorl creates sleet in a 10-foot-radius, 20-foot-high cylinder centered on a point "
         f"within 30 feet. {IN_IT}", f"The vorl chooses a point within 30 feet. {AT_POINT}"),
        (f"{SAVE}, taking 8 cold damage and becoming poisoned for 1 minute on a failed save, or "
         "taking half as much damage on a successful one.", BOTH),
        (f"{SAVE}, taking 8 cold damage on a failure, or half as much on a success. A creature "
         "that fails the save is also poisoned for 1 minute.", BOTH),
        (f"{SAVE}. Those that fail take 8 cold damage and are poisoned for 1 minute. Those that "
         "succeed take half damage.", BOTH),
        (f"{NIP}, and the target has the prone condition.", f"{NIP}, and the target falls prone."),
        (f"{SAVE} or be blinded for 1 minute (save ends at end of turn).",
         f"{SAVE} or be blinded for 1 minute. It {AGAIN}, ending the effect on a success."),
        (f"{NIP}, and the target is charmed by her until the end of her next turn.",
         f"{NIP}, and the target is charmed until the end of the vorl's next turn."),
        (f"{NIP}, and the target is grappled (escape DC 9), and the vorl can't use Trick on a "
         "different target.", f"{NIP}, and the target is grappled (escape DC 9). Until this "
         "grapple ends, the vorl can't attack another target."),
    ],
)  # fmt: skip
def test_another_wording_comes_to_the_same(other, usual):
    assert rules_of(other) == rules_of(usual)
    assert not rules_of(other)[0].manual
    words = other.split()
    for gap in range(1, len(words)):
        assert rules_of(" ".join([*words[:gap], "unless it rains", *words[gap:]]))[0].manual


@pytest.mark.parametrize(
    ("name", "multiattack", "text"),
    [
        ("Vorls", "The vorls make two Trick attacks.", "The vorls regain 5 hit points."),
        ("Old Queen Issa", "Issa makes two Trick attacks.", "Issa regains 5 hit points."),
    ],
)
def test_a_name_may_be_plural_or_have_a_title(name, multiattack, text):
    assert rules_of(text, name, multiattack) == rules_of("The vorl regains 5 hit points.")


@pytest.mark.parametrize(
    "opening",
    [
        "The vorl conjures wolves.",
        "The vorl vanishes.",
        "The vorl releases its prey.",
        "The vorl shakes its fins, healing friends.",
        "The vorl shakes its fins and flees.",
        "Darkness bursts from the vorl.",
    ],
)
def test_an_opening_that_may_hold_a_rule_is_not_passed_over(opening):
    assert rules_of(f"{opening} {NEAR}")[0].manual


def test_a_closing_that_may_hold_a_rule_is_not_passed_over():
    assert rules_of(f"{NEAR[:-1]} as the vorl swallows it.")[0].manual


@pytest.mark.parametrize(
    ("opening", "is_rolled"),
    [
        ("The vorl takes the shape of a skull.", True),
        ("The vorl takes the shape of a skull while underwater.", False),
        ("The vorl leaps into the air.", False),
    ],
)
def test_a_save_is_rolled_after_an_unread_opening_that_cannot_limit_it(opening, is_rolled):
    [trick] = rules_of(f"{opening} {NEAR}")
    assert bool(trick.check) == is_rolled
    assert trick.manual == (opening if is_rolled else f"{opening} {NEAR}")


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("two attacks, but it can use its Fangs only once", [{"claw", "fangs"}, {"claw"}]),
        ("two Claw attacks. It can replace one attack with a use of Stare or Fangs",
         [{"claw"}, {"claw", "stare", "fangs"}]),
    ],
)  # fmt: skip
def test_a_multiattack_may_limit_or_replace_one_attack(text, places):
    block = vorl("Claw", "Fangs", "Stare", Multiattack=f"The vorl makes {text}.")
    [routine] = read_entry(block.entries[-1], block).features[0].routines
    assert [{each} if isinstance(each, str) else set(each) for each in routine] == places


def test_the_second_hit_on_one_creature_brings_its_rider_once():
    block = vorl("Claw", Multiattack=TWO_HITS + "the target takes an extra 4 cold damage.")
    table, left = fight(block), []
    for _ in range(3):
        strike(table, "claw")
        left.append(table["ana"].hp)
    assert left == [17, 10, 7]


def test_hits_on_two_creatures_or_in_two_turns_are_not_counted_together():
    block = vorl("Claw", Multiattack=TWO_HITS + "the target is knocked prone.")
    block = having(block, "legendary", "Swipe", "The vorl makes one Claw attack.")
    table = fight(block, hero(), hero("bo", (0, 1), initiative=5))
    strike(table, "claw")
    table.play("vorl", "claw", target="bo", dice={"vorl": [HITS]})
    end_turn(table)
    end_turn(table, {"vorl": [{"choice": "swipe", "target": "ana"}]}, vorl=[HITS])
    end_turn(table)
    strike(table, "claw")
    assert (table["ana"].hp, "prone" in table.effects("ana")) == (11, False)
    strike(table, "claw")
    assert "prone" in table.effects("ana") and "prone" not in table.effects("bo")


@pytest.mark.parametrize(
    "text",
    [
        "The vorl makes three Claw attacks. If both attacks hit one creature, it falls prone.",
        TWO_HITS + "the vorl swallows it.",
        TWO_HITS + "the target is knocked prone. It rains.",
    ],
)
def test_an_unclear_rider_on_two_hits_is_the_gms(text):
    block = vorl("Claw", Multiattack=text)
    [multiattack] = read_entry(block.entries[-1], block).features
    assert multiattack.manual == text.partition(". ")[2]


def test_two_attacks_can_be_traded_for_another():
    text = "The vorl makes three Claw attacks. It can replace two Claw attacks with a Pike attack."
    table = fight(vorl("Claw", "Pike", Multiattack=text))
    strike(table, "pike")
    strike(table, "claw")
    assert is_refused(table, "claw", target="ana")


@pytest.mark.parametrize(("outcome", "face"), [("misses", MISSES), ("hits", HITS)])
@pytest.mark.parametrize("wanted", ["misses", "hits"])
def test_a_reaction_strikes_back_after_the_outcome_that_it_names(wanted, outcome, face):
    text = (
        f"When a creature {wanted} the vorl with a melee attack, the vorl can make one Claw attack "
        "against the attacker."
    )
    table = fight(having(vorl("Claw"), "reaction", "Snap", text), hero(**SWORD))
    end_turn(table)
    back = {"vorl": [HITS]} if wanted == outcome else {}
    answers = {"vorl": ["snap"] * len(back)}
    table.play("ana", "attack", target="vorl", dice={"ana": [face], **back}, answers=answers)
    assert table["ana"].hp == (17 if back else 20)


def test_a_legendary_action_moves_and_then_attacks():
    text = "The vorl moves up to its speed and makes one Claw attack."
    table = fight(having(vorl("Claw"), "legendary", "Rush", text), hero(at=(4, 0)))
    end_turn(table)
    answers = ["rush", {"choice": "use", "to": [3, 0]}]
    end_turn(table, {"vorl": answers}, vorl=[HITS])
    assert (table["vorl"].at, table["ana"].hp) == ((3, 0), 17)


def test_only_the_next_attack_is_spoiled():
    rider = "has disadvantage on its next attack roll before the end of its next turn"
    table = fight(vorl(Nip=f"{NIP}, and the target {rider}."), hero(**SWORD))
    strike(table, "nip")
    end_turn(table)
    table.play("ana", "attack", target="vorl", dice={"ana": [HITS, MISSES]})
    assert (table["vorl"].hp, table.effects("ana")) == (40, [])


@pytest.mark.parametrize(("is_prone", "hp"), [(False, 17), (True, 12)])
def test_other_damage_can_depend_on_the_target(is_prone, hp):
    table = fight(vorl(Nip=f"{NIP}, or 8 piercing damage if the target is prone."))
    if is_prone:
        end_turn(table)
        table.play("ana", "drop_prone")
        end_turn(table)
    strike(table, "nip", dice=[HITS] * is_prone)
    assert table["ana"].hp == hp
