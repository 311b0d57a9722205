"""Add-ons: extras that are bought with another action, as that is declared."""

from collections.abc import Iterator
from dataclasses import replace

from roundkeeper.events.model.declarations import Pick
from roundkeeper.events.model.definitions import AddonDefinition
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import given
from roundkeeper.events.rules.kit.consequences import Rider, add_rider
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import boosting
from roundkeeper.events.rules.kit.homebrew.beginning import begin, is_only_text, require_when
from roundkeeper.events.rules.kit.homebrew.reminders import remind
from roundkeeper.events.rules.kit.homebrew.resources import require_uses, spend_use
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.rulebook import Action, Rulebook
from roundkeeper.events.rules.kit.stages import Declared, Pricing

book = Rulebook()
_ARGUMENT = "addons"


def with_addons(
    action: Action, user: Fighter, known: list[AddonDefinition], *, is_data: bool
) -> Action:
    """An action that also takes those of a creature's add-ons that could go with it."""
    addons = {each.id: each for each in known if _may_fit(each, action, is_data)}
    if not addons:
        return action

    def picks(act: Act) -> Iterator[Pick]:
        for each in addons.values():
            price = boosting.price_words(act.run, each.cost, each.pools)
            yield Pick(each.id, f"{each.title} ({price})" if price else each.title)

    def read(act: Act) -> list[AddonDefinition]:
        named = given(act.args, _ARGUMENT) or ()
        keys = named if isinstance(named, tuple) else (named,)
        for key in keys:
            if key not in addons:
                hint = did_you_mean(str(key), addons)
                act.refuse("bad_request", f"{action.name} takes no add-on {key!r}.{hint}")
        if len(set(keys)) < len(keys):
            act.refuse("bad_request", f"`{_ARGUMENT}` names an add-on twice.")
        return [addons[key] for key in keys]

    parameter = Parameter(
        _ARGUMENT, "choice", "Add-ons", False,
        picks=picks, minimum=0, maximum=len(addons), many=True, read=read,
    )  # fmt: skip
    boosts = (p for each in addons.values() for p in boosting.boost_parameters(each, user.run))
    return replace(action, parameters=(*action.parameters, parameter, *boosts))


def _may_fit(addon: AddonDefinition, action: Action, is_data: bool) -> bool:
    """Any attack, spell or ability may. Another action may only if the add-on's `when` names it."""
    if is_data or not {"attack", "spell"}.isdisjoint(action.tags):
        return True
    tags = addon.when.tags if addon.when else ()
    return bool(tags) and not addon.success and {action.id, *action.tags}.issuperset(tags)


def _bought(act: Act) -> list[AddonDefinition]:
    parameter = next((each for each in act.action.parameters if each.name == _ARGUMENT), None)
    return act[parameter] if parameter else []


@book.listen(order="first")
def addons_are_paid_for(pricing: Pricing) -> None:
    act = pricing.act
    if not act.args.values:
        return
    bought = _bought(act)
    for addon in act.me.definitions(AddonDefinition):
        if addon not in bought and boosting.is_boosted(act, addon):
            act.refuse("bad_request", f"To boost {addon.title}, name it in `{_ARGUMENT}` too.")
    for addon in bought:
        why = act.me.prevented(addon.id, *addon.tags)
        act.require(not why, "forbidden", f"{act.me.name} cannot use {addon.title} while {why}.")
        require_when(act, addon)
        require_uses(act, addon)
        boosting.charge(act, pricing.cost, addon.cost, addon.pools, 1)
        boosting.charge_for_steps(act, addon, pricing.cost)
    act.tags += tuple(tag for addon in bought for tag in addon.tags if tag not in act.tags)


@book.listen(order="first")
def addons_are_spent(declared: Declared) -> None:
    """An action that is still being paid for spends them only when it is carried out."""
    act = declared.act
    for addon in _bought(act) if act.args.values and not act.owed else ():
        act.run.note(act.me, f" adds {addon.title}.")
        spend_use(act, addon)


@book.listen(order="last")
def addons_take_effect(declared: Declared) -> None:
    act = declared.act
    for addon in _bought(act) if act.args.values else ():
        start = begin(act, addon)
        if addon.manual and not is_only_text(addon):
            remind(act.me, addon)
        is_aimed = isinstance(act.aim, Fighter)
        start.run(each for each in addon.effects if is_aimed or each.to == "self")
        add_rider(act, Rider(addon, addon.success, start.situation.extra))
