"""Every fact that a log can hold. Each carries its outcome, so replaying one needs no rule."""

from roundkeeper.events.log.events.actions import (
    ActionCancelled,
    ActionDeclared,
    CallAnswered,
    CallClosed,
    ContestResolved,
    DiceRolled,
    FreeRolled,
    Marked,
    PromptAnswered,
    PromptOpened,
    RollCalled,
    StandingSet,
)
from roundkeeper.events.log.events.base import Happened, Modifier
from roundkeeper.events.log.events.creatures import (
    CreatureAdded,
    CreatureAdjusted,
    CreatureRemoved,
    DamageTaken,
    EffectApplied,
    EffectChanged,
    EffectEnded,
    Healed,
    ItemMoved,
    MaxHpChanged,
    Moved,
    PoolsSet,
)
from roundkeeper.events.log.events.fights import (
    FightEnded,
    FightersChosen,
    FightJoined,
    FightLeft,
    FightStarted,
    InitiativeSet,
    OrderSet,
    RoundStarted,
    StoodBy,
    TurnPutOff,
    TurnStarted,
)
from roundkeeper.events.log.events.knowledge import FactLearned, FogChanged, Noted, SightChanged
from roundkeeper.events.log.events.maps import MapDrawn, MapSet, TerrainPainted
from roundkeeper.events.log.events.pacing import PauseSet, Rested, TimePassed
from roundkeeper.events.log.events.pictures import PictureSet
from roundkeeper.events.log.events.record import (
    ActionRetried,
    Amended,
    Annotated,
    Appeal,
    Appealed,
    AppealSettled,
    Rewound,
    RulingMade,
)
from roundkeeper.events.log.events.scenes import (
    MeleesChanged,
    ObjectPlaced,
    ObjectRemoved,
    SceneSet,
    ZoneEnded,
    ZonePlaced,
)
from roundkeeper.events.log.events.table import (
    Defined,
    DiceModeSet,
    PacksSet,
    SettingsChanged,
    TableOpened,
    Undefined,
)

__all__ = [
    "ActionCancelled", "ActionDeclared", "ActionRetried", "Amended", "Annotated", "Appeal",
    "AppealSettled", "Appealed", "CallAnswered", "CallClosed", "ContestResolved", "CreatureAdded",
    "CreatureAdjusted", "CreatureRemoved", "DamageTaken", "Defined", "DiceModeSet", "DiceRolled",
    "EffectApplied", "EffectChanged", "EffectEnded", "Event", "FactLearned", "FightEnded",
    "FightJoined", "FightLeft", "FightStarted", "FightersChosen", "FogChanged", "FreeRolled",
    "Happened", "Healed", "InitiativeSet", "ItemMoved", "MapDrawn", "MapSet", "Marked",
    "MaxHpChanged",
    "MeleesChanged", "Modifier", "Moved", "Noted", "ObjectPlaced", "ObjectRemoved", "OrderSet",
    "PacksSet", "PauseSet", "PictureSet", "PoolsSet", "PromptAnswered", "PromptOpened", "Rested",
    "Rewound", "RollCalled", "RoundStarted", "RulingMade", "SceneSet", "SettingsChanged",
    "SightChanged", "StandingSet", "StoodBy", "TableOpened", "TerrainPainted", "TimePassed",
    "TurnPutOff", "TurnStarted", "Undefined", "ZoneEnded", "ZonePlaced",
]  # fmt: skip

Event = (
    TableOpened
    | SceneSet
    | SettingsChanged
    | Defined
    | Undefined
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
    | FightersChosen
    | FightJoined
    | FightLeft
    | StoodBy
    | TurnPutOff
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
    | MaxHpChanged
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
    | Appealed
    | AppealSettled
    | Rewound
    | Amended
    | PacksSet
    | ZonePlaced
    | ZoneEnded
    | RollCalled
    | CallAnswered
    | CallClosed
    | MapDrawn
    | FogChanged
    | TimePassed
)
