"""Files that arrive in pieces, spooled to disk until a request uses them."""

import asyncio
import os
import secrets
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.library import JoinedFile
from roundkeeper.events.wire.uploads import UploadPiece, UploadStarted
from roundkeeper.server.files.text import text_of
from roundkeeper.server.settings import MIB, Limits

PER_CONNECTION = 4
_LARGEST_PIECE = 512 * 1024
_ENVELOPE = 400
"""The bytes of a frame that are left for all but a piece's data."""


@dataclass
class _Upload:
    file: BinaryIO
    size: int
    received: int = 0
    touched: float = field(default_factory=time.monotonic)


class UploadSpace:
    """The disk that all of a node's uploads share. Each takes its whole size when it starts."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._taken = 0

    def open(self, size: int) -> _Upload:
        most = min(self.limits.max_upload, self.limits.max_upload_space)
        if size > most:
            raise Refusal("too_large", f"A file may be at most {most:,} bytes long.")
        if self._taken and self._taken + _room_for(size) > self.limits.max_upload_space:
            raise Refusal("rate_limited", "The server is busy with other uploads. Try again soon.")
        try:
            # It has no name, so it is gone even if the process is killed.
            upload = _Upload(tempfile.TemporaryFile(), size)  # noqa: SIM115
        except OSError as error:
            raise _no_room(error) from None
        self._taken += _room_for(size)
        return upload

    def close(self, upload: _Upload) -> None:
        self._taken -= _room_for(upload.size)
        with suppress(OSError):  # On a full disk, closing fails to write what nobody wants.
            upload.file.close()


class Uploads:
    """One connection's uploads. The caller checks who may start one."""

    def __init__(self, space: UploadSpace) -> None:
        self._space = space
        self._waiting: dict[str, _Upload] = {}
        self._closed = False

    def start(self, size: int) -> UploadStarted:
        if len(self._waiting) >= PER_CONNECTION:
            message = f"A connection may have {PER_CONNECTION} uploads. Use or drop one first."
            raise Refusal("too_large", message)
        name = secrets.token_hex(8)
        self._waiting[name] = self._space.open(size)
        in_a_frame = (self._space.limits.max_frame - _ENVELOPE) // 4 * 3
        return UploadStarted(name, min(_LARGEST_PIECE, in_a_frame))

    async def add(self, piece: UploadPiece) -> None:
        with self._borrowed(piece.upload) as upload:
            if piece.offset != upload.received:
                raise Refusal("bad_request", f"The next piece begins at {upload.received}.")
            if upload.received + len(piece.data) > upload.size:
                raise Refusal("too_large", f"The upload was started as {upload.size:,} bytes.")
            try:
                await asyncio.to_thread(_write, upload.file, piece.offset, piece.data)
            except OSError as error:
                raise _no_room(error) from None
            upload.received += len(piece.data)

    @contextmanager
    def used(self, name: str) -> Iterator[BinaryIO]:
        """Lend a whole upload's file, and then drop it. After an error it stays for a retry."""
        with self._borrowed(name) as upload:
            if upload.received < upload.size:
                have = f"{upload.received:,} of its {upload.size:,} bytes"
                raise Refusal("bad_request", f"The upload has only {have}.")
            upload.file.seek(0)
            yield upload.file
        self.drop(name)

    @contextmanager
    def text(self, inline: str, upload: str, file_name: str) -> Iterator[Callable[[], str]]:
        """Lend a function that gives a request's file as text. Call it off the event loop."""
        require_one(inline, upload)
        if upload:
            with self.used(upload) as file:
                yield lambda: text_of(file.read(), file_name or "The file")
        else:
            yield lambda: inline

    @contextmanager
    def texts(
        self, upload: str, files: Sequence[JoinedFile]
    ) -> Iterator[Callable[[], list[tuple[str, str]]]]:
        """As `text`, for files that lie end to end. The function gives each name and text."""
        with self.used(upload) as file:
            if sum(each.size for each in files) != file.seek(0, os.SEEK_END):
                raise Refusal("bad_request", 'The sizes in "files" must add up to the upload\'s.')
            file.seek(0)
            yield lambda: [(e.name, text_of(file.read(e.size), e.name)) for e in files]

    def drop(self, name: str) -> None:
        if upload := self._waiting.pop(name, None):
            self._space.close(upload)

    def sweep(self, now: float) -> None:
        for name, upload in list(self._waiting.items()):
            if now - upload.touched > self._space.limits.upload_timeout:
                self.drop(name)

    def close(self) -> None:
        self._closed = True
        for name in list(self._waiting):
            self.drop(name)

    @contextmanager
    def _borrowed(self, name: str) -> Iterator[_Upload]:
        """Take an upload out of the list for a while, so that nothing closes it while in use."""
        upload = self._waiting.pop(name, None)
        if upload is None:
            cause = "An upload ends with its connection, or when it is left idle. Send it again."
            raise Refusal("not_found", f"There is no such upload. {cause}")
        try:
            yield upload
        finally:
            upload.touched = time.monotonic()
            self._waiting[name] = upload
            if self._closed:
                self.drop(name)


def require_one(inline: str, upload: str) -> None:
    if inline and upload:
        raise Refusal("bad_request", 'Give "text" or an "upload", not both.')


def _write(file: BinaryIO, offset: int, data: bytes) -> None:
    file.seek(offset)
    file.write(data)
    file.flush()


def _room_for(size: int) -> int:
    """A small upload counts as more, which bounds the number of open files too."""
    return max(size, MIB)


def _no_room(error: OSError) -> Refusal:
    return Refusal("too_large", f"The server cannot hold that file: {error.strerror}.")
