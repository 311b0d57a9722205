import pytest
from msgspec.structs import replace

from roundkeeper.events.analysis.explain import Subject
from roundkeeper.events.analysis.stats import stats
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.queries import Stats, Term
from tests.support.table import Table

TERMS = (Term("base", 14), Term("cursed", -5))


@pytest.fixture
def encounter():
    return Table(
        "dc20",
        {"id": "ana", "player": "red", "hp": 9, "stats": {"pd": 14}, "conditions": ["cursed"]},
        {"id": "orc", "hp": 9, "stats": {"agility": 2}},
        {"id": "imp", "hp": 9, "stats": {"agility": 3}, "hidden": True},
        definitions=[{"kind": "condition", "id": "cursed", "stats": {"PD": -5}}],
    ).encounter


def test_a_stat_is_the_number_in_force_with_its_terms(encounter):
    pd = stats(encounter, "red", Stats("ana")).stats["pd"]
    assert (pd.total, pd.terms) == (9, TERMS)
    orc, imp = (stats(encounter, "gm", Stats(who)).stats["pd"].total for who in ("orc", "imp"))
    assert imp == orc + 1


@pytest.mark.parametrize(
    ("who", "code"), [("orc", "not_known"), ("imp", "bad_target"), ("nobody", "bad_target")]
)
def test_a_player_is_not_told_the_stats_of_foes(encounter, who, code):
    for ask in (
        lambda: stats(encounter, "red", Stats(who)),
        lambda: Subject(who, "pd", "red").require(encounter),
    ):
        with pytest.raises(Refusal) as caught:
            ask()
        assert caught.value.code == code


@pytest.mark.parametrize("rules", ["dc20", "not-installed"])
def test_explain_gives_the_same_number(encounter, rules):
    subject = Subject("ana", "PD", "red")
    assert (subject.require(replace(encounter, rules=rules)), subject.terms) == (9, TERMS)
