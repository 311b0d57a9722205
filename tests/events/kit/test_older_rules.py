"""An action that one version of a system paused, and that the next must finish."""

import pytest

from roundkeeper.events.rules import registry
from roundkeeper.events.rules.kit import Act, damage, effects, parameters, rolls
from roundkeeper.events.rules.kit.prompts import choose
from tests.events.cast import ANA, BO, ORC, faces, refusal
from tests.support.table import Table

CHANGED = "its rule has changed since it was declared"


def declaring(cost=1):
    return lambda act: act.declare(cost)


def then(*steps):
    """A rule's opening that declares, and then takes these steps."""
    return lambda act: [act.declare(), *(step(act) for step in steps)]


@pytest.fixture
def upgrade(book, toy):
    """Pause `poke` after its `old` opening, and give the table with the `new` one installed.

    The rest of the rule is a question for the orc, and then 1 damage.
    """

    def start(old, new, version="2"):
        openings = [old]

        @book.action(parameters.target())
        def poke(act: Act):
            openings[-1](act)
            choose(act.target, "Ready?", among=("yes", "no"))
            damage.hurt(act.target, 1)

        table = toy(ANA, ORC | {"at": [3, 0]}, BO)
        table.do(actor="ana", action="poke", target="orc")
        openings.append(new)
        registry.system("toy").rules_version = version
        return table

    return start


def hurting(amount):
    return lambda act: damage.hurt(act.target, amount)


def noting(act):
    act.run.note(act.me, " grins.")


def counting(act):
    act.me.count("pokes")


def rolling(dice):
    return lambda act: rolls.roll(act.me, dice, "luck")


def was_cancelled(table):
    return any(CHANGED in text for text in table.texts())


DRIFTS = {
    "a dearer cost": (declaring(1), declaring(2), 8, 17),
    "more damage": (then(hurting(3)), then(hurting(5)), 8, 14),
    "a new note": (then(hurting(3)), then(noting, hurting(3)), 8, 14),
    "a lost note": (then(noting, hurting(3)), then(hurting(3)), 8, 14),
    "a new tally": (then(), then(counting), 8, 17),
    "a lost tally": (then(counting), then(), 8, 17),
}


@pytest.mark.parametrize(("old", "new", "ap", "hp"), DRIFTS.values(), ids=DRIFTS)
def test_what_older_rules_did_stands_and_the_action_is_finished(upgrade, old, new, ap, hp):
    table = upgrade(old, new)
    last = table.answer("orc", "yes")
    assert (table["ana"].pools["ap"], table["orc"].hp) == (ap, hp)
    assert [type(each).__name__ for each in last.events] == ["PromptAnswered", "DamageTaken"]


@pytest.mark.parametrize("drift", DRIFTS)
def test_the_same_change_without_a_new_version_cancels_and_refunds(upgrade, drift):
    table = upgrade(*DRIFTS[drift][:2], version="1")
    hp = table["orc"].hp
    table.answer("orc", "yes")
    assert was_cancelled(table)
    assert (table["ana"].pools["ap"], table["orc"].hp) == (9, hp)


BREAKS = {
    "a new roll": (then(), then(rolling("1d6"))),
    "a lost roll": (then(rolling("1d6")), then()),
    "other dice": (then(rolling("1d6")), then(rolling("1d8"))),
    "another roller": (then(rolling("1d6")), then(lambda act: rolls.roll(act.target, "1d6", "x"))),
    "another victim": (then(hurting(3)), then(lambda act: damage.hurt(act.me, 3))),
    "another kind of event": (then(hurting(3)), then(lambda act: damage.heal(act.target, 3))),
    "a question for another": (then(), then(lambda act: choose(act.me, "?", among=("yes", "no")))),
    "no such answer": (then(), then(lambda act: choose(act.target, "?", among=("up", "no")))),
}


@pytest.mark.parametrize(("old", "new"), BREAKS.values(), ids=BREAKS)
def test_an_action_that_has_become_another_is_cancelled_and_refunded(upgrade, old, new):
    table = upgrade(old, new)
    table.answer("orc", "yes")
    assert was_cancelled(table)
    assert (table["ana"].pools["ap"], table.encounter.prompts) == (9, {})


STRICTER = {
    "forbidden": lambda act: [act.require(False, "forbidden", "Not now."), act.declare()],
    "out_of_range": lambda act: [act.within(act.target, 2), act.declare()],
    "cannot_afford": declaring(10),
}


@pytest.mark.parametrize("code", STRICTER)
def test_what_older_rules_allowed_is_finished_but_cannot_be_begun_again(upgrade, code):
    table = upgrade(then(), STRICTER[code])
    table.answer("orc", "yes")
    assert (table["ana"].pools["ap"], table["orc"].hp) == (8, 17)
    assert refusal(table, actor="ana", action="poke", target="orc").code == code


def test_a_rule_can_tell_that_it_must_leave_out_a_roll_that_it_has_gained(upgrade):
    table = upgrade(then(), then(lambda act: act.run.paused_under("1") or rolling("1d6")(act)))
    table.answer("orc", "yes")
    assert table["orc"].hp == 17
    assert len(faces(table.do(actor="ana", action="poke", target="orc"))) == 1


def test_a_check_keeps_the_result_that_older_rules_gave_it(upgrade):
    won = []

    def checking(dc):
        return then(lambda act: won.append(rolls.check(act.me, "wits", dc).won))

    upgrade(checking(0), checking(99)).answer("orc", "yes")
    assert won == [True, True]


def test_a_newer_rule_sees_the_table_as_the_older_one_left_it(upgrade):
    def dazing(act):
        effects.apply(act.target, "dazed")

    def look(act):
        seen.append((act.target.hp, act.me.tally("pokes"), act.target.has("dazed")))

    seen = []
    old = then(dazing, counting, lambda act: effects.end(act.target, "dazed"), hurting(3))
    upgrade(old, then(dazing, hurting(5), look)).answer("orc", "yes")
    assert seen == [(15, 1, False)]


@pytest.fixture
def wincing(book, toy):
    """Pause a blow to the orc and to Bo while those in `old` may wince, then let those in `new`."""

    def start(old, new):
        allowed = [old]

        @book.action()
        def sweep(act: Act):
            act.declare()
            damage.deal([damage.harm_to(other, 3) for other in act.me.others()])
            choose(act.me, "Done?", among=("yes", "no"))

        @book.action(on=("harmed",))
        def wince(act: Act):
            act.require(act.me.id in allowed[-1], "forbidden", "It cannot wince.")
            act.declare()
            act.cue.harm.reduce("wince", 2)

        def install():
            allowed.append(new)
            registry.system("toy").rules_version = "2"

        table = toy(ANA, ORC, BO)
        table.do(actor="ana", action="sweep")
        return table, install

    return start


def test_one_whom_older_rules_did_not_ask_is_not_asked_now(wincing):
    table, install = wincing({"orc"}, {"orc", "bo"})
    install()
    table.answer("orc", "wince")
    assert (table["orc"].hp, table["bo"].hp) == (17, 17)
    assert [prompt.creature for prompt in table.encounter.prompts.values()] == ["ana"]


def test_a_reaction_that_only_older_rules_offered_is_accepted_and_costs_nothing(wincing):
    table, install = wincing({"orc"}, set())
    install()
    table.answer("orc", "wince")
    assert (table["orc"].hp, table["orc"].pools["ap"]) == (15, 9)
    assert "Orc can no longer use Wince." in table.texts()
    assert "Orc can no longer use Wince." not in table.texts("red")


def test_a_reaction_that_was_taken_under_older_rules_stays_taken(wincing):
    table, install = wincing({"orc"}, set())
    table.answer("orc", "wince")
    install()
    table.answer("ana", "yes")
    assert not was_cancelled(table)
    assert (table["orc"].hp, table["orc"].pools["ap"]) == (17, 8)


RULED = {"text": "The GM says what happens."}
CONTESTED = {"check": {"stat": "power", "against": ["power"]}, "success": [{"damage": 1}]}


@pytest.mark.parametrize(("trick", "hp"), [(RULED, 9), (CONTESTED, 8)])
def test_what_only_the_first_release_did_is_not_expected_of_a_later_one(monkeypatch, trick, hp):
    """That one asked for no ruling, and had the helpless roll in a contest."""
    flinch = {"kind": "reaction", "id": "flinch", "trigger": "hurt", "whose": "enemy"}
    ana = {"id": "ana", "player": "red", "hp": 9, "initiative": 9}
    ana["features"] = [
        {"kind": "action", "id": "trick"} | trick,
        flinch | {"effects": [{"heal": 1}]},
    ]
    orc = {"id": "orc", "hp": 9, "initiative": 1, "conditions": ["numb"]}
    numb = {"kind": "condition", "id": "numb", "prevents": ["action", "reaction"]}
    table = Table("five-ap", ana, orc, definitions=[numb])
    table.do(actor="ana", action="trick", target="orc")
    monkeypatch.setattr(registry.system("five-ap"), "rules_version", "next")
    table.answer("ana", table.prompt("ana").default)
    assert (table["orc"].hp, table.encounter.prompts) == (hp, {})
    assert not any(CHANGED in text for text in table.texts())
