"""The server's library, and uploads, for the GM's seat and for the host."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, BinaryIO, Literal

from roundkeeper.clients.channel import Channel
from roundkeeper.clients.decoding import typed
from roundkeeper.events.model.definitions import Definition
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire import library as wire
from roundkeeper.events.wire import scenes
from roundkeeper.events.wire.library import EntryKind, PackEntry, PackInfo
from roundkeeper.events.wire.scenes import ReadSceneResult, SceneInfo, SceneRequest
from roundkeeper.events.wire.uploads import (
    DropUpload,
    StartUpload,
    StoredPicture,
    StorePicture,
    UploadPiece,
    UploadStarted,
)

Progress = Callable[[int, int], None]
"""Called with the work done and the total."""

_PIECES_AHEAD = 4


async def upload(
    channel: Channel, key: str, file: bytes | BinaryIO, progress: Progress | None
) -> str:
    """Send a file from where it stands to its end, and give the upload's id."""
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    if not source.seekable():
        source = io.BytesIO(source.read())
    start = source.tell()
    size = source.seek(0, io.SEEK_END) - start
    source.seek(start)
    started = typed((await channel.request(StartUpload(size, key))).result, UploadStarted)
    step = started.piece_size
    try:
        for first in range(0, size, step * _PIECES_AHEAD):
            end = min(first + step * _PIECES_AHEAD, size)
            pieces = [
                UploadPiece(started.upload, offset, source.read(min(step, end - offset)))
                for offset in range(first, end, step)
            ]
            await asyncio.gather(*(channel.request(each, resend=False) for each in pieces))
            if progress:
                progress(end, size)
    except BaseException:
        await _drop(channel, started.upload)
        raise
    return started.upload


async def store_picture(
    channel: Channel, key: str, file: bytes | BinaryIO, portrait: bool, progress: Progress | None
) -> StoredPicture:
    async with _uploaded(channel, key, file, progress) as sent:
        stored = await channel.request(StorePicture(sent, portrait), resend=False)
    return typed(stored.result, StoredPicture)


@asynccontextmanager
async def _uploaded(
    channel: Channel, key: str, file: bytes | BinaryIO, progress: Progress | None
) -> AsyncIterator[str]:
    """Lend an upload to one request. The server keeps it after a refusal, so it is dropped then."""
    sent = await upload(channel, key, file, progress)
    try:
        yield sent
    except Refusal:
        await _drop(channel, sent)
        raise


async def _drop(channel: Channel, upload: str) -> None:
    if channel.online:
        with suppress(Refusal):
            await channel.request(DropUpload(upload), resend=False)


class Library:
    """A server's packs and scenes. It is `Client.library` and `Host.library`.

    An edit is not resent after a lost connection: it is refused as `unavailable`.
    """

    def __init__(self, channel: Channel, key: str = "") -> None:
        self._channel = channel
        self._key = key

    async def packs(self, rules: str = "") -> tuple[PackInfo, ...]:
        return typed(await self._ask(wire.ListPacks, rules=rules), wire.PackList).packs

    async def search(
        self,
        text: str = "",
        *,
        rules: str = "",
        kinds: Sequence[EntryKind] = (),
        pack: str = "",
        offset: int = 0,
        limit: int = 30,
    ) -> wire.SearchResult:
        found = await self._ask(
            wire.SearchLibrary, text, rules, tuple(kinds), pack, offset=offset, limit=limit
        )
        return typed(found, wire.SearchResult)

    async def get(self, pack: str, kind: EntryKind, entry: str) -> PackEntry:
        return typed(await self._ask(wire.GetEntry, pack, kind, entry), PackEntry)

    async def create_pack(self, pack: str, rules: str, text: str = "") -> PackInfo:
        return typed(await self._ask(wire.CreatePack, pack, rules, text), PackInfo)

    async def edit_pack(
        self, pack: str, *, name: str | None = None, text: str | None = None
    ) -> PackInfo:
        return typed(await self._ask(wire.EditPack, pack, name, text), PackInfo)

    async def delete_pack(self, pack: str) -> None:
        await self._ask(wire.DeletePack, pack)

    async def put(self, pack: str, definition: Definition, version: str = "") -> PackEntry:
        """Add an entry, or replace the one whose `version` this is."""
        return typed(await self._ask(wire.PutEntry, pack, definition, version), PackEntry)

    async def rename(
        self, pack: str, kind: EntryKind, entry: str, to: str, *, name: str | None = None
    ) -> PackEntry:
        return typed(await self._ask(wire.RenameEntry, pack, kind, entry, to, name), PackEntry)

    async def delete(self, pack: str, kind: EntryKind, entry: str, version: str = "") -> None:
        await self._ask(wire.DeleteEntry, pack, kind, entry, version)

    async def save(
        self,
        pack: str,
        target: str,
        *,
        kind: EntryKind | None = None,
        entry: str | None = None,
        on_clash: Literal["refuse", "replace", "keep"] = "refuse",
        source: str = "",
    ) -> wire.SavedEntries:
        """Copy a creature, or a definition of some `kind`, into a pack.

        It comes from the GM's table, or from the pack `source`.
        """
        saved = await self._ask(wire.SaveToPack, pack, target, kind, entry, on_clash, source)
        return typed(saved, wire.SavedEntries)

    async def import_pack(
        self,
        file: bytes | BinaryIO,
        name: str = "",
        *,
        pack: str | None = None,
        rules: str = "",
        replace: bool = False,
        progress: Progress | None = None,
    ) -> PackInfo:
        """Add a pack from a file. `name` is the file's name, and `pack` what to call the pack."""
        async with _uploaded(self._channel, self._key, file, progress) as sent:
            made = await self._ask(wire.ImportPack, "", sent, name, pack, rules, replace)
        return typed(made, PackInfo)

    async def convert(
        self,
        files: Mapping[str, bytes],
        *,
        pack: str | None = None,
        rules: str = "",
        replace: bool = False,
        progress: Progress | None = None,
    ) -> PackInfo:
        """Add one pack from other tools' files, given by their names. See its `conversion`."""
        joined = tuple(wire.JoinedFile(name, len(data)) for name, data in files.items())
        async with _uploaded(self._channel, self._key, b"".join(files.values()), progress) as sent:
            made = await self._ask(wire.ImportPack, "", sent, "", pack, rules, replace, joined)
        return typed(made, PackInfo)

    async def export_pack(self, pack: str, progress: Progress | None = None) -> AsyncIterator[str]:
        """The text of a pack's JSON file, in pieces."""
        resume = None
        while True:
            piece = typed(await self._ask(wire.ExportPack, pack, resume), wire.PackPiece)
            yield piece.text
            if progress:
                progress(piece.done, piece.total)
            if (resume := piece.next) is None:
                return

    async def store_picture(self, file: bytes | BinaryIO) -> StoredPicture:
        """Store a picture as it is, so that a pack or a scene that is sent next can name it."""
        return await store_picture(self._channel, self._key, file, False, None)

    async def scenes(self, rules: str = "") -> tuple[SceneInfo, ...]:
        return typed(await self._ask(scenes.ListScenes, rules), scenes.SceneList).scenes

    async def read_scene(
        self,
        file: bytes | BinaryIO,
        name: str,
        *,
        rules: str = "",
        files: Mapping[str, str] | None = None,
        progress: Progress | None = None,
    ) -> ReadSceneResult:
        """Have the server read an encounter, a map or an exported scene. `name` is the file's."""
        async with _uploaded(self._channel, self._key, file, progress) as sent:
            read = await self._ask(scenes.ReadScene, name, "", sent, rules, dict(files or {}))
        return typed(read, ReadSceneResult)

    async def save_scene(self, name: str, *, scene: str = "", replace: bool = False) -> SceneInfo:
        """Keep a scene that has been read, or else the GM's table as it is now."""
        return typed(await self._ask(scenes.SaveScene, name, scene, replace), SceneInfo)

    async def delete_scene(self, name: str) -> None:
        await self._ask(scenes.DeleteScene, name)

    async def export_scene(
        self, scene: str, progress: Progress | None = None
    ) -> AsyncIterator[bytes]:
        """The bytes of a tar archive of a scene and its pictures, in pieces."""
        resume = None
        while True:
            piece = typed(await self._ask(scenes.ExportScene, scene, resume), scenes.ScenePiece)
            yield piece.data
            if progress:
                progress(piece.done, piece.total)
            if (resume := piece.next) is None:
                return

    async def _ask(
        self, kind: type[wire.LibraryRequest | SceneRequest], *values: Any, **fields: Any
    ) -> Any:
        request = kind(*values, **fields, key=self._key)
        resend = isinstance(request, wire.LibraryQuery | scenes.ListScenes | scenes.ExportScene)
        return (await self._channel.request(request, resend=resend)).result
