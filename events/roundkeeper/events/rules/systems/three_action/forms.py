"""Keeping forms short, and the search for an action's legal uses with them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from roundkeeper.events.rules.kit import Act, Pick
from roundkeeper.events.rules.kit.parameters import Parameter


def offering(parameter: Parameter, is_worth_trying: Callable[[Act, str], object]) -> Parameter:
    """Offer fewer values. The rest still reach the rule, which says why it refuses them."""

    def picks(act: Act) -> Iterable[Pick]:
        assert parameter.picks, "Only a list of values can be shortened."
        return (pick for pick in parameter.picks(act) if is_worth_trying(act, pick.id))

    return replace(parameter, picks=picks)
