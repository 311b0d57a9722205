"""The arguments that an action takes: how each is checked, and which values a form may offer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments, Pick
from roundkeeper.events.model.definitions import Item
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.places import in_range, title

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act

When = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Parameter:
    """`picks` and `cells` see the arguments before them. `when` lists values of `option`."""

    name: str
    kind: Literal["creature", "choice", "cell", "number", "text", "action", "trigger"]
    label: str
    required: bool
    when: When = ()
    picks: Callable[[Act], Iterable[Pick]] | None = None
    cells: Callable[[Act], Iterable[Point]] | None = None
    check: Callable[[Act], None] | None = None
    minimum: int | None = None
    maximum: int | None = None


def target(
    within: int | None = None,
    *,
    name: Literal["target", "ally"] = "target",
    creatures: bool = True,
    objects: bool = False,
    oneself: bool = False,
    required: bool = True,
    when: When = (),
) -> Parameter:
    """A creature or an object that the actor perceives and, given `within`, can reach."""

    def picks(act: Act) -> Iterable[Pick]:
        me, state = act.me, act.run.state
        fighters = act.run.everyone() if creatures else []
        for other in (*fighters, *(state.objects.values() if objects else ())):
            if (oneself or other.id != me.id) and act.can_name(other):  # noqa: SIM102
                if within is None or in_range(me, other, within):
                    yield Pick(other.id, title(other))

    def check(act: Act) -> None:
        other = act.named(getattr(act.args, name))
        if not (creatures if isinstance(other, Fighter) else objects):
            wanted = "a creature" if creatures else "an object"
            act.refuse("bad_target", f"{act.action.name} needs {wanted}.")
        if other.id == act.me.id and not oneself:
            act.refuse("bad_target", f"{act.action.name} needs someone other than {act.me.name}.")
        if within is not None:
            act.within(other, within)

    return Parameter(name, "creature", name.capitalize(), required, when, picks, check=check)


def ally_as_target(act: Act) -> Arguments:
    """A `tidy` for what is done for a friend, who may be named in `ally` as well as in `target`."""
    args = act.args
    return replace(args, target=args.ally, ally=None) if args.ally and not args.target else args


def item(
    among: Callable[[Act], Iterable[Item]], *, required: bool = False, when: When = ()
) -> Parameter:
    """One of some items. The rule reads it with `act.item(among)`."""

    def picks(act: Act) -> Iterable[Pick]:
        return (Pick(each.id, each.title) for each in among(act))

    return Parameter("item", "choice", "Item", required, when, picks)


def option(
    *values: str,
    among: Callable[[Act], Iterable[Pick]] | None = None,
    required: bool = False,
    label: str = "Option",
) -> Parameter:
    """One of some words. Left out, `act.option` is the first of `values`. Put it first."""
    fixed = [Pick(value, value.replace("_", " ").capitalize()) for value in values]

    def picks(act: Act) -> Iterable[Pick]:
        return among(act) if among else fixed

    def check(act: Act) -> None:
        known = [pick.id for pick in picks(act)]
        if act.args.option not in known:
            act.refuse("bad_request", f"The {label.lower()} must be one of: {', '.join(known)}.")

    return Parameter("option", "choice", label, required, (), picks, check=check)


def skill(*stats: str) -> Parameter:
    """Which of these stats the actor rolls, as `option`. Left out, it is the best."""

    def picks(act: Act) -> Iterable[Pick]:
        best_first = sorted(stats, key=act.me.stat, reverse=True)
        return (Pick(stat, stat.capitalize()) for stat in best_first)

    return option(among=picks, label="Skill")


def number(
    name: Literal["spend", "advantage", "amount", "dc"],
    minimum: int,
    maximum: int,
    *,
    label: str,
    required: bool = False,
    when: When = (),
) -> Parameter:
    def check(act: Act) -> None:
        if not minimum <= getattr(act.args, name) <= maximum:
            act.refuse("bad_request", f"`{name}` must be from {minimum} to {maximum}.")

    return Parameter(
        name, "number", label, required, when, check=check, minimum=minimum, maximum=maximum
    )


def cell(
    among: Callable[[Act], Iterable[Point]],
    *,
    label: str = "To",
    required: bool = True,
    when: When = (),
) -> Parameter:
    """The cell `to`. The rule checks it; `among` gives the legal ones, for forms and bots.

    It is never required of a creature that is not on a map, and `path` may stand in for it.
    """
    return Parameter("to", "cell", label, required, when, cells=among)


def text(label: str = "Text", *, required: bool = False, when: When = ()) -> Parameter:
    return Parameter("text", "text", label, required, when)


def then(among: Callable[[Act], Iterable[Pick]], *, required: bool = True) -> Parameter:
    """Another action. The rule reads it with `act.then`."""

    def check(act: Act) -> None:
        known = [pick.id for pick in among(act)]
        if act.then.action not in known:
            act.refuse("bad_request", f"`then` must be one of: {', '.join(known)}.")

    return Parameter("then", "action", "Action", required, (), among, check=check)


def trigger() -> Parameter:
    """What to wait for. The rule reads it with `act.trigger`."""
    return Parameter("trigger", "trigger", "When", True)
