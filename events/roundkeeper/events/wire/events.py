"""What a seat is told of each event, under the event's stored name and field names.

A field that the seat may not know is left out. So is a creature or an object that it cannot see.
"""

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import Degree
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Setting
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import Standing
from roundkeeper.events.wire.views import EffectView, FactView


class _Told(Frozen, tag_field="type"):
    seq: int
    """The commit that holds the event."""


class Named(Frozen):
    """A creature or an item. The view has the rest of what the seat knows about it."""

    name: str
    id: str | None = None


class SceneSet(_Told, tag="scene_set"):
    name: str


class SettingsChanged(_Told, tag="settings_changed"):
    settings: dict[str, Setting]


class PictureSet(_Told, tag="picture_set"):
    """`picture` is the stored `seq`: what to give the `picture` query."""

    picture: int | None = None


class CreatureAdded(_Told, tag="creature_added"):
    creature: Named
    summoner: str | None = None


class CreatureRemoved(_Told, tag="creature_removed"):
    creature: str


class CreatureAdjusted(_Told, tag="creature_adjusted"):
    creature: Named
    fields: tuple[str, ...] = ()


class ObjectRemoved(_Told, tag="object_removed"):
    object: str


class ZonePlaced(_Told, tag="zone_placed"):
    """The view has its cells."""

    zone: Named


class ZoneEnded(_Told, tag="zone_ended"):
    zone: str
    reason: str = ""


class PacksSet(_Told, tag="packs_set"):
    packs: dict[str, str]


class MeleesChanged(_Told, tag="melees_changed"):
    melees: tuple[tuple[str, ...], ...]


class SightChanged(_Told, tag="sight_changed"):
    """`seen` is whether this seat now sees the creature or object."""

    subject: str
    seen: bool
    hidden: bool = False
    found_by: tuple[str, ...] = ()
    hidden_from: tuple[str, ...] = ()


class FightStarted(_Told, tag="fight_started"):
    fight: int


class FightEnded(_Told, tag="fight_ended"):
    pass


class FightJoined(_Told, tag="fight_joined"):
    creatures: tuple[str, ...]


class FightLeft(_Told, tag="fight_left"):
    creatures: tuple[str, ...]


class Rested(_Told, tag="rested"):
    creature: str
    short: bool = False


class OrderSet(_Told, tag="order_set"):
    order: tuple[str, ...]


class RoundStarted(_Told, tag="round_started"):
    round: int


class TurnStarted(_Told, tag="turn_started"):
    creature: str


class ActionDeclared(_Told, tag="action_declared"):
    actor: str
    verb: str
    target: str | None = None
    item: str | None = None
    reaction: bool = False
    forced: bool = False
    action: str | None = None
    cost: dict[str, int] = {}


class ActionCancelled(_Told, tag="action_cancelled"):
    actor: str | None = None
    refunds: dict[str, int] = {}
    reason: str = ""


class PoolsSet(_Told, tag="pools_set"):
    creature: str
    pools: dict[str, int]
    reason: str = ""


class DiceRolled(_Told, tag="dice_rolled"):
    """`dice` has the sides and the face of each die, and `dropped` has places in it."""

    label: str
    total: int
    creature: str | None = None
    notation: str = ""
    dice: tuple[tuple[int, int], ...] = ()
    dropped: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    advantages: tuple[Modifier, ...] = ()
    typed: bool = False
    secret: bool = False
    overridden: bool = False
    marks: tuple[tuple[int, str], ...] = ()
    """Places in `dice`, each with `rerolled`, `success`, `failure`, `fate` or such as `as 3`."""


class FreeRolled(_Told, tag="free_rolled"):
    seat: str
    roll: DiceRolled


class ContestResolved(_Told, tag="contest_resolved"):
    creature: str
    label: str
    total: int
    outcome: Degree
    target: str | None = None
    against: int | None = None
    secret: bool = False
    overridden: bool = False


class PromptAnswered(_Told, tag="prompt_answered"):
    choice: str
    prompt: str | None = None
    timed_out: bool = False


class DamageTaken(_Told, tag="damage_taken"):
    """`dealt` reached the creature, `soaked` came off that, and it lost `amount`."""

    creature: str
    dealt: int
    types: tuple[str, ...] = ()
    source: str | None = None
    cause: str = ""
    parts: tuple[Modifier, ...] = ()
    amount: int | None = None
    hp: int | None = None
    temp_hp: int | None = None
    soaked: tuple[Modifier, ...] = ()


class Healed(_Told, tag="healed"):
    creature: str
    source: str | None = None
    amount: int | None = None
    hp: int | None = None
    temp_hp: int | None = None
    temporary: bool = False


class MaxHpChanged(_Told, tag="max_hp_changed"):
    creature: str
    max_hp: int | None = None
    hp: int | None = None


class Moved(_Told, tag="moved"):
    """It now stands in the last cell of `path`. Only the GM is told of the cells before."""

    creature: str
    path: tuple[Point, ...]
    forced: bool = False
    teleported: bool = False


class EffectApplied(_Told, tag="effect_applied"):
    creature: str
    effect: EffectView


class EffectEnded(_Told, tag="effect_ended"):
    creature: str
    effect: str
    reason: str = ""


class RollCalled(_Told, tag="roll_called"):
    """The view's `calls` has the rest, for a seat that is to roll."""

    call: int
    creatures: tuple[str, ...]
    stat: str
    save: bool = False
    dc: int | None = None


class CallClosed(_Told, tag="call_closed"):
    call: int


class ItemMoved(_Told, tag="item_moved"):
    item: Named
    source: str | None = None
    holder: str | None = None


class FactLearned(_Told, tag="fact_learned"):
    fact: FactView


class Noted(_Told, tag="noted"):
    text: str


class RulingMade(_Told, tag="ruling_made"):
    reason: str = ""
    public: bool = False
    kind: str | None = None
    amends: int | None = None


class StandingSet(_Told, tag="standing_set"):
    creature: str
    reaction: str
    answer: Standing


class DiceModeSet(_Told, tag="dice_mode_set"):
    seat: str
    typed: bool


class PauseSet(_Told, tag="pause_set"):
    clock: bool
    bots: bool | None = None
    movement: bool = False


class TimePassed(_Told, tag="time_passed"):
    rounds: int


class Annotated(_Told, tag="annotated"):
    """`about` is the stored `seq`: the commit that the note is on."""

    about: int
    text: str


class Appeal(Frozen):
    """A player's request to the GM. `about` is the commit that it concerns."""

    id: int
    seat: str
    kind: str
    about: int
    text: str = ""


class Appealed(_Told, tag="appealed"):
    appeal: Appeal


class AppealSettled(_Told, tag="appeal_settled"):
    appeal: Appeal
    granted: bool
    text: str = ""


class Rewound(_Told, tag="rewound"):
    """The update's `struck` and `restored` say which commits this took out or brought back."""

    to: int
    kind: str
    fresh_dice: bool = False
    reason: str = ""


class Amended(_Told, tag="amended"):
    """The amendment that commit `first` began is whole."""

    first: int
    step: int | None = None
    skipped: tuple[int, ...] = ()
    forced: tuple[int, ...] = ()
    stopped: int | None = None


TableEvent = (
    SceneSet | SettingsChanged | PictureSet | CreatureAdded | CreatureRemoved | CreatureAdjusted
    | ObjectRemoved | MeleesChanged | SightChanged | FightStarted | FightEnded | Rested | OrderSet
    | FightJoined | FightLeft
    | RoundStarted | TurnStarted | ActionDeclared | ActionCancelled | PoolsSet | DiceRolled
    | FreeRolled | ContestResolved | PromptAnswered | DamageTaken | Healed | Moved | EffectApplied
    | EffectEnded | ItemMoved | FactLearned | Noted | RulingMade | StandingSet | DiceModeSet
    | PauseSet | Annotated | Appealed | AppealSettled | Rewound | Amended | ZonePlaced | ZoneEnded
    | PacksSet | RollCalled | CallClosed | TimePassed | MaxHpChanged
)  # fmt: skip
