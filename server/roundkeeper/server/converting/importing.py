"""The files of an import: one pack of our own, or any number that are to be converted."""

from collections.abc import Sequence

from roundkeeper.events.engine.packs import Checker
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.converting import Conversion
from roundkeeper.server.converting.sources import is_foreign, read_source
from roundkeeper.server.files.text import LENGTH
from roundkeeper.server.library.importing import read_pack


def pack_from(
    files: Sequence[tuple[str, str]], rules: str, checker: Checker | None = None
) -> tuple[Pack, Conversion | None]:
    """`files` has each one's name and text. There is a report if they were converted."""
    if len(files) == 1 and not is_foreign(files[0][1]):
        return read_pack(files[0][1], files[0][0], rules, checker), None
    if sum(len(text) for _, text in files) > LENGTH:
        raise Refusal("too_large", f"Together the files are longer than {LENGTH:,} characters.")
    if not any(is_foreign(text) for _, text in files):
        message = "Import packs one at a time. Only other tools' files can be made into one pack."
        raise Refusal("bad_request", message)
    from roundkeeper.server.converting import packs  # The grammar is slow to load.

    sources = [read_source(text, name) for name, text in files]
    pack, report, *_ = packs.convert(sources, rules or packs.FIFTH_EDITION, checker)
    return pack, report
