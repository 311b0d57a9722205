"""The encounter: everything that a rewind restores."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from roundkeeper.events.model.declarations import Choice, Declaration, Trigger
from roundkeeper.events.model.definitions import (
    Area,
    Bot,
    Consequences,
    Definition,
    Degree,
    Feature,
    Item,
    Items,
    Size,
    Zone,
)
from roundkeeper.events.model.fog import Region
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import (
    Amount,
    Cell,
    Count,
    Distance,
    Label,
    Name,
    Names,
    Number,
    Setting,
    Text,
)
from roundkeeper.events.model.maps import Map, Point, Segment
from roundkeeper.events.model.pictures import Backdrop, PictureHash

GM = "gm"
"""The game master's seat."""
SPECTATOR = "spectator"
CLOCK = "@clock"
BOT = "@bot"
"""The seat from which the server plays the creatures that are handed to a bot."""
PARTY = "party"
"""The side of the players' creatures, unless they are given another."""
HIDDEN = "hidden"
"""The effect that a creature bears while it is hidden from anyone."""

Standing = Literal["ask", "always", "never"]
Absence = Literal["away", "left_out"]
"""Why a creature is not in the fight. Sight draws in one that is away, but not one left out."""
Period = Literal["turn", "own_turn", "round", "fight", "rest"]
"""How long a mark lasts: until any new turn, until its creature's next turn, and so on."""


class Mention(Frozen):
    """A creature or object in a sentence. Each reader gets its name only if they can see it."""

    id: str


Phrase = tuple[str | Mention, ...]
"""A sentence, as pieces of text and mentions."""


class Ending(Frozen):
    """An effect ends the `count`th time from now that this creature's turn starts or ends."""

    on: Literal["turn_start", "turn_end"]
    creature: Label
    count: Annotated[int, Meta(ge=1, le=10_000_000)] = 1
    by_clock: bool = False
    """Whether it was given in minutes. It then outlasts a fight, and runs down in a rest."""


class Effect(Frozen):
    """A condition or other lasting state that a creature has."""

    id: str
    name: str
    source: str | None = None
    ends: Ending | None = None
    until: tuple[str, ...] = ()
    """What ends it when it happens to the bearer, such as `moved` or `damaged`."""
    secret: bool = False
    """Shown only to those who see the bearer in full."""
    level: int = 0
    damage: Amount | None = None
    target: str | None = None
    option: str | None = None
    held: Declaration | None = None
    """An action that the bearer is holding until `trigger` happens."""
    trigger: Trigger | None = None
    data: dict[str, Any] = {}
    """What its rule system keeps with it. No seat is shown this."""
    label: str = ""
    """What the log and the sheet call it, if not its name and level: "a d8 help die"."""
    concentration: bool = False
    """Whether it ends when its source stops concentrating."""
    unlisted: bool = False
    """Whether only the rules read it, so that no view or log line shows it."""


class Creature(Frozen):
    """A combatant as it is now: its numbers, gear and effects, and who controls it."""

    id: str
    name: str
    side: str
    hp: int
    max_hp: int
    temp_hp: int = 0
    player: str | None = None
    at: Point | None = None
    size: Size = "medium"
    initiative: int | None = None
    traits: tuple[str, ...] = ()
    pools: dict[str, int] = {}
    stats: dict[str, int] = {}
    items: tuple[Item, ...] = ()
    abilities: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    standing: dict[str, Standing] = {}
    """Answers given in advance, by the id of the reaction, or `*` for any."""
    bot: Bot = "none"
    notes: str = ""
    hidden: bool = False
    """Hidden from every player's creature but those in `found_by`."""
    found_by: tuple[str, ...] = ()
    hidden_from: tuple[str, ...] = ()
    features: tuple[Feature, ...] = ()
    """Its own abilities, traits and pools."""
    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    tie_break: int = 0
    """The decimals of its initiative, in millionths."""
    summoner: str | None = None
    portrait: PictureHash | None = None
    group: str | None = None
    """Creatures of one group share an initiative, and take their turns together."""


class ThingSpec(Frozen):
    """An object as written in a file or a command, where an item may be given by its name alone."""

    id: Name
    name: Label = ""
    kind: Literal["object", "door", "container", "device", "trap", "item"] = "object"
    at: Cell | None = None
    text: Text = ""
    """How it works, for the GM and for those who find out."""
    cost: Count | None = None
    solid: bool = False
    """A door that is not open is solid too."""
    open: bool = False
    locked: bool = False
    key: Name | None = None
    active: bool = True
    disabled: bool = False
    complex: bool = False
    hp: Number | None = None
    dc: Number | None = None
    successes_needed: Count = 1
    failures_allowed: Count = 1
    """The number of failures at which `on_failure` happens."""
    on_failure: Literal["trap", "disable", "both"] = "trap"
    successes: Count = 0
    failures: Count = 0
    effects: Consequences = ()
    """What its trap does."""
    items: Items = ()
    hidden: bool = False
    found_by: Names = ()
    hidden_from: Names = ()
    edge: Segment | None = None
    """For a door in a thin wall: its two ends. It cuts a gap in any wall that it lies along."""
    window: bool = False
    """Whether a door can be seen through while it is shut."""
    works: Names = ()
    """For a lever: the doors, traps and other objects that operating it works."""
    light: Distance = 0
    """How many cells it lights while it is active."""

    def __post_init__(self) -> None:
        """Names become whole items at once, because released clients can read only those."""
        if self.items and any(isinstance(each, str) for each in self.items):
            whole = (Item(each) if isinstance(each, str) else each for each in self.items)
            force_setattr(self, "items", tuple(whole))


class Thing(ThingSpec):
    """An object in the scene: a door, a trap, a device, a container or an item on the ground."""

    items: Annotated[tuple[Item, ...], Meta(max_length=100)] = ()


class Fog(Frozen):
    """What one side sees of the scene now, and what it remembers."""

    visible: Region = {}
    explored: Region = {}
    """All that it has seen in this scene, which includes `visible`."""
    in_view: frozenset[str] = frozenset()
    """The objects that the fog does not cover. One that is `hidden` must still be found."""
    remembered: dict[str, Thing] = {}
    """Objects that are no longer in view, as they were last seen."""

    def __hash__(self) -> int:
        """Equal fogs hash alike, which is enough to group the few seats of a table."""
        return len(self.visible)


class PlacedZone(Frozen):
    """A zone on the board. Its `source` bears an effect of the same id for as long as it lasts."""

    id: str
    name: str
    rules: Zone
    cells: tuple[Point, ...]
    source: str | None = None
    tags: tuple[str, ...] = ()
    extra: int = 0
    """The steps by which its ability was boosted."""
    side: str | None = None
    """Its source's side when it was laid."""
    creatures: tuple[str, ...] = ()
    """Who is in it, where there are no cells to say."""
    area: Area | None = None
    """For one that follows: its shape."""
    toward: Point | None = None
    """For one that follows: where it is aimed, counted from its source, if not at the source."""
    against_source: bool = False
    """For one that follows: whether it spreads from its source, and not from where it is aimed."""
    last_round: int | None = None
    """For a zone with no source to time it: the round that it ends with."""
    centre: Point | None = None
    """For one that has a speed or sheds light: the cell that it lies round."""
    shape: Area | None = None
    """For one that has a speed: its shape."""
    spell_level: int = 0
    """The level at which its spell was cast."""


class Fact(Frozen):
    """Something learned by one creature's player or, with no `knower`, by the whole table."""

    text: Phrase
    knower: str | None = None
    about: str | None = None
    stat: str | None = None
    value: int | None = None
    false: bool = False
    """Whether it is untrue, which only the GM is told."""


class DieRule(Frozen):
    """Which faces call for another face of the same die, for the dice at some places."""

    places: tuple[int, ...]
    reroll: tuple[int, ...] = ()
    reroll_once: tuple[int, ...] = ()
    explode: tuple[int, ...] = ()
    explodes_once: bool = False
    extras_stand: bool = False
    """Whether the dice that explosions add are never rerolled."""
    fate: bool = False
    """Whether faces 1, 2 and 3 are a Fate die's minus, blank and plus."""


class DiceLayout(Frozen):
    """How the dice of a `roll` prompt are to be thrown and typed in."""

    sets: int = 1
    """The dice are this many equal sets, of which one counts."""
    exploding: tuple[int, ...] = ()
    """The places of the dice whose highest face is followed by another face of the same die."""
    rules: tuple[DieRule, ...] = ()
    """For dice of which `exploding` does not say everything."""


class Prompt(Frozen):
    """A question that pauses an action. It goes to its creature's seat, or a `ruling` to the GM."""

    id: str
    creature: str
    kind: Literal["reaction", "choice", "roll", "ruling"]
    text: Phrase
    choices: tuple[Choice, ...]
    default: str
    dice: tuple[int, ...] = ()
    deadline: int | None = None
    layout: DiceLayout | None = None


class CallResult(Frozen):
    """What one creature rolled for a call."""

    total: int
    outcome: Degree | None = None


class Call(Frozen):
    """The GM's request for a check or a save from some creatures. Unlike a prompt, it pauses
    nothing."""

    id: int
    """The seq of the commit that first made it. An amendment keeps it."""
    creatures: tuple[str, ...]
    stat: str
    occasion: str
    """What the faces depend on in place of the turn, so that it gains nothing to answer later."""
    save: bool = False
    dc: int | None = None
    hide_dc: bool = False
    advantage: int = 0
    secret: bool = False
    text: str = ""
    results: dict[str, CallResult] = {}

    @property
    def waiting(self) -> tuple[str, ...]:
        """Those who have yet to roll."""
        return tuple(who for who in self.creatures if who not in self.results)


class Turn(Frozen):
    """The turn in progress: its id, which `end_turn` must name, and whose it is."""

    id: str
    creature: str


class Encounter(Frozen):
    """The whole state of a table's game: creatures, objects, map, turn order and open prompts."""

    rules: str = ""
    name: str = ""
    settings: dict[str, Setting] = {}
    definitions: dict[str, Definition] = {}
    """Look one up with `definitions.find`: an ability, an item and a condition may share an id."""
    map: Map | None = None
    picture: int | None = None
    """The seq of the commit that set the background picture."""
    creatures: dict[str, Creature] = {}
    objects: dict[str, Thing] = {}
    melees: tuple[tuple[str, ...], ...] = ()
    facts: tuple[Fact, ...] = ()
    fight: int = 0
    round: int = 0
    """0 outside a fight."""
    turn: Turn | None = None
    order: tuple[str, ...] = ()
    departed: dict[str, int] = {}
    """Initiatives of removed creatures, whose places in `order` still time effects."""
    prompts: dict[str, Prompt] = {}
    marks: dict[str, dict[str, int]] = {}
    """Counts that the rules keep, such as attacks made this turn, grouped by their period."""
    rolls: dict[str, int] = {}
    """How often each kind of roll was made this round. The next faces depend on it."""
    typed_dice: tuple[str, ...] = ()
    """The seats that type in the faces of real dice."""
    clock_paused: bool = False
    bots_paused: bool = False
    fight_over: bool = False
    """Whether a fight has ended in this scene, and no other has begun."""
    zones: dict[str, PlacedZone] = {}
    packs: dict[str, str] = {}
    """The hash of each pack that the table uses, by name. A later one lies over an earlier."""
    borrowed: dict[str, str] = {}
    """The pack of each definition that is an unchanged copy of a pack's, under the same key."""
    calls: dict[str, Call] = {}
    backdrop: Backdrop | None = None
    """The background picture, unless that commit holds it, as in format 1."""
    fog: dict[str, Fog] = {}
    """For the party, and each other side that has players. It is empty if there is no fog."""
    movement_paused: bool = False
    bystanders: dict[str, Absence] = {}
    """Those who are not in the fight. They stay in `order`, which lists every creature."""
    group_alike: bool = False
    """Whether like foes are groups in this fight."""
    put_off: dict[str, dict[str, int]] = {}
    """Those whose turns have begun and wait for others of their group, with those turns' marks."""
