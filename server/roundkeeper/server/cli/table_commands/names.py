"""Finds the creature, object or choice that a typed word names."""

from collections.abc import Iterable, Mapping

from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.views import View
from roundkeeper.server.cli.drawing.tracker import marks_of
from roundkeeper.server.files.scalars import key_of


def pick(word: str, names: Mapping[str, Iterable[str]], *, exactly: bool = False) -> str | None:
    """Return the id that a word stands for, given each id's other names.

    The word may be an id, a whole name or, unless `exactly`, the start of a name. A word that fits
    several ids is refused.
    """
    if word in names:
        return word
    if not (key := key_of(word)):
        return None
    keys = {id: [key_of(name) for name in (id, *others)] for id, others in names.items()}
    found = [id for id in keys if key in keys[id]]
    if not found and not exactly:
        found = [id for id in keys if any(name.startswith(key) for name in keys[id])]
    if len(found) > 1:
        raise Refusal("bad_request", f'"{word}" could be {" or ".join(found[:8])}.')
    return found[0] if found else None


def names_in(view: View) -> dict[str, list[str]]:
    marks = marks_of(view)
    names = {id: [thing.name] for id, thing in view.objects.items()}
    return names | {id: [creature.name, marks[id]] for id, creature in view.creatures.items()}


def creature_named(word: str, view: View, *, exactly: bool = False) -> str:
    """Return the id of a creature or object, given its id, name or map mark, or a start of one."""
    names = names_in(view)
    if (found := pick(word, names, exactly=exactly)) is None:
        message = f'There is no "{word}" here.{did_you_mean(word.lower(), names)}'
        raise Refusal("bad_target", message)
    return found
