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
from roundkeeper.server.converting.grammar.effects import read_effects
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


@dataclass
class TraitDraft:
    """What has been read of one trait: rules that always hold, and abilities."""

    entry: Entry
    block: StatBlock
    sentence: str = ""
    """The one that is being read, as it was written."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The fields of a `Trait`."""
    abilities: list[_Deed] = field(default_factory=list)
    shared: dict[str, Condition] = field(default_factory=dict)
    traits: list[str] = field(default_factory=list)
    """Those that the rule system knows, such as `lingers`."""
    asides: list[str] = field(default_factory=list)
    """Sentences that are the GM's, and are known to limit nothing that the others say."""
    is_in_form: bool = False
    """Whether what it rides on can be used only in the forms that its own heading names."""
    _effects: dict[str, list[str]] = field(default_factory=dict)
    """For an ability's id, the plain sentences that say what it does."""

    def always(self, **rules: Any) -> None:
        """Add to the rules that always hold."""
        for name, value in rules.items():
            had = self.rules.get(name)
            self.rules[name] = (had | value if name == "stats" else had + value) if had else value
            if len(self.rules[name]) > _MOST_PARTS:
                raise Unread

    def reaction(self, trigger: Occasion, says: str = "", **fields: Any) -> None:
        """Add a reaction, by default an automatic one. It `says` its effects in plain words."""
        fields = {"automatic": True, "cost": 0} | fields
        self.abilities.append(ReactionDefinition(self._new_id(), trigger=trigger, **fields))
        if says:
            self.says(says)

    def bonus_action(self, choice: str = "", **fields: Any) -> None:
        """Add one. If the trait offers several, each is named for its `choice`."""
        fields = {"cost": 0, "pools": {"bonus": 1}, "targets": "self", **fields}
        key = self._new_id()
        if choice:
            key, fields["name"] = self._named(choice), f"{self.entry.name}: {choice}"
        self.abilities.append(ActionDefinition(key, **fields))

    def after_damage(self, types: tuple[str, ...], condition: str) -> None:
        """Let damage of these types give the creature a condition until its next turn ends."""
        given = Consequence(condition=condition, rounds=1, until="turn_end", when=When(types=types))
        self.always(effects=(given,))
        self.rules["on"] = ("hurt",)

    def _new_id(self) -> str:
        if len(self.abilities) == _MOST_PARTS:
            raise Unread
        return self._named(str(len(self.abilities) + 1)) if self.abilities else self.entry.id

    def _named(self, suffix: str) -> str:
        return f"{self.entry.id[: limits.NAME_LENGTH - len(suffix) - 1]}_{suffix}"

    def last(self, trigger: Occasion) -> ReactionDefinition:
        """The reaction that the sentence before gave, which must have this trigger."""
        last = self.abilities[-1] if self.abilities else None
        if not (isinstance(last, ReactionDefinition) and last.trigger == trigger):
            raise Unread
        return last

    def change_last(self, trigger: Occasion, **fields: Any) -> None:
        """Set fields of that reaction."""
        self.abilities[-1] = replace(self.last(trigger), **fields)

    def says(self, words: str) -> None:
        """Begin what the last ability does."""
        self._effects[self.abilities[-1].id] = [words]

    def goes_on(self, words: str) -> None:
        """Take a sentence as more of what the last ability does."""
        if not (self.abilities and self.abilities[-1].id in self._effects):
            raise Unread
        self._effects[self.abilities[-1].id].append(words)

    def leave_to_the_gm(self) -> None:
        """Set this sentence aside."""
        self.asides.append(self.sentence)

    def condition(self, name: str = "", **rules: Any) -> str:
        """Make up a condition, and give its id."""
        key = f"{self.block.id}_{self.entry.id}"[-(limits.NAME_LENGTH - 3) :].strip("-_")
        key += f"_{len(self.shared) + 1}" * (key in self.shared)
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
        entry = self.entry
        finished = [self._finished(each) for each in self.abilities]
        if not all(each.effects or each.success or each.failure for each in finished):
            raise Unread  # The text never said what follows.
        features: list[_Deed | Trait] = [*finished]
        if self.rules or not features:
            features.append(Trait(self._named("rules") if features else entry.id, **self.rules))
        if entry.uses is not None or entry.recharge:
            features[0] = self._limited(features[0])
        if entry.proviso and not (self.is_in_form or self._is_named_for_its_form()):
            raise Unread
        features = [replace(each, name=each.name or entry.name) for each in features]
        features[0] = replace(features[0], text=entry.text, manual=" ".join(self.asides))
        shared = tuple(self.shared.values())
        return Reading(features=tuple(features), shared=shared, traits=tuple(self.traits))

    def _finished(self, ability: _Deed) -> _Deed:
        """With the effects that its sentences give."""
        if ability.id not in self._effects:
            return ability
        text = "\n".join(self._effects[ability.id])
        start = Draft(f"{self.block.id}_{ability.id}", self.entry.name, self.block)
        draft, left = read_effects(text, start, {"self"})
        if left or not draft.fields.keys() <= {"tags", "then_immune"}:
            raise Unread
        self.shared |= {k: each for k, each in draft.shared.items() if isinstance(each, Condition)}
        fields = draft.ability_fields()
        return replace(ability, **fields | {"effects": ability.effects + fields.get("effects", ())})

    def _limited(self, feature: _Deed | Trait) -> _Deed:
        """Only a trait that comes to one ability can have uses."""
        entry = self.entry
        if isinstance(feature, Trait) or self.rules or len(self.abilities) > 1:
            raise Unread
        if entry.uses is None:
            return replace(feature, recharge=entry.recharge)
        return replace(feature, uses=entry.uses, per=entry.per, recharge=entry.recharge)

    def _is_named_for_its_form(self) -> bool:
        """Whether "Wolf or Hybrid Form Only" always holds, as for a "Werewolf, Hybrid Form"."""
        forms, only, rest = self.entry.proviso.lower().partition(" form only")
        names = (f" {each} form" for each in forms.replace(",", " ").split())
        return bool(only) and not rest and self.block.name.lower().endswith(tuple(names))
