"""Every fact that a log can hold. Each carries its outcome, so replaying one needs no rule."""

from typing import Literal

from msgspec import Raw

from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Definition, Item
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Setting
from roundkeeper.events.model.state import (
    Creature,
    Effect,
    Fact,
    Map,
    Period,
    Phrase,
    Point,
    Prompt,
    Standing,
    Terrain,
    Thing,
)

Degree = Literal["critical_failure", "failure", "success", "critical_success"]
Modifier = tuple[str, int]
"""A source and an amount."""


class Happened(Frozen, tag_field="type"):
    """Tags are the stored names and never change."""


class TableOpened(Happened, tag="table_opened"):
    rules: str


class SceneSet(Happened, tag="scene_set"):
    name: str


class SettingsChanged(Happened, tag="settings_changed"):
    settings: dict[str, Setting]


class Defined(Happened, tag="defined"):
    definition: Definition


class MapSet(Happened, tag="map_set"):
    map: Map | None


class TerrainPainted(Happened, tag="terrain_painted"):
    terrain: Terrain | None
    cells: tuple[Point, ...]


class PictureSet(Happened, tag="picture_set"):
    seq: int | None
    data: str = ""


class CreatureAdded(Happened, tag="creature_added"):
    creature: Creature


class CreatureRemoved(Happened, tag="creature_removed"):
    creature: str


class CreatureAdjusted(Happened, tag="creature_adjusted"):
    creature: Creature
    fields: tuple[str, ...]


class ObjectPlaced(Happened, tag="object_placed"):
    """A new object, or a new state of one."""

    object: Thing


class ObjectRemoved(Happened, tag="object_removed"):
    object: str


class MeleesChanged(Happened, tag="melees_changed"):
    melees: tuple[tuple[str, ...], ...]


class SightChanged(Happened, tag="sight_changed"):
    subject: str
    hidden: bool = False
    found_by: tuple[str, ...] = ()
    hidden_from: tuple[str, ...] = ()


class FightStarted(Happened, tag="fight_started"):
    fight: int


class FightEnded(Happened, tag="fight_ended"):
    pass


class Rested(Happened, tag="rested"):
    creature: str


class InitiativeSet(Happened, tag="initiative_set"):
    creature: str
    initiative: int


class OrderSet(Happened, tag="order_set"):
    order: tuple[str, ...]


class RoundStarted(Happened, tag="round_started"):
    round: int


class TurnStarted(Happened, tag="turn_started"):
    id: str
    creature: str


class ActionDeclared(Happened, tag="action_declared"):
    """An action or a reaction, and what was paid for it."""

    actor: str
    action: str
    verb: str
    cost: dict[str, int] = {}
    target: str | None = None
    item: str | None = None
    reaction: bool = False
    forced: bool = False


class PoolsSet(Happened, tag="pools_set"):
    creature: str
    pools: dict[str, int]
    reason: str = ""
    """Left out for a routine refill, which gets no log line."""


class Marked(Happened, tag="marked"):
    creature: str
    name: str
    period: Period
    value: int


class ActionCancelled(Happened, tag="action_cancelled"):
    """A paused action was given up. Its prompts close, and its costs and tallies come back."""

    reason: str
    actor: str | None = None
    refunds: dict[str, int] = {}
    marks: tuple[Marked, ...] = ()


class DiceRolled(Happened, tag="dice_rolled"):
    creature: str | None
    label: str
    notation: str
    dice: tuple[tuple[int, int], ...]
    """The sides and the face of each die."""
    total: int
    key: str = ""
    """The entry of `Encounter.rolls` that it counts in."""
    dropped: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    advantages: tuple[Modifier, ...] = ()
    typed: bool = False
    secret: bool = False
    overridden: bool = False
    advantage_words: tuple[str, str] = ("advantage", "disadvantage")
    """What the rule system calls the two."""


class ContestResolved(Happened, tag="contest_resolved"):
    """A total was set against another, a defence or a difficulty."""

    creature: str
    label: str
    total: int
    against: int
    outcome: Degree
    target: str | None = None
    """Whose number `against` is."""
    secret: bool = False
    overridden: bool = False


class PromptOpened(Happened, tag="prompt_opened"):
    prompt: Prompt


class PromptAnswered(Happened, tag="prompt_answered"):
    prompt: str
    choice: str
    arguments: Arguments | None = None
    faces: tuple[int, ...] | None = None
    timed_out: bool = False


class DamageTaken(Happened, tag="damage_taken"):
    """`dealt` reached the creature, `soaked` came off that, and it lost `amount`."""

    creature: str
    dealt: int
    amount: int
    hp: int
    temp_hp: int = 0
    source: str | None = None
    cause: str = ""
    types: tuple[str, ...] = ()
    parts: tuple[Modifier, ...] = ()
    """How `dealt` was made up, when it is more than one number."""
    soaked: tuple[Modifier, ...] = ()
    part_types: tuple[tuple[str, ...], ...] = ()
    """The types of each of `parts`, when they are not all of `types`."""


class Healed(Happened, tag="healed"):
    creature: str
    amount: int
    hp: int
    temp_hp: int = 0
    temporary: bool = False
    source: str | None = None


class Moved(Happened, tag="moved"):
    creature: str
    path: tuple[Point, ...]
    forced: bool = False


class EffectApplied(Happened, tag="effect_applied"):
    creature: str
    effect: Effect


class EffectChanged(Happened, tag="effect_changed"):
    creature: str
    effect: Effect


class EffectEnded(Happened, tag="effect_ended"):
    creature: str
    effect: str
    reason: Phrase = ()


class ItemMoved(Happened, tag="item_moved"):
    """An item left `source` and is now, in this state, with `holder`. They may be the same."""

    item: Item
    source: str | None = None
    holder: str | None = None
    was: str | None = None
    """Its id with `source`, if it had to take another."""


class FactLearned(Happened, tag="fact_learned"):
    fact: Fact


class Noted(Happened, tag="noted"):
    """A sentence for those who can see the first creature or object that it mentions."""

    text: Phrase
    private: bool = False
    """Only for those who see that creature in full."""


class RulingMade(Happened, tag="ruling_made"):
    """The GM's word. Players are told only of a `public` one."""

    kind: Literal["ruling", "force", "adjust", "override", "correction"]
    reason: str = ""
    amends: int | None = None
    public: bool = False


class ActionRetried(Happened, tag="action_retried"):
    """The events that follow replay this command with a roll that the GM changed."""

    seat: str
    command: Raw
    format: int = 1
    """The format of the commit in which the command first ran."""


class StandingSet(Happened, tag="standing_set"):
    creature: str
    reaction: str
    answer: Standing


class DiceModeSet(Happened, tag="dice_mode_set"):
    seat: str
    typed: bool


class PauseSet(Happened, tag="pause_set"):
    clock: bool
    bots: bool
    deadline: int | None = None
    """The new deadline of every open prompt."""


class FreeRolled(Happened, tag="free_rolled"):
    roll: DiceRolled


class Annotated(Happened, tag="annotated"):
    seq: int
    text: str


class Rewound(Happened, tag="rewound"):
    """The state became what it was just after commit `to`. Always first in its commit."""

    to: int
    kind: Literal["undo", "redo", "rewind", "override"]
    epoch: int = 0
    fresh_dice: bool = False
    reason: str = ""


Event = (
    TableOpened
    | SceneSet
    | SettingsChanged
    | Defined
    | MapSet
    | TerrainPainted
    | PictureSet
    | CreatureAdded
    | CreatureRemoved
    | CreatureAdjusted
    | ObjectPlaced
    | ObjectRemoved
    | MeleesChanged
    | SightChanged
    | FightStarted
    | FightEnded
    | Rested
    | InitiativeSet
    | OrderSet
    | RoundStarted
    | TurnStarted
    | ActionDeclared
    | ActionCancelled
    | PoolsSet
    | Marked
    | DiceRolled
    | ContestResolved
    | PromptOpened
    | PromptAnswered
    | DamageTaken
    | Healed
    | Moved
    | EffectApplied
    | EffectChanged
    | EffectEnded
    | ItemMoved
    | FactLearned
    | Noted
    | RulingMade
    | ActionRetried
    | StandingSet
    | DiceModeSet
    | PauseSet
    | FreeRolled
    | Annotated
    | Rewound
)
