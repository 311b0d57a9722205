"""A spell while its text is being read."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, When, Zone
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.rules import Unread

STAYS = ("prone", "dead", "stable", "disintegrated")
"""Conditions that do not end with the spell that brought them."""


@dataclass(kw_only=True)
class SpellDraft(Draft):
    """Under the step for a zone or a made-up condition, `success` holds the `effects` of that."""

    level: int
    reach: int
    """Its range in cells, or 0 for "self"."""
    timer: Consequence | None
    """An entry that lasts for its duration. None if it is instantaneous."""
    concentration: bool

    base: list[Step] = field(default_factory=list)
    """Where a new sentence goes: among the steps, or under the option that is being described."""
    is_aimed: bool = False
    is_willing: bool = False
    is_listed: bool = False
    """Whether its shape was not understood, so that its caster lists the creatures in it."""
    spared: list[When] = field(default_factory=list)
    """It has no effect on a creature for which any of these holds."""
    maximum_on: When | None = None
    """Its damage is the highest possible against a creature for which this holds."""
    again: Literal["action", "bonus action"] | None = None
    """What it takes to do the same again while it lasts."""
    only_later: bool = False
    """Whether casting it only makes that possible."""
    on_caster: dict[str, Any] = field(default_factory=dict)
    """The fields of a condition that its caster bears while it lasts."""
    auras: list[str] = field(default_factory=list)
    """Conditions that its caster gives off while it lasts."""

    sentences_read: int = 0
    has_described: bool = False
    """Whether this sentence has passed over any words."""
    is_skimming: bool = False
    """Whether any word may be passed over, because the GM will be shown this sentence."""
    follows_a_creature: bool = False
    """Whether the clause before this one named a creature."""
    names_a_creature: bool = False
    is_describing: bool = False
    """Whether this sentence has passed over words that might govern what comes next."""
    is_lead_in: bool = False
    """Whether those words are of a kind that a comma closes, as "Wrapped in mist," is."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.base = self.steps

    def add(self, entry: Consequence) -> Step:
        if self.is_describing:
            raise Unread
        return super().add(entry)

    def lasting(self, **rules: Any) -> None:
        self.grant(**rules)

    def grant(self, **rules: Any) -> Step:
        """Add rules to the made-up condition that the subject gets here, and give its step.

        A condition's `when` governs all its rules, so no more can join one that has it.
        """
        untimed = (e for e in self.here or () if not e.has_end and e.entry.to == self.subject)
        step = next(filter(self.is_made_up, untimed), None)
        if step is None:
            key = self.free_id()
            self.shared[key] = Condition(key, name=self.name)
            step = self.add(Consequence(condition=key))
        elif self.is_describing:
            raise Unread
        known = self.condition_of(step)
        has_rules = known != Condition(known.id, name=known.name)
        if known.when or ("when" in rules and has_rules):
            raise Unread
        for name, value in rules.items():
            had = getattr(known, name)
            if had and name in ("damage", "types", "effects", "when", "aura"):
                raise Unread
            if had and name != "on":
                value = had | value if isinstance(had, dict) else had + value
            known = replace(known, **{name: value})
        self.shared[known.id] = known
        return step

    def is_made_up(self, step: Step) -> bool:
        """Whether a step gives a condition that this spell defines for itself."""
        return (step.entry.condition or "").startswith(self.id) and (
            step.entry.condition in self.shared
        )

    def condition_of(self, step: Step) -> Condition:
        """The made-up condition that a step gives."""
        known = self.shared[step.entry.condition or ""]
        assert isinstance(known, Condition)
        return known

    def for_the_duration(self) -> list[Step]:
        """The steps whose conditions last for as long as the spell does."""
        return [
            step
            for step in walk(self.steps)
            if step.entry.condition not in (None, *STAYS) and not step.has_end
        ]

    def resume(self) -> None:
        """Go on about a creature that bears the spell, and so has failed any save against it."""
        lasting = self.for_the_duration()
        if any(step.among is not lasting[0].among for step in lasting) or not lasting:
            raise Unread
        self.subject = "target"
        self.go(lasting[0].among)

    def ongoing(self, *on: str) -> Step:
        """Put the rest of the sentence among what the spell's own condition does at these times."""
        step = self.grant()
        if step.success or self.condition_of(step).effects:
            raise Unread
        self.grant(on=on)
        self.go(step.success)
        return step

    def zone(self, **fields: Any) -> Step:
        """Set fields of the zone that it leaves, and give the step for that."""
        if "area" not in self.fields:
            raise Unread
        step = next((each for each in self.steps if each.entry.zone), None)
        if step is None:
            self.steps.append(step := Step(Consequence(zone=Zone()), self.steps))
        step.change(zone=replace(step.entry.zone or Zone(), **fields))
        return step

    def option(self, name: str) -> Step:
        """Add one of the things that its caster may choose, and go on under it."""
        self.fields["options"] = tuple(dict.fromkeys((*self.fields.get("options", ()), name)))
        return self.branch(Consequence(when=When(tags=(name,))))

    def settle(self, debt: str) -> None:
        """Note that the text has said what it `owed`. It must have owed that."""
        if debt not in self.owed:
            raise Unread
        self.owed.remove(debt)
