"""Names and ids, and what an entry's heading says about how often it may be used."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.naming import id_from, name_key, numbered
from roundkeeper.server.converting.formats.markup import cleaned
from roundkeeper.server.converting.stat_blocks import Entry, Kind

_BRACKETS = re.compile(r"\(([^()]*+)\)")
_RECHARGE = re.compile(r"recharges?(?: on(?: a)?)? ([2-6])(?: ?- ?6)?")
_REST = re.compile(r"recharges? after a (short or long|short|long) rest")
_USES = re.compile(
    r"([1-9]\d?) ?(?:/|per) ?(day|turn|round|short rest|long rest|short or long rest)"
)
_COST = re.compile(r"(?:costs? )?([1-9]) (?:legendary )?actions?")
_PER = {"turn": "turn", "round": "round", "short": "short_rest"}
_ORDER: tuple[Kind, ...] = ("action", "reaction", "legendary", "trait")


def label(name: str) -> str:
    """A name on one line, and no longer than a name may be."""
    return cleaned(name).replace("\n", " ")[: limits.NAME_LENGTH].strip()


def ability_id(name: str) -> str:
    """`Hunter's Mark` gives `hunters_mark`."""
    if not any(each.isalnum() for each in name):
        return "unnamed"
    return id_from(name.replace("'", "")).replace("-", "_")


def entry_of(kind: Kind, heading: str, text: str, *notes: str, is_bonus: bool = False) -> Entry:
    """An entry. `notes` are read as if they stood in brackets after its name."""
    line = cleaned(heading).replace("\n", " ")
    name = label(_BRACKETS.sub("", line)).rstrip(".: ") or "Unnamed"
    fields: dict[str, Any] = {"is_bonus": is_bonus}
    provisos = []
    for note in (*_BRACKETS.findall(line), *(cleaned(each).strip("()") for each in notes)):
        for part in filter(None, map(str.strip, re.split("[,;]", note))):
            if usage := _usage(part.lower()):
                fields |= usage
            else:
                provisos.append(part)
    return Entry(
        id=ability_id(name),
        name=name,
        kind=kind,
        text=cleaned(text),
        proviso=", ".join(dict.fromkeys(provisos)),
        heading="".join(filter(str.isprintable, heading[:200])) or name,
        **fields,
    )


def with_distinct_ids(entries: Iterable[Entry], reserved: Iterable[str] = ()) -> tuple[Entry, ...]:
    """The entries, no two with one id and none with a reserved one. Actions choose first."""
    settled = list(entries)
    taken = set(map(name_key, reserved))
    for index in sorted(range(len(settled)), key=lambda each: _ORDER.index(settled[each].kind)):
        entry = settled[index]
        key, number = entry.id, 1
        if name_key(key) in taken:
            key = f"{entry.id[:60]}_{entry.kind}"
        while name_key(key) in taken:
            key = numbered(entry.id, number := number + 1, "_")
        taken.add(name_key(key))
        settled[index] = replace(entry, id=key)
    return tuple(settled)


def _usage(note: str) -> dict[str, Any]:
    if found := _RECHARGE.fullmatch(note):
        return {"recharge": int(found[1])}
    if found := _REST.fullmatch(note):
        return {"uses": 1, "per": _PER.get(found[1].split()[0], "long_rest")}
    if found := _USES.fullmatch(note):
        return {"uses": int(found[1]), "per": _PER.get(found[2].split()[0], "long_rest")}
    if found := _COST.fullmatch(note):
        return {"cost": int(found[1])}
    return {"is_bonus": True} if note == "bonus action" else {}
