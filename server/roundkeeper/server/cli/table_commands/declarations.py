"""Reads a typed action or answer, matching its words to the fields that the server offered."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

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
_STEPS = ("boost", "slot")
"""Two bare numbers are a cell, and never these."""
_ADDONS = Field("addons", "choice", "Add-ons", many=True, own=True)
"""A form leaves this out when none can be bought. The rules then say why not."""
_Request = TypeVar("_Request", Act, Answer)


def act_from(actor: str, action: ActionOption, words: list[Word], view: View) -> Act:
    with refusing(action.id):
        fields = _variant_named(action, words).arguments
        return _request(Act, {"actor": actor, "action": action.id}, fields, words, view)


def spells_of(actions: Iterable[ActionOption]) -> dict[str, ActionOption]:
    """The abilities that are an `option` of another action, as spells may be, by their own ids."""
    variants = (each for action in actions for each in action.variants)
    return {each.given.option: each for each in variants if each.given and each.given.option}


def _variant_named(action: ActionOption, words: list[Word]) -> ActionOption:
    """The spell that the words name, whose form is not that of the others, or else the action."""
    spells = spells_of([action])
    named = [word for word in words if word.key.lower() == "option"]
    named += [word for word in words if not word.key]
    names = {id: [each.name] for id, each in spells.items()}
    with suppress(Refusal):
        for word in named[:1]:
            return spells.get(pick(word.text, names) or "", action)
    return action


def answer_from(id: str, prompt: PromptView, words: list[Word], view: View) -> Answer | None:
    """Read the faces of real dice, or a choice by its id, number or first letters; else None."""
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
        fields = choices[choice].arguments
        return _request(Answer, {"prompt": id, "choice": choice}, fields, words[1:], view)


def _request(
    kind: type[_Request],
    known: dict[str, str],
    fields: Sequence[Field],
    words: list[Word],
    view: View,
) -> _Request:
    """Build a request from typed arguments. Those typed as `name=value` are placed first."""
    replaced = {field.instead_of for field in fields if field.many}
    fields = [field for field in fields if field.name not in replaced]
    if any(word.key.lower() == _ADDONS.name for word in words):
        fields = [*fields, *[_ADDONS] * all(field.name != _ADDONS.name for field in fields)]
    # The request has no field for an action's own argument, and cannot tell a list's choices.
    special = {field.name: field for field in fields if field.own or field.many}
    keyed = [word for word in words if word.key]
    given = filled(Form(kind), (word for word in keyed if word.key.lower() not in special), view)
    for word in keyed:
        if field := special.get(word.key.lower()):
            given[field.name] = _value_for(field, word.text, view)
    _place_words([word.text for word in words if not word.key], fields, given, view)
    _fill_in_only_choices(fields, given)
    own = {f.name: given.pop(f.name) for f in fields if f.own and f.name in given}
    request = fit(known | given, kind)
    return replace(request, values=(request.values or {}) | own) if own else request


def _value_for(field: Field, text: str, view: View) -> Any:
    """The value of `name=text`, going by the kind of the field with that name."""
    if field.kind == "text":
        return text
    if field.kind == "cell":
        if cell := cell_in(text):
            return cell
        raise Refusal("bad_request", f"{field.name} must be a cell such as 3,4.")
    if field.kind == "number":
        if _NUMBER.fullmatch(text):
            return int(text)
        raise Refusal("bad_request", f"{field.name} must be a whole number.")
    ids = []
    for word in _parts_of(text) if field.many else [text]:
        offered = _offered(word, [field], view, exactly=False)
        ids.append(offered[1] if offered else _as_typed(word, field, view))
    return ids if field.many else ids[0]


def _parts_of(text: str) -> list[str]:
    return [part.strip() for part in text.strip("[]").split(",") if part.strip()]


def _place_words(
    left: list[str], fields: Sequence[Field], given: dict[str, Any], view: View
) -> None:
    """Put each word that has no `name=` into `given`, under the first free field that it fits."""

    def put(field: Field, value: object) -> None:
        given[field.name] = [*given.get(field.name, ()), value] if field.many else value

    def is_free(field: Field) -> bool:
        if field.name not in given or not field.many:
            return field.name not in given
        # An ability's list may grow with its boost, so the rules are left to count it.
        return bool(field.instead_of) or len(given[field.name]) != field.maximum

    while left:
        free = list(filter(is_free, fields))
        kinds = {field.kind: field for field in reversed(free)}
        takes_a_number = any(f.kind == "number" and not f.name.startswith(_STEPS) for f in free)
        if "cell" in kinds and not takes_a_number and cell_in(",".join(left[:2])):
            left[:2] = [",".join(left[:2])]
        if _is_list(left[0], free, view):
            left[:1] = _parts_of(left[0])
        word, prose = left.pop(0), kinds.get("trigger") or kinds.get("text")
        if "cell" in kinds and (cell := cell_in(word)):
            put(kinds["cell"], cell)
        elif "number" in kinds and _NUMBER.fullmatch(word):
            put(kinds["number"], int(word))
        elif "trigger" in kinds and word in ("moves", "approaches", "attacks"):
            put(kinds["trigger"], word)
        elif offered := _offered(
            word, free, view, exactly=bool(prose) and _is_prose(left, free, view)
        ):
            put(*offered)
        elif prose:
            # Some actions take words in place of a target. A misspelt name must not pass for them.
            if (
                "creature" in kinds
                and not left
                and (hint := did_you_mean(word.lower(), view.creatures))
            ):
                advice = f"For plain words, type {prose.name}={word}."
                raise Refusal("bad_target", f'There is no "{word}" here.{hint} {advice}')
            put(prose, " ".join((word, *left)))
            return
        else:
            field = _likeliest_field(word, free)
            put(field, _as_typed(word, field, view))


def _fill_in_only_choices(fields: Sequence[Field], given: dict[str, Any]) -> None:
    """A required field that was left out takes its only choice. With several, it is refused."""
    for field in fields:
        is_given = field.name in given or field.instead_of in given
        if field.required and field.choices and not field.when and not is_given:
            ids = [choice.id for choice in field.choices]
            if len(ids) > 1:
                raise Refusal("bad_request", f"Name the {field.name} too: {', '.join(ids)}.")
            given[field.name] = ids if field.many else ids[0]


def _offered(
    word: str, fields: list[Field], view: View, *, exactly: bool
) -> tuple[Field, str] | None:
    """The first field with a choice that the word names, and the id of that choice.

    Whole names are tried in every field before the starts of names are.
    """
    others = names_in(view)
    for whole in (True, exactly):
        for field in fields:
            names = {p.id: [p.label, *others.get(p.id, ())] for p in field.choices}
            if field.kind == "creature":
                names = others | names  # One out of reach must not be taken for one in reach.
            if found := pick(word, names, exactly=whole):
                return field, found
    return None


def _is_list(word: str, fields: list[Field], view: View) -> bool:
    """Whether a word such as `orc,troll` begins with a choice of a field that takes several."""
    lists = [field for field in fields if field.many]
    parts = _parts_of(word) if "," in word and not cell_in(word) else []
    return bool(parts and _offered(parts[0], lists, view, exactly=False))


def _is_prose(words: list[str], fields: list[Field], view: View) -> bool:
    """Whether the words are a sentence, in which the start of a name is just a word."""
    return not all(_offered(word, fields, view, exactly=False) for word in words)


def _likeliest_field(word: str, fields: list[Field]) -> Field:
    """Where to put a word that no field offers.

    It is sent anyway, because the rules say best what is wrong, and the GM may be forcing it.
    """
    creatures = [field for field in fields if field.kind == "creature" and field.required]
    choices = [field for field in fields if field.kind in ("choice", "action")]
    if creatures or choices:
        return (creatures or choices)[0]
    takes = f"It can take: {', '.join(f.name for f in fields)}." if fields else ""
    raise Refusal("bad_request", f'"{word}" fits nothing that this takes. {takes}'.strip())


def _as_typed(word: str, field: Field, view: View) -> str:
    return creature_named(word, view) if field.kind == "creature" else word
