"""JSON Merge Patches (RFC 7396)."""

from typing import Any

from msgspec import Struct, to_builtins

Patch = dict[str, Any]


def apply_patch(target: Patch, patch: Patch) -> Patch:
    """A new document. `target` is left as it was, and shares what did not change."""
    result = dict(target)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            old = result.get(key)
            result[key] = apply_patch(old if isinstance(old, dict) else {}, value)
        else:
            result[key] = value
    return result


def difference(old: Patch, new: Patch) -> Patch:
    """The patch that turns `old` into `new`. A struct in either counts as its JSON form."""
    patch: Patch = {}
    for key, now in new.items():
        was = old.get(key)
        if now == was:
            continue
        if isinstance(was, Struct):
            was, now = to_builtins(was), to_builtins(now)
        patch[key] = difference(was, now) if type(was) is type(now) is dict else now
    for key in old:
        if key not in new:
            patch[key] = None
    return patch
