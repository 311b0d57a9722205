"""A trait while its text is being read."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Condition,
    Consequence,
    Occasion,
    ReactionDefinition,
    Trait,
    When,
)
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.effects import require_complete
from roundkeeper.server.converting.grammar.forms import is_in_form
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock

_Deed = ActionDefinition | ReactionDefinition
_MOST_PARTS = 10
"""Of any one list in a trait, such as its modifiers."""
phrase("place", "(?:direct )?sun ?light|running water|bright light|dim light|darkness")
phrase(
    "places",
    list_of("(?:in )?<place>", "or"),
    lambda words: ["sunlight" if "sun" in each else each for each in found("place", words)],
)


@dataclass(kw_only=True)
class TraitDraft(Draft):
    """A trait has rules that always hold, and abilities. `fields` and `steps` are of the last."""

    entry: Entry
    rules: dict[str, Any] = field(default_factory=dict)
    """The fields of a `Trait`."""
    finished: list[_Deed] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    """Those that the rule system knows, such as `lingers`."""

    @property
    def owner(self) -> StatBlock:
        """Whose trait it is."""
        assert self.block
        return self.block

    def always(self, **rules: Any) -> None:
        """Add to the rules that always hold."""
        for name, value in rules.items():
            had = self.rules.get(name)
            self.rules[name] = (had | value if name == "stats" else had + value) if had else value
            if len(self.rules[name]) > _MOST_PARTS:
                raise Unread

    def reaction(self, trigger: Occasion, **fields: Any) -> None:
        """Begin a reaction, by default an automatic one."""
        self._begin({"trigger": trigger, "automatic": True} | fields)

    def bonus_action(self, choice: str = "", **fields: Any) -> None:
        """Begin one. If the trait offers several, each is named for its `choice`."""
        named = {"id": self._named(choice), "name": f"{self.name}: {choice}"} if choice else {}
        self._begin({"pools": {"bonus": 1}, "targets": "self"} | named | fields)

    def require_reaction(self, trigger: Occasion) -> None:
        """Raises `Unread` unless the ability that is being read has this trigger."""
        if self.fields.get("trigger") != trigger:
            raise Unread

    def _begin(self, fields: dict[str, Any]) -> None:
        self._finish()
        if (number := len(self.finished) + 1) > _MOST_PARTS:
            raise Unread
        key = self._named(str(number)) if self.finished else self.entry.id
        self.fields = {"id": key, "cost": 0} | fields
        self.here, self.subject, self.resumable = self.steps, "target", None

    def _finish(self) -> None:
        """Its effects come either whole from one rule, or from the clauses that follow that."""
        if not (self.fields or self.steps):
            return
        require_complete(self)
        is_whole = "effects" in self.fields or "failure" in self.fields
        if "id" not in self.fields or is_whole == bool(self.steps):
            raise Unread
        fields = self.fields if is_whole else self.ability_fields()
        kind = ReactionDefinition if "trigger" in fields else ActionDefinition
        self.finished.append(kind(**fields))
        self.fields, self.steps = {}, []

    def after_damage(self, types: tuple[str, ...], condition: str) -> None:
        """Let damage of these types give the creature a condition until its next turn ends."""
        given = Consequence(condition=condition, rounds=1, until="turn_end", when=When(types=types))
        self.always(effects=(given,))
        self.rules["on"] = ("hurt",)

    def _named(self, suffix: str) -> str:
        return f"{self.entry.id[: limits.NAME_LENGTH - len(suffix) - 1]}_{suffix}"

    def leave_to_the_gm(self) -> None:
        """Set this sentence aside."""
        self.asides.append(self.sentence)

    def condition(self, name: str = "", **rules: Any) -> str:
        """Make up a condition, and give its id."""
        key = self.free_id()
        self.shared[key] = Condition(key, name=name or self.entry.name, **rules)
        return key

    def mark(self, name: str) -> tuple[Consequence, tuple[str]]:
        """An entry that leaves a mark until the creature's next turn starts, and a `has` for it."""
        key = self.condition(name, unlisted=True)
        return Consequence(condition=key, rounds=1), (key,)

    def is_in(self, places: list[str]) -> When:
        """A test for labels that the GM applies, such as `in_sunlight`."""
        labels = {f"in_{each.replace(' ', '_')}": each for each in places}
        for key, place in labels.items():
            self.shared[key] = Condition(key, f"The GM gives this to a creature in {place}.")
        return When(of="self", has=tuple(labels))

    def reading(self) -> Reading:
        """All that was read. The first of its features has the text, and what is the GM's."""
        self._finish()
        entry, features = self.entry, list[_Deed | Trait](self.finished)
        if self.rules or not features:
            features.append(Trait(self._named("rules") if features else entry.id, **self.rules))
        if entry.uses is not None or entry.recharge:
            features[0] = self._limited(features[0])
        if entry.proviso and not is_in_form(entry.proviso, self.owner):
            raise Unread
        features = [replace(each, name=each.name or entry.name) for each in features]
        features[0] = replace(features[0], text=entry.text, manual=" ".join(self.asides))
        shared = tuple(self.shared.values())
        return Reading(features=tuple(features), shared=shared, traits=tuple(self.traits))

    def _limited(self, feature: _Deed | Trait) -> _Deed:
        """Only a trait that comes to one ability can have uses."""
        entry = self.entry
        if isinstance(feature, Trait) or self.rules or len(self.finished) > 1:
            raise Unread
        if entry.uses is None:
            return replace(feature, recharge=entry.recharge)
        return replace(feature, uses=entry.uses, per=entry.per, recharge=entry.recharge)
