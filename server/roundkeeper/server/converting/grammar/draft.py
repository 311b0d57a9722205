"""An ability while its text is being read: what has been said, and where the next clause goes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, Definition, When
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.stat_blocks import Entry, StatBlock

_MOST_STEPS = 10
"""In one list of consequences."""


@dataclass(eq=False)
class Step:
    """A consequence that later clauses can still change."""

    entry: Consequence
    among: "list[Step]"
    """The list that it is in."""
    success: "list[Step]" = field(default_factory=list)
    failure: "list[Step]" = field(default_factory=list)
    save_fails: "list[Step]" = field(default_factory=list)
    is_until_cured: bool = False

    def change(self, **fields: Any) -> None:
        """Set fields of its consequence."""
        self.entry = replace(self.entry, **fields)

    @property
    def has_end(self) -> bool:
        """Whether the text has said how long its condition lasts."""
        return bool(self.entry.rounds or self.entry.minutes or self.entry.lasts_with)


@dataclass
class Draft:
    """What has been read of one ability."""

    id: str
    """Unique in the pack. The conditions that the text makes up are named after it."""
    name: str = ""
    block: StatBlock | None = None
    """Whose ability it is. A spell is nobody's."""
    fields: dict[str, Any] = field(default_factory=dict)
    """Those of the ability itself, such as `range` and `when`."""
    steps: list[Step] = field(default_factory=list)
    shared: dict[str, Definition] = field(default_factory=dict)
    """What must go in the pack beside it."""
    asides: list[str] = field(default_factory=list)
    """Sentences that are the GM's, and are known to limit nothing that the others say."""
    owed: set[str] = field(default_factory=set)
    """What the text must still say to be understood, such as how long something lasts."""
    variant: str = ""
    """Which way of using it is being read, such as `two_handed`. Each is an action of its own."""
    variants: list[str] = field(default_factory=list)
    """The ways that the text has offered, apart from the plain one."""

    sentence: str = ""
    """The one that is being read, as it was written."""
    joint: str = ""
    """What stands before this clause, such as "," or ", and"."""
    subject: Literal["target", "self"] = "target"
    here: list[Step] | None = None
    """Where the next consequence goes. None if the text has not made that clear."""
    during: str | None = None
    """The condition that those in this sentence last with, as after "Until this grapple ends"."""
    resumable: tuple[list[Step], str | None] | None = None
    """The `here` and `during` that "In addition" goes back to."""
    said: list[Step] = field(default_factory=list)
    """The steps that this sentence has added."""
    before_subject: int = 0
    """How many of those it had added when it last named its subject."""

    def __post_init__(self) -> None:
        self.here = self.steps

    def add(self, entry: Consequence) -> Step:
        """Add something that befalls the subject."""
        if self.here is None or len(self.here) == _MOST_STEPS:
            raise Unread
        if self.during and not entry.condition:
            raise Unread
        step = Step(replace(entry, to=self.subject, lasts_with=self.during), self.here)
        self.here.append(step)
        self.said.append(step)
        return step

    def branch(self, entry: Consequence) -> Step:
        """Add a check or a test, on which the rest of the sentence depends."""
        step = self.add(entry)
        step.change(to="target")
        self.here = step.success
        return step

    def go(self, to: list[Step], during: str | None = None) -> None:
        """Put the rest of the sentence, and what is said "in addition", in an earlier branch."""
        self.here, self.during, self.resumable = to, during, (to, during)

    def free_id(self) -> str:
        """The id for the next condition that the text makes up."""
        return f"{self.id}_{len(self.shared) + 1}" if self.id in self.shared else self.id

    def lasting(self, **rules: Any) -> None:
        """Give the subject a made-up condition with these fields, or add them to the last one."""
        last = self.here[-1] if self.here else None
        known = self.shared.get(last.entry.condition or "") if last else None
        is_open = last and not (last.entry.rounds or last.entry.minutes or last.entry.save_ends)
        if not (
            last and is_open and isinstance(known, Condition)
            and (last.entry.to, last.entry.lasts_with) == (self.subject, self.during)
        ):  # fmt: skip
            known = Condition(id=self.free_id(), name=self.name, text=self.sentence[:500])
            self.add(Consequence(condition=known.id))
        for name, value in rules.items():
            had = getattr(known, name)
            if had and name in ("damage", "effects", "when"):
                raise Unread
            if name in ("stats", "modifiers", "prevents"):
                value = had | value if name == "stats" else had + value
            known = replace(known, **{name: value})
        self.shared[known.id] = known

    def set(self, **fields: Any) -> None:
        """Set fields of the ability. A text that gives one of them two values is not understood."""
        if any(self.fields.get(name, value) != value for name, value in fields.items()):
            raise Unread
        self.fields |= fields

    def tag(self, *tags: str) -> None:
        """Give the ability these tags."""
        self.fields["tags"] = tuple(dict.fromkeys((*self.fields.get("tags", ()), *tags)))

    def require(self, when: When) -> None:
        """Let the ability be used only when this holds."""
        self.fields["when"] = both(self.fields.get("when"), when)

    def is_variant(self, name: str) -> bool:
        """Note that it can be used in this way, and say whether that is the one being read."""
        self.variants.append(name)
        return name == self.variant

    def last(self, test: Callable[[Consequence], object]) -> Step:
        """The latest step that passes a test, which words such as "the save" refer to."""
        for step in reversed(list(walk(self.steps))):
            if test(step.entry):
                return step
        raise Unread

    def ability_fields(self) -> dict[str, Any]:
        """All the fields of the ability. A save on which everything hangs is its `check`."""
        entries = self.consequences()
        if "check" in self.fields:
            return self.fields | {"success" if self.fields["check"] else "effects": entries}
        if len(entries) == 1 and (save := entries[0]).check and save.when is None:
            return self.fields | {
                "check": save.check,
                "success": save.success,
                "failure": save.failure,
            }
        return self.fields | {"effects": entries}

    def consequences(self) -> tuple[Consequence, ...]:
        """The steps as they stand."""
        return _frozen(self.steps)


def key_of(entry: Entry, block: StatBlock) -> str:
    """The `id` of an entry's draft."""
    return f"{block.id[:35]}_{entry.id[:40]}"


def walk(steps: list[Step]) -> Iterator[Step]:
    """These steps and all under them, in the order written."""
    for step in steps:
        yield step
        yield from walk(step.success + step.failure + step.save_fails)


def both(first: When | None, second: When) -> When:
    """A test that holds when these two do."""
    if first is None or first == When():
        return second
    if second == When():
        return first
    if first.unless and second.unless:
        excluded = When(any=(*_either(first.unless), *_either(second.unless)))
        return both(replace(second, unless=None), replace(first, unless=excluded))
    for one, other in ((first, second), (second, first)):
        if not one.any:
            is_choice = other == When(any=other.any)
            joined = replace(one, any=other.any if is_choice else (other,))
            return (
                replace(one, unless=other.unless) if other == When(unless=other.unless) else joined
            )
    bare, full = (second, first) if first.unless else (first, second)
    return replace(bare, unless=negated(full))


def _either(when: When) -> tuple[When, ...]:
    return when.any if when == When(any=when.any) else (when,)


def negated(when: When) -> When:
    """A test that holds when this one does not."""
    return when.unless if when.unless and when == When(unless=when.unless) else When(unless=when)


def _frozen(steps: list[Step]) -> tuple[Consequence, ...]:
    return tuple(
        replace(
            step.entry,
            success=_frozen(step.success),
            failure=_frozen(step.failure),
            save_fails=_frozen(step.save_fails),
        )
        for step in steps
    )
