"""Going back over earlier steps: chains, take-backs, and changes that wait for the GM's yes."""

from contextlib import suppress

from msgspec.structs import replace

from roundkeeper.clients import Client
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.commands import Amend, Command, Correct, Settle, Undo
from roundkeeper.events.wire.history import PreviewCorrection
from roundkeeper.events.wire.queries import Overridable, Steps
from roundkeeper.server.cli.archives.archive import Archive
from roundkeeper.server.cli.drawing import records
from roundkeeper.server.cli.drawing.amending import gm_step_rows
from roundkeeper.server.cli.drawing.rows import GOOD, PLAIN, STRONG, Row
from roundkeeper.server.cli.table_commands.amending import CHOICES, Draft, seq_in
from roundkeeper.server.cli.table_commands.words import Word


class SecondThoughts:
    """Holds a previewed change until the next line, which confirms it, refines it or drops it."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._draft: Draft | None = None
        self._unconfirmed: Command | None = None
        """What `yes` sends, after the draft if there is one."""

    async def hear(self, verb: str, words: list[Word]) -> list[Row] | None:
        """The reply to a line about the waiting change. Any other line drops it and gives None."""
        draft, last = self._draft, self._unconfirmed
        # `force attack orc` is an action, and no choice.
        if draft and verb in CHOICES and (verb != "force" or all(map(_names_conflicts, words))):
            return await draft.choose(verb, words)
        agreed = verb in ("y", "yes")
        if agreed and draft and draft.undecided:
            raise Refusal("bad_request", f"First choose for the conflict at #{draft.undecided[0]}.")
        self._draft = self._unconfirmed = None
        if (draft or last) and agreed:
            for command in (draft.command if draft else None, last):
                if command:
                    await self._client.send(command)
            return []
        if (draft or last) and verb in ("n", "no"):
            return [[(PLAIN, "Nothing was changed.")]]
        return None

    async def chain(self, words: list[Word]) -> list[Row]:
        """The whole step that holds a line, and what this seat can do about it."""
        client, seq = self._client, seq_in(words, "Type it as: chain SEQ")
        chain = await Archive.of(client).chain_of(seq)
        rows = [row for entry in chain for row in records.entry_rows(entry)]
        if client.archived or client.role == "spectator":
            return rows
        if client.role == "player":
            return [*rows, [(GOOD, f"  flag {seq} TEXT asks the GM to look at it.")]]
        rolls: tuple[Overridable, ...] = ()
        with suppress(Refusal):  # A step that cannot be amended has no rolls to offer.
            rolls = (await client.ask(Steps(seq=seq))).overridable
        return rows + gm_step_rows(chain, rolls)

    async def amend(self, amend: Amend) -> list[Row]:
        draft = Draft(self._client, amend)
        rows = await draft.preview()
        self._draft = draft
        return rows

    async def correct(self, correct: Correct) -> list[Row]:
        preview = await self._client.ask(PreviewCorrection(correct.seq, correct.changes or None))
        rows = records.preview_rows(correct.seq, preview)
        if preview.changes:
            self._unconfirmed = replace(correct, changes=preview.changes)
            rows.append([(STRONG, "Type yes to make it.")])
        return rows

    async def settle(self, settle: Settle) -> list[Row]:
        """Granting a take-back first takes the action out of play, asking only about conflicts."""
        appeal = self._client.view.appeals.get(str(settle.appeal))
        if settle.granted and appeal and appeal.kind == "take_back" and not appeal.struck:
            reason = f"{appeal.seat} asked to take it back"
            if appeal.undoable:
                await self._client.send(Undo(only=appeal.seq, reason=reason))
            else:
                draft = Draft(self._client, Amend(seq=appeal.seq, drop=True, reason=reason))
                rows = await draft.preview()
                if draft.undecided:
                    self._draft, self._unconfirmed = draft, settle
                    return rows
                await self._client.send(draft.command)
        await self._client.send(settle)
        return []


def _names_conflicts(word: Word) -> bool:
    return word.text == "all" or word.text.lstrip("#").isdecimal()
