"""Amending at the terminal: reading the change, and a draft that waits for the GM's choices."""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec.structs import asdict, replace

from roundkeeper.clients import Client
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.amending import AmendPreview, PreviewAmend
from roundkeeper.events.wire.commands import Amend, Command
from roundkeeper.events.wire.history import ViewAt
from roundkeeper.events.wire.queries import Steps
from roundkeeper.events.wire.views import View
from roundkeeper.server.cli.archives.archive import Archive
from roundkeeper.server.cli.drawing.amending import amendment_rows
from roundkeeper.server.cli.drawing.rows import Row
from roundkeeper.server.cli.table_commands.names import creature_named
from roundkeeper.server.cli.table_commands.words import Word
from roundkeeper.server.files.faults import refusing
from roundkeeper.server.files.scalars import whole_number
from roundkeeper.server.files.shapes import fit

CHOICES = ("skip", "force", "stop")
_USAGE = (
    "Type it as: amend 12 drop, amend 12 instead attack troll, amend 12 roll 17, "
    "or amend 12 before apply_effect orc prone"
)

ReadCommand = Callable[[str | None, list[Word], View, int], Awaitable[Command]]
"""Reads words as a command for a creature, at the table as it was just after a commit."""


def seq_in(words: list[Word], usage: str) -> int:
    """The number of a log line, which must be the first word."""
    seq = whole_number(words[0].text.lstrip("#")) if words else None
    if seq is None or seq < 1:
        raise Refusal("bad_request", usage)
    return seq


async def amend_from(words: list[Word], client: Client, read: ReadCommand) -> Amend:
    """Read the words that follow `amend`."""
    seq = seq_in(words, _USAGE)
    reason = " ".join(word.text for word in words if word.key == "reason")
    way, *rest = [word for word in words[1:] if word.key != "reason"] or [Word("")]
    with refusing("amend"):
        amend: Amend = fit({"seq": seq, "reason": reason}, Amend)
    match way.text.lower():
        case "drop" if not rest:
            return replace(amend, drop=True)
        case "roll" if rest:
            return await _with_roll(amend, rest, client)
        case "instead" if len(parts := _parts(rest)) == 1:
            return replace(amend, instead=(await _commands(seq, parts, client, read))[0])
        case "before" if parts := _parts(rest):
            return replace(amend, before=await _commands(seq, parts, client, read))
    raise Refusal("bad_request", _USAGE)


def _parts(words: list[Word]) -> list[list[Word]]:
    """Split words into commands, at each semicolon that ends a word."""
    parts: list[list[Word]] = [[]]
    for word in words:
        if word.text != ";":
            parts[-1].append(Word(word.text.removesuffix(";"), word.key))
        if word.text.endswith(";"):
            parts.append([])
    return [part for part in parts if part]


async def _commands(
    seq: int, parts: list[list[Word]], client: Client, read: ReadCommand
) -> tuple[Any, ...]:
    """Names and options are those of the moment before the step, and so is the usual actor."""
    lead = (await Archive.of(client).chain_of(seq, events=True))[0]
    view = await client.ask(ViewAt(lead.step - 1))
    commands = []
    for words in parts:
        who = lead.command.get("actor") or (view.turn.creature if view.turn else None)
        if len(words) > 1 and words[0].text.endswith(":"):
            who, words = creature_named(words[0].text[:-1], view), words[1:]
        commands.append(await read(who, words, view, lead.step - 1))
    return tuple(commands)


async def _with_roll(amend: Amend, words: list[Word], client: Client) -> Amend:
    """`index` may be left out if the step has only one roll, or only one outcome."""
    value = " ".join(word.text for word in words if not word.key)
    kind, field = ("outcome", "outcome") if whole_number(value) is None else ("roll", "total")
    fields: dict[str, Any] = {word.key: word.text for word in words if word.key}
    if "index" not in fields:
        found = [o for o in (await client.ask(Steps(seq=amend.seq))).overridable if o.kind == kind]
        if not found:
            raise Refusal("bad_request", f"That step has no {kind} to change.")
        if len(found) > 1:
            ways = " ".join(f"index={each.index} for “{each.text}”" for each in found)
            raise Refusal("bad_request", f"Say which {kind}: add {ways}")
        fields["index"] = found[0].index
    with refusing("amend"):
        changed: Amend = fit(
            fields | {"seq": amend.seq, "reason": amend.reason, field: value}, Amend
        )
    return changed


class Draft:
    """An amendment that has been previewed, with the choices made so far for its conflicts."""

    def __init__(self, client: Client, amend: Amend) -> None:
        self._client = client
        self._amend = amend
        self._choices: dict[str, Any] = {}
        self._preview: AmendPreview

    @property
    def command(self) -> Amend:
        return replace(self._amend, conflicts=self._choices) if self._choices else self._amend

    @property
    def undecided(self) -> list[int]:
        """The seqs of the conflicts that still need a choice."""
        return [each.seq for each in self._preview.conflicts if not each.chosen]

    async def preview(self) -> list[Row]:
        self._preview = await self._client.ask(PreviewAmend(**asdict(self.command)))
        return amendment_rows(self._amend.seq, self._preview)

    async def choose(self, choice: str, words: list[Word]) -> list[Row]:
        """Settle the conflict that the words name, or `all`, or else the first undecided one."""
        if [word.text for word in words] == ["all"]:
            seqs = self.undecided
        else:
            usage = f"Type it as: {choice} SEQ, or {choice} all"
            seqs = [seq_in(words, usage)] if words else self.undecided[:1]
        offered = {each.seq: each.choices for each in self._preview.conflicts}
        for seq in seqs:
            if seq not in offered and str(seq) not in self._choices:
                raise Refusal("bad_request", f"#{seq} is not one of the conflicts.")
            if choice not in offered.get(seq, CHOICES):
                raise Refusal("bad_request", f"For #{seq}, choose {' or '.join(offered[seq])}.")
        self._choices |= dict.fromkeys(map(str, seqs), choice)
        return await self.preview()
