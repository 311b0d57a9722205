"""A value that does not fit its type: msgspec's complaint, as a refusal in plain words."""

import re

from roundkeeper.events.engine.faults import fault
from roundkeeper.events.model.refusal import Refusal

_KINDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_UNITS = {"str": "characters", "array": "entries", "object": "entries"}


def misfit(complaint: str, where: str = "") -> Refusal:
    """`where` is the path of the value that was read, if it is not the whole request."""
    cause, at, path = complaint.rpartition(" - at `")
    if not at:
        cause, path = complaint, ""
    path = (where + path.removeprefix("key` in `").strip("$`")).lstrip(".")[:240]
    code, predicate = "bad_request", _predicate(cause)
    if found := re.fullmatch(r"Expected `(\w+)` of length <= (\d+)", cause):
        limit = f"{int(found[2]):,} {_UNITS.get(found[1], 'entries')}"
        code, predicate = "too_large", f"is too long: the limit is {limit}"
    if path:
        return fault(path, f"it {predicate}.", code)
    return Refusal(code, f"The request {predicate}.")


def _predicate(cause: str) -> str:
    if found := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return f'needs "{found[1]}"'
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        return f'has no field called "{found[1][:80]}"'
    if found := re.fullmatch(r"Expected `([\w |]+)`, got `(\w+)`", cause):
        wanted = " or ".join(_KINDS.get(kind, kind) for kind in found[1].split(" | "))
        return f"must be {wanted}, not {_KINDS.get(found[2], found[2])}"
    if found := re.fullmatch(r"Expected `int` ([<>])= (-?\d+)", cause):
        return f"must be at {'most' if found[1] == '<' else 'least'} {int(found[2]):,}"
    if found := re.match(r"Expected `array` of (?:at most )?length (\d+)", cause):
        return f"must be a list of {found[1]}"
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", cause):
        return f"cannot be {found[1][:80]}"
    if cause.endswith("of length >= 1"):
        return "cannot be empty"
    if "matching regex" in cause:
        return "cannot hold a line break or a control character"
    return f"is not valid: {cause[:120]}"
