"""One use of an action or a reaction: its arguments, what it requires, and its declaration."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from msgspec.structs import asdict

from roundkeeper.events.board import on_map
from roundkeeper.events.log.events import ActionDeclared
from roundkeeper.events.model.declarations import Arguments, Declaration, Trigger
from roundkeeper.events.model.definitions import Ability, Item
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, Thing
from roundkeeper.events.rules.kit import paying, places
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS, arguments_of, given
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.hindrances import hindrance
from roundkeeper.events.rules.kit.obstacles import is_led_by_gm, require_explored
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.stages import Declared, Pricing, Targeted
from roundkeeper.events.rules.kit.targeting import Insight, can_aim_at, look_up

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.parameters import Parameter

_T = TypeVar("_T")
_PASSED_ON = ("target", "targets", "to", "path", "item", "option", "text", "ally", "values")
_DETECTED = {
    "move": Trigger("moves"),
    "moves": Trigger("moves"),
    "approach": Trigger("approaches"),
    "approaches": Trigger("approaches"),
    "attack": Trigger("attacks"),
    "attacks": Trigger("attacks"),
}


class Legal(Exception):
    """Ends a probe: the declaration would be accepted."""


class Stopped(Exception):
    """Ends an action that was paid for but does not resolve."""


class Act:
    """One use of an action or a reaction. It is what a rule is given."""

    __slots__ = (
        "_scratch", "ability", "action", "aim", "args", "cause", "cost", "forced", "free", "me",
        "outer", "owed", "price", "quoting", "run", "spell_level", "tags", "tool",
    )  # fmt: skip

    def __init__(
        self,
        me: Fighter,
        action: Action,
        args: Arguments = NO_ARGUMENTS,
        *,
        cue: Cue | None = None,
        forced: bool = False,
        free: bool = False,
    ) -> None:
        self.run = me.run
        self.me = me
        self.action = action
        self.args = args if type(args) is Arguments else arguments_of(args)
        self.cause = cue
        self.forced = forced
        self.free = free
        """Whether it was paid for earlier, and so may happen outside its actor's turn."""
        self.outer: Act | None = me.run.act
        """The action within which it happens, such as an ability that `does` it."""
        self.tags = action.tags
        self.price: dict[str, int] = {}
        """What it costs in full, once it is declared."""
        self.cost: dict[str, int] = {}
        """What was really paid."""
        self.quoting = False
        """Whether it is forced only to find its price. Its actor then still sees no more."""
        self.owed = 0
        """What is still to pay, in a system that lets a cost span turns."""
        self.aim: Fighter | Thing | None = None
        """What it was declared against."""
        self.tool: Item | None = None
        """The item that it uses."""
        self.ability: Ability | None = None
        """The definition that it carries out, if it is written as data."""
        self.spell_level = 0
        """The level at which that is cast, once it is declared."""
        self._scratch: dict[type, Any] = {}

    def scratch(self, kind: type[_T]) -> _T:
        """This act's one instance of a class, made on first use.

        Listeners keep in it what one stage must tell a later one.
        """
        if kind not in self._scratch:
            self._scratch[kind] = kind()
        found: _T = self._scratch[kind]
        return found

    # Arguments

    def __getitem__(self, parameter: Parameter[_T]) -> _T:
        """The value of one of the action's parameters, as its own type."""
        value: _T = parameter.read(self) if parameter.read else given(self.args, parameter.name)
        return value

    @property
    def is_reaction(self) -> bool:
        """Whether it answers a cue, or is a held action that one released."""
        return self.cause is not None

    @property
    def spends_uses(self) -> bool:
        """False if an item's or an ability's use was spent when the action was paid for."""
        return not (self.free and self.run.system.prepaying_spends_uses)

    @property
    def spends_slots(self) -> bool:
        """False if a spell's slot was spent when the action was paid for."""
        return not self.free

    @property
    def cue(self) -> Cue:
        """What a reaction answers."""
        assert self.cause, "Only a reaction has a cue."
        return self.cause

    def can_name(self, other: Fighter | Thing) -> bool:
        """Whether the actor may aim at something. The GM may aim at what players were not shown."""
        subject = other.creature if isinstance(other, Fighter) else other
        return can_aim_at(self.me, subject, self._insight)

    @property
    def _insight(self) -> Insight:
        if self.forced and not self.quoting:
            return "everything"
        return "gm" if self.run.seat == GM and not self.cause else "own"

    def named(self, key: str | None) -> Fighter | Thing:
        """The creature or object with this id. An unseen one is refused as if it did not exist."""
        if key is None:
            self.refuse("bad_target", f"{self.action.name} needs a target.")
        other = self.run.remembered(look_up, self.me, key, self._insight)
        if other is None:
            self.refuse("bad_target", f"{self.me.name} knows of no such target.")
        return other if isinstance(other, Thing) else Fighter(self.run, key)

    def creature(self, key: str | None) -> Fighter:
        """The creature with this id, or a refusal if the actor knows of none."""
        other = self.named(key)
        if not isinstance(other, Fighter):
            self.refuse("bad_target", f"{self.action.name} needs a creature.")
        return other

    @property
    def target(self) -> Fighter:
        """The creature in `target`."""
        if isinstance(self.aim, Fighter) and self.aim.id == self.args.target:
            return self.aim
        return self.creature(self.args.target)

    @property
    def ally(self) -> Fighter:
        """The creature in `ally`."""
        return self.creature(self.args.ally)

    @property
    def subject(self) -> Fighter | Thing | None:
        """The creature or object in `target`, if one was given."""
        return None if self.args.target is None else self.named(self.args.target)

    @property
    def thing(self) -> Thing | None:
        """The object in `target`, if one was given."""
        subject = self.subject
        return subject if isinstance(subject, Thing) else None

    @property
    def option(self) -> str:
        """The value of `option` or, if it was left out, the first that is offered."""
        if self.args.option is not None:
            return self.args.option
        for parameter in self.action.parameters:
            if parameter.name == "option" and parameter.picks:
                return next((pick.id for pick in parameter.picks(self)), "")
        return ""

    def item(self, among: Iterable[Item]) -> Item | None:
        """The item named, which must be among these, or else the first of them."""
        wanted = self.args.item
        for each in among:
            if wanted is None or each.id == wanted:
                return each
        mine = self.me.item(wanted)
        if wanted is not None and not (mine and self.forced):
            why = " It is not in hand." if mine and not mine.held else ""
            self.refuse("bad_target", f"{self.action.name} cannot use {wanted!r} now.{why}")
        return mine

    @property
    def then(self) -> Declaration:
        """The action in `then`. Given as a bare id, it takes this declaration's own arguments."""
        args = self.args
        if args.then is None:
            self.refuse("bad_request", f"{self.action.name} needs an action in `then`.")
        if isinstance(args.then, Declaration):
            return args.then
        passed = {name: value for name in _PASSED_ON if (value := getattr(args, name)) is not None}
        return Declaration(action=args.then, **passed)

    @property
    def trigger(self) -> Trigger:
        """What a held action is to wait for."""
        named = self.args.trigger or ""
        if isinstance(named, str):
            return _DETECTED.get(named.strip().lower()) or Trigger("text", text=named)
        if named.creature is not None:
            self.creature(named.creature)
        return named

    def declaration(self) -> Declaration:
        """This action and its arguments, to keep for later."""
        return Declaration(action=self.action.id, **asdict(arguments_of(self.args)))

    # Requirements

    def refuse(self, code: str, message: str) -> NoReturn:
        """Refuse, even if the GM forces it."""
        raise Refusal(code, message)

    def require(self, holds: object, code: str, message: str) -> None:
        """Refuse unless something holds, or the GM forces it."""
        if not (holds or self._is_excused):
            raise Refusal(code, message)

    @property
    def _is_excused(self) -> bool:
        """Whether requirements are waived: the GM forces it, or older rules have accepted it."""
        return self.forced or (self.run.replaying_older_rules and not self.run.probing)

    def require_turn(self) -> None:
        """Refuse an action outside its actor's turn. One who is in no fight needs no turn."""
        me = self.me
        if me.is_active or self.forced or self.free or self.cause:
            return
        is_able = self.run.system.takes_turns(me)
        if not is_able and (why := hindrance(me, "action")):
            self.refuse("not_your_turn", why)
        if me.in_fight:
            self.refuse("not_your_turn", f"It is not {me.name}'s turn.")
        if not is_able:
            self.refuse("not_your_turn", f"{me.name} is in no state to act.")
        if self.action.needs_turn:
            why = f"{self.action.name} is only for a turn in a fight. {me.name} can act freely."
            self.refuse("not_your_turn", why)

    def within(self, other: places.Place, cells: int, what: str = "") -> None:
        """Require that something is that near, with no wall between."""
        ground = self.run.state.map
        if isinstance(other, tuple) and ground and not on_map(ground, other):
            self.refuse("bad_target", "That cell is off the map.")
        if self._is_excused:
            return
        if isinstance(other, tuple) and not is_led_by_gm(self.me):
            require_explored(self.me, other)
        apart = places.distance(self.me, other)
        if apart is not None and apart > cells:
            length = self.run.system.length
            self.refuse(
                "out_of_range",
                f"{places.title(other)} is {length(apart)} away; "
                f"{what or self.action.name.lower()} reaches {length(cells)}.",
            )
        if not places.in_sight(self.me, other):
            self.refuse(
                "bad_target", f"{places.title(other)} is behind {places.between(self.me, other)}."
            )

    def check_arguments(self) -> None:
        """Refuse arguments that are missing or that their parameters do not allow."""
        args = self.args
        for parameter in self.action.parameters:
            if parameter.when and self.option not in parameter.when:
                continue
            if given(args, parameter.name) is not None:
                if parameter.check:
                    parameter.check(self)
            elif parameter.required and (
                parameter.kind != "cell" or (not args.path and places.on_board(self.me))
            ):
                code = "bad_target" if parameter.kind == "creature" else "bad_request"
                self.refuse(code, f"{self.action.name} needs `{parameter.name}`.")
        if args.values and not (args.then or self.cause):
            known = [parameter.name for parameter in self.action.parameters]
            for name in sorted(args.values.keys() - known):
                hint = did_you_mean(name, known)
                self.refuse("bad_request", f"{self.action.name} takes no {name!r}.{hint}")

    # The declaration

    def declare(
        self,
        cost: int | None = None,
        *,
        also: dict[str, int] | None = None,
        tags: tuple[str, ...] = (),
        verb: str = "",
        target: Fighter | Thing | None = None,
        item: Item | None = None,
    ) -> None:
        """Make the last checks, pay, and put the action in the log.

        `cost` replaces the usual one, `also` is paid from other pools, and `tags` are added.
        """
        run, me, action, system = self.run, self.me, self.action, self.run.system
        self.tags += tags
        if target is None and self.args.target is not None:  # noqa: SIM102
            if any(parameter.name == "target" for parameter in action.parameters):
                target = self.subject
        self.aim, self.tool = target, item
        conditions = me.conditions()
        if conditions and "attack" in self.tags:
            self.tags += tuple(tag for _, condition in conditions for tag in condition.tags)
        if conditions and (why := hindrance(me, system.counts_as(self), action.id, *self.tags)):
            self.require(False, "cannot_move" if "move" in self.tags else "forbidden", why)
        pool = (self.cause and system.reaction_pool) or system.action_pool
        price = {pool: action.cost if cost is None else cost}
        for name, amount in (also or {}).items():
            price[name] = price.get(name, 0) + amount
        run.announce(pricing := Pricing(self, price))
        self.price = pricing.cost
        self.cost = paying.payment(self, excused=self._is_excused)
        if run.probing:
            raise Legal
        does = "casts" if system.slots and "spell" in self.tags else "uses"
        verb = verb or action.verb or f"{does} {action.name}{' on' if target else ''}"
        run.emit(
            ActionDeclared(
                me.id,
                action.id,
                verb,
                self.cost,
                target.id if target else None,
                item.title if item else None,
                self.cause is not None,
                self.forced,
            )
        )
        run.announce(Declared(self))
        if isinstance(target, Fighter):
            run.announce(Targeted(self, target))

    def withhold_odds(self) -> None:
        """Give a player no odds for this action, because what follows depends on a secret."""
        if self.run.guard:
            self.refuse("not_known", "The odds depend on things that you have not learned.")

    def stop(self) -> NoReturn:
        """End the action here. What was paid stays paid."""
        raise Stopped
