"""JSON Merge Patches (RFC 7396)."""

from typing import Any

from msgspec import Struct, to_builtins

Patch = dict[str, Any]
WHOLE = frozenset((int, str, bool, tuple, list, type(None)))
"""The types that a patch always replaces whole."""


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
        patch[key] = now if type(was) in WHOLE else change(was, now)
    for key in old:
        if key not in new:
            patch[key] = None
    return patch


def change(was: object, now: object) -> object:
    """What a patch holds for a value that differs: objects are merged, and the rest replaced."""
    if type(was) is dict and type(now) is dict:
        return difference(was, now)
    if isinstance(was, Struct) and isinstance(now, Struct):
        return difference(to_builtins(was), to_builtins(now))
    return now
