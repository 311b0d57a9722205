"""What a creature says it will do, and the forms that ask for it."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Cell, Count, Distance, Label, Name, Number, Text

Value = bool | Number | Text | Annotated[tuple[Label | Number, ...], Meta(max_length=500)]
"""An argument's value. A list is either the ids of creatures or the two numbers of a cell."""


class Trigger(Frozen):
    """What a held action waits for. The GM fires one of kind `text`."""

    kind: Literal["moves", "approaches", "attacks", "text"]
    creature: Label | None = None
    """Who must do it. Left out, any enemy."""
    within: Distance = 1
    text: Text = ""


class Arguments(Frozen, kw_only=True):
    """The arguments of an action or an answer.

    Those that many actions share have fields here. One that an action names for itself is in
    `values`.
    """

    target: Label | None = None
    to: Cell | None = None
    path: Annotated[tuple[Cell, ...], Meta(max_length=500)] | None = None
    item: Label | None = None
    option: Label | None = None
    spend: Count | None = None
    then: "Label | Declaration | None" = None
    trigger: Text | Trigger | None = None
    text: Text | None = None
    ally: Label | None = None
    advantage: Annotated[int, Meta(ge=0, le=10)] | None = None
    amount: Number | None = None
    dc: Number | None = None
    targets: Annotated[tuple[Label, ...], Meta(max_length=500)] | None = None
    values: Annotated[dict[Name, Value], Meta(max_length=20)] | None = None


class Declaration(Arguments, kw_only=True):
    """An action with its arguments, as held for later."""

    action: Label


class Pick(Frozen):
    """One legal value of an argument."""

    id: str
    label: str


class Field(Frozen):
    """One argument as a form asks for it.

    `creature` and `choice` take the id of one of `choices`; a `creature` may also be an object.
    `action` takes the id of one of `choices`, and `trigger` a `Trigger` or free text. A `number`
    may have `choices` too, whose ids are the numbers that will do.
    """

    name: str
    kind: Literal["creature", "choice", "cell", "number", "text", "action", "trigger"]
    label: str
    required: bool = False
    choices: tuple[Pick, ...] = ()
    cells: tuple[tuple[int, int], ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    when: tuple[str, ...] = ()
    """The values of `option` that it goes with. Empty means all."""
    many: bool = False
    """Whether it takes a list of `choices`, from `minimum` to `maximum` of them."""
    own: bool = False
    """Whether its value is sent in `values`, under its name."""
    repeats: bool = False
    """Whether its list may hold one choice more than once."""
    instead_of: str = ""
    """The field that this one is another way to fill in. Send one of the two."""


class Choice(Frozen):
    """One answer to a prompt."""

    id: str
    label: str
    text: str = ""
    cost: dict[str, int] = {}
    arguments: tuple[Field, ...] = ()
