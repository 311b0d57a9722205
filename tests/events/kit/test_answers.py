"""The arguments of an answer are checked against the form of its choice."""

import pytest

from roundkeeper.events.model.declarations import Choice, Field, Pick
from roundkeeper.events.rules.kit import Act
from roundkeeper.events.rules.kit.prompts import choose
from tests.events.cast import ANA, refusal

PICKS = tuple(Pick(key, key) for key in "abc")
NUMBER = Field("n", "number", "N", True, minimum=2, maximum=4)
WORD = Field("n", "choice", "N", True, PICKS)
LIST = Field("n", "choice", "N", True, PICKS, minimum=1, maximum=2, many=True)
ANY_LIST = Field("n", "choice", "N", True, PICKS, many=True)


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        (NUMBER, 2, 1),
        (NUMBER, 4, 5),
        (NUMBER, 3, "3"),
        (NUMBER, 3, None),
        (Field("n", "number", "N", True, minimum=2), 99, 1),
        (Field("n", "number", "N", True, maximum=2), 0, 3),
        (WORD, "a", "z"),
        (LIST, ["a"], []),
        (LIST, ["a", "b"], ["a", "b", "c"]),
        (LIST, ["a", "b"], ["a", "a"]),
        (LIST, ["a"], "a"),
        (LIST, ["a"], ["z"]),
        (ANY_LIST, ["a", "b", "c"], ["z"]),
        (ANY_LIST, [], ["a", "a"]),
    ],
)
def test_a_bad_value_is_refused_by_name_and_the_question_stays_open(book, toy, field, good, bad):
    @book.action()
    def ponder(act: Act):
        act.declare()
        reply = choose(act.me, "Well?", among=("skip", Choice("give", "Give", arguments=(field,))))
        act.run.note(f"Chose {reply.choice}.")

    table = toy(ANA)
    table.do(actor="ana", action="ponder")
    values = {} if bad is None else {"n": bad}
    refused = refusal(table, "answer", prompt=table.prompt("ana").id, choice="give", values=values)
    assert "`n`" in refused.message
    assert "None" not in refused.message
    table.answer("ana", "give", values={"n": good})
    assert table.texts()[-1] == "Chose give."
