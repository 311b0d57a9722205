"""Actions and answers as they are typed. Each word finds its place by the form that was offered."""

import re
from collections.abc import Sequence
from typing import Any

from roundkeeper.events.model.declarations import Field
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.commands import Act, Answer
from roundkeeper.events.wire.queries import ActionOption
from roundkeeper.events.wire.views import PromptView, View
from roundkeeper.server.cli.table_commands.forms import Form, filled
from roundkeeper.server.cli.table_commands.names import creature_named, names_in, pick
from roundkeeper.server.cli.table_commands.words import Word, cell_in
from roundkeeper.server.files.faults import refusing
from roundkeeper.server.files.shapes import fit

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def act_from(actor: str, action: ActionOption, words: list[Word], view: View) -> Act:
    with refusing(action.id):
        arguments = _arguments(Act, action.arguments, words, view)
        return fit({"actor": actor, "action": action.id} | arguments, Act)


def answer_from(id: str, prompt: PromptView, words: list[Word], view: View) -> Answer | None:
    """A choice by its id, its number or its first letters; or the faces of real dice."""
    faces = " ".join(map(str, words)).replace(",", " ").split()
    first, choices = str(words[0]), {choice.id: choice for choice in prompt.choices}
    with refusing("answer"):
        if prompt.kind == "roll" and all(map(_NUMBER.fullmatch, faces)):
            return fit({"prompt": id, "faces": faces}, Answer)
        if first not in choices and _NUMBER.fullmatch(first):
            if not 1 <= int(first) <= len(choices):
                raise Refusal("bad_request", f"Choose from 1 to {len(choices)}.")
            first = prompt.choices[int(first) - 1].id
        if (choice := pick(first, {key: [c.label] for key, c in choices.items()})) is None:
            return None
        arguments = _arguments(Answer, choices[choice].arguments, words[1:], view)
        return fit({"prompt": id, "choice": choice} | arguments, Answer)


def _arguments(
    request: type, fields: Sequence[Field], words: list[Word], view: View
) -> dict[str, Any]:
    given = filled(Form(request), (word for word in words if word.key), view)
    left = [word.text for word in words if not word.key]
    while left:
        free = [field for field in fields if field.name not in given]
        kinds = {field.kind: field.name for field in reversed(free)}
        if "cell" in kinds and "number" not in kinds and cell_in(",".join(left[:2])):
            left[:2] = [",".join(left[:2])]
        word, prose = left.pop(0), kinds.get("trigger") or kinds.get("text")
        if "cell" in kinds and (cell := cell_in(word)):
            given[kinds["cell"]] = cell
        elif "number" in kinds and _NUMBER.fullmatch(word):
            given[kinds["number"]] = word
        elif "trigger" in kinds and word in ("moves", "approaches", "attacks"):
            given[kinds["trigger"]] = word
        elif offered := _offered(
            word, free, view, exactly=bool(prose) and _is_prose(left, free, view)
        ):
            given[offered[0]] = offered[1]
        elif prose:
            # Some actions take words in place of a target, and a slip must not be spent as those.
            if (
                "creature" in kinds
                and not left
                and (hint := did_you_mean(word.lower(), view.creatures))
            ):
                message = f'There is no "{word}" here.{hint} For plain words, type {prose}={word}.'
                raise Refusal("bad_target", message)
            given[prose], left = " ".join((word, *left)), []
        else:
            given |= _not_offered(word, free, view)
    for field in fields:
        if field.required and field.choices and not field.when and field.name not in given:
            ids = [choice.id for choice in field.choices]
            if len(ids) > 1:
                raise Refusal("bad_request", f"Name the {field.name} too: {', '.join(ids)}.")
            given[field.name] = ids[0]
    return given


def _offered(
    word: str, fields: list[Field], view: View, *, exactly: bool
) -> tuple[str, str] | None:
    """A whole name anywhere counts for more than the start of one."""
    others = names_in(view)
    for whole in (True, exactly):
        for field in fields:
            names = {p.id: [p.label, *others.get(p.id, ())] for p in field.choices}
            if field.kind == "creature":
                names = others | names  # One out of reach must not be taken for one in reach.
            if found := pick(word, names, exactly=whole):
                return field.name, found
    return None


def _is_prose(words: list[str], fields: list[Field], view: View) -> bool:
    """In a sentence, a word that starts like a name is not taken for it."""
    return not all(_offered(word, fields, view, exactly=False) for word in words)


def _not_offered(word: str, fields: list[Field], view: View) -> dict[str, str]:
    """The rules say best what is wrong with it, and the GM may be forcing it."""
    for field in fields:
        if field.kind == "creature" and field.required:
            return {field.name: creature_named(word, view)}
    for field in fields:
        if field.kind in ("choice", "action"):
            return {field.name: word}
    takes = f"It can take: {', '.join(f.name for f in fields)}." if fields else ""
    raise Refusal("bad_request", f'"{word}" fits nothing that this takes. {takes}'.strip())
