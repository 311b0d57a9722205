"""Questions about the present fight and the rules, and their results."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.declarations import Arguments, Field
from roundkeeper.events.model.definitions import CreatureSpec, Definition, Item
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Cell, Label, Seq, Setting
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.wire.commands import Request, RequestId


class Options(Arguments, tag="options", tag_field="type", kw_only=True):
    """List what a creature can do. With `action` and some arguments, list what completes them.

    `action` may also be a reaction, written as data, that a prompt is offering to the creature.
    """

    id: RequestId = ""
    actor: Label
    action: Label | None = None
    seq: Seq | None = None
    """For the GM: ask of the table as it stood just after this commit."""


class WhyNot(Frozen):
    code: str
    message: str


class Footprint(Frozen):
    """What an aim would cover, as far as this seat knows."""

    cells: tuple[Cell, ...] = ()
    """Empty with no map or no area, and for an area of more than 2,601 cells."""
    creatures: tuple[str, ...] = ()


class ActionOption(Frozen):
    id: str
    name: str
    text: str
    cost: dict[str, int]
    available: bool
    arguments: tuple[Field, ...]
    targets: tuple[str, ...]
    tags: tuple[str, ...] = ()
    why_not: WhyNot | None = None
    own: bool = False
    """Whether it is one of the creature's weapons, spells or abilities."""
    meant_for: Literal["foes", "allies"] | None = None
    """Whom it is normally aimed at, if its declaration says."""
    variants: "tuple[ActionOption, ...]" = ()
    """The same action with each weapon or spell that it can use, under that one's name."""
    given: Arguments | None = None
    """For a variant: the arguments that make it so. Send them with the rest."""
    footprint: Footprint | None = None
    """For an ability, when the query's own arguments aim it."""
    uses: str = ""
    """For an ability with limited uses, a few words on them: `2 left`, or `Recharging`."""
    by_ruling: bool = False
    """Whether it is only text, so that the GM says what comes of it."""
    manual: str = ""
    """The part of it that no rule carries out."""
    level: int | None = None
    """For a spell, its level if it has one."""


class ReactionOption(Frozen):
    id: str
    name: str
    text: str
    cost: dict[str, int]
    uses: str = ""
    """How many uses are left, in words, if they are limited."""


class OptionsResult(Frozen):
    actor: str
    actions: tuple[ActionOption, ...]
    reactions: tuple[ReactionOption, ...]
    under_way: str = ""
    """What is left of a routine that the actor has begun, in words."""


class Odds(Arguments, tag="odds", tag_field="type", kw_only=True):
    """Exact odds of a declaration, if nobody reacts. Errors: `not_known`, `too_complex`."""

    id: RequestId = ""
    actor: Label
    action: Label
    alone: bool = False
    """For an area or a list: the odds for one creature, which `note` names, and not for all."""


class Chance(Frozen):
    outcome: str
    chance: float
    exact: str
    """The chance as a fraction."""


class OddsResult(Frozen):
    outcomes: tuple[Chance, ...]
    expected_damage: float
    damage: tuple[Chance, ...]
    """The chance of each amount."""
    before_armor: bool = False
    """Whether what the target soaks is left out, because this seat has not learned it."""
    before_resistances: bool = False
    """Whether it harms a foe whose resistances and traits, if it has any, are left out."""
    note: str = ""
    """What else the odds are limited to, such as one of the creatures in an area."""


class PreviewMove(Request, tag="preview_move"):
    """Say how a creature would move to a cell, going only by what this seat can see."""

    actor: Label
    to: Cell


class Provoked(Frozen):
    creature: str
    reaction: str
    """The reaction's name."""


class MovePreview(Frozen):
    """A move as it would go if nobody reacted. One that would be refused has only `why_not`."""

    action: str = ""
    """The id of the action to send with `to`."""
    name: str = ""
    path: tuple[Cell, ...] = ()
    """Each cell that it would enter. It ends short of `to` if something would stop it."""
    length: str = ""
    """The movement that it takes, in the system's units."""
    cost: dict[str, int] = {}
    provokes: tuple[Provoked, ...] = ()
    why_not: WhyNot | None = None
    zones: tuple[str, ...] = ()
    """The ids of the zones that it would enter."""


class Stats(Request, tag="stats"):
    """Give every stat in force of a creature that this seat sees in full. Error: `not_known`."""

    creature: Label


class Term(Frozen):
    name: str
    amount: int


class StatEntry(Frozen):
    total: int
    terms: tuple[Term, ...]
    """They add up to `total`: the base or its parts, and then what changes it."""


class StatsResult(Frozen):
    stats: dict[str, StatEntry]


class Steps(Request, tag="steps"):
    """Say what `undo`, `redo` and `override` would act on. GM only."""

    seq: Seq | None = None
    """With this, `overridable` lists the rolls of the step that holds that commit, for `amend`."""


class Overridable(Frozen):
    index: int
    kind: Literal["roll", "outcome"]
    text: str


class StepsResult(Frozen):
    undo: tuple[str, ...]
    """The log lines that an undo would take back. Empty if there is nothing to undo."""
    redo: bool
    overridable: tuple[Overridable, ...]


class FightProposal(Request, tag="fight_proposal"):
    """Say who is present for a fight that would start now. GM only."""


class Candidate(Frozen):
    """A living creature, whether it is proposed for the fight, and a few words on why."""

    creature: str
    proposed: bool
    reason: str


class Picture(Request, tag="picture"):
    """Fetch a background picture. The result is its `data:` URL."""

    seq: Seq


class Rules(Request, tag="rules"):
    """Describe every rule system, by id. It needs no seat."""


class RuleEntry(Frozen):
    name: str
    text: str
    cost: str
    tags: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()


class SettingEntry(Frozen):
    """A house rule that a table can set: its default, what it means, and any fixed choices."""

    default: Setting
    text: str
    choices: tuple[str, ...] = ()


class Customs(Frozen):
    """How homebrew is usually written for a rule system. The page's recipes and forms start so."""

    dodging: str = ""
    """The stat for a save against a blast."""
    enduring: str = ""
    """The stat for a save against poison or force."""
    willing: str = ""
    """The stat for a save against fear or a spell on the mind."""
    aim: str = ""
    """The stat that an ability's attack rolls."""
    defence: str = ""
    """The stat that this must meet."""
    save_dc: str = ""
    """The user's stat that a save must meet, if there is one."""
    mana: str = ""
    """The pool that spells spend, if there is one."""
    rolls_to_hit: bool = True
    """Whether a weapon's attack does."""
    big_cost: int = 2
    """The `cost` of a strong ability, such as a blast."""


class SystemEntry(Frozen):
    """In any text, `(R)` marks a ruling of this project's, not the game's own rule."""

    name: str
    credit: str
    text: str
    board: Literal["cells", "melees"]
    cell: str
    pools: dict[str, str]
    """The label of each pool."""
    stats: tuple[str, ...]
    settings: dict[str, SettingEntry]
    actions: dict[str, RuleEntry]
    reactions: dict[str, RuleEntry]
    conditions: dict[str, str]
    gear: dict[str, Item]
    abilities: dict[str, Definition]
    creatures: dict[str, CreatureSpec]
    turn_pools: tuple[str, ...] = ()
    """The pools that turns refill, which nothing draws on outside a fight."""
    own_turn_pools: tuple[str, ...] = ()
    """Those of them that every creature has, other than the one that reactions are paid from."""
    rest_pools: tuple[str, ...] = ()
    """The pools that are spent only between fights."""
    slots: tuple[str, ...] = ()
    """The pools that are spell slots, from level 1 up."""
    customs: Customs = Customs()
    main_stats: tuple[str, ...] = ()
    """Its defences and attributes, which a form asks for first."""


class ReadFile(Request, tag="read_file"):
    """Read an encounter file or a roster, from `text` or an `upload`, and change nothing.

    A roster needs `rules`. `name` is the file's name, if it has one. For the GM or the host.
    """

    kind: Literal["encounter", "roster"]
    text: str = ""
    name: Annotated[str, Meta(max_length=255)] = ""
    rules: Label = ""
    key: Annotated[str, Meta(max_length=256)] = ""
    upload: Label = ""


class ReadFileResult(Frozen):
    encounter: EncounterSpec
    """For a roster, only `rules` and `creatures` are set."""
    notes: tuple[str, ...] = ()
    """For a roster, a sentence on what became of each column that has no meaning of its own."""
    whole: EncounterSpec | None = None
    """Set if the file has forms that `encounter` leaves out for the first release's clients. Use
    it in place of that."""
    is_convertible: bool = False
    """The roster is another tool's file, and no creature was read. Give it to `import_pack`."""


Query = Options | Odds | PreviewMove | Stats | Steps | FightProposal | Picture | Rules | ReadFile
