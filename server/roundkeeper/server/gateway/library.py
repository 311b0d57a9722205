"""Requests about the library. The caller has checked that the asker is a GM or the host."""

import asyncio
from collections.abc import Callable

import msgspec
import structlog
from msgspec.structs import replace

from roundkeeper.events.engine.packs import Checker
from roundkeeper.events.model.definitions import Definition
from roundkeeper.events.model.limits import NAME_LENGTH, Name
from roundkeeper.events.model.packs import Pack, library_names
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.registry import system, system_ids
from roundkeeper.events.wire import library as wire
from roundkeeper.server.converting.importing import pack_from
from roundkeeper.server.gateway.decoding import TAGS
from roundkeeper.server.gateway.services import Services
from roundkeeper.server.gateway.uploads import Uploads, require_one
from roundkeeper.server.library import editing
from roundkeeper.server.library.browsing import info_of, no_such_pack
from roundkeeper.server.library.contents import Contents, name_of
from roundkeeper.server.library.describing import in_full
from roundkeeper.server.library.saving import rules_of, saved
from roundkeeper.server.library.shelf import Edit, folded

log = structlog.get_logger()


async def answer(
    services: Services, uploads: Uploads, table: Encounter | None, request: wire.LibraryRequest
) -> object:
    """`table` is the state of the table at which the asker is the GM, if there is one."""
    match request:
        case wire.ListPacks():
            packs = await services.browser.packs(request.rules)
            return wire.PackList(packs, may_write(services, request))
        case wire.SearchLibrary():
            return await services.browser.search(request)
        case wire.GetEntry():
            return await services.browser.entry(request)
        case wire.ExportPack():
            return await services.browser.export(request)
    require_writer(services, request)
    result = await _edit(services, uploads, table, request)
    log.info("library_changed", type=TAGS[type(request)], command=request.id)
    return result


def may_write(services: Services, request: wire.Keyed) -> bool:
    return bool(request.key) or services.settings.library_writers == "gm"


def require_writer(services: Services, request: wire.Keyed) -> None:
    if not may_write(services, request):
        raise Refusal("forbidden", "On this server only the host can change the library.")


async def _edit(
    services: Services, uploads: Uploads, table: Encounter | None, request: wire.LibraryEdit
) -> object:
    if isinstance(request, wire.ImportPack) and request.files:
        require_one(request.text, request.upload)
        with uploads.texts(request.upload, request.files) as texts:
            return await _import(services, texts, request)
    if isinstance(request, wire.ImportPack):
        with uploads.text(request.text, request.upload, request.name) as text:
            return await _import(services, lambda: [(request.name, text())], request)
    name = _own_name(request.pack)
    match request:
        case wire.CreatePack():
            rules = system(request.rules).id
            return await _add(services, Pack(rules=rules, name=name, text=request.text))
        case wire.EditPack():
            changes = {} if request.text is None else {"text": request.text}
            changes |= {"name": _own_name(request.name)} if request.name else {}
            return await _change(services, name, lambda p: replace(_found(p, name), **changes))
        case wire.DeletePack():
            if await services.library.current(name) is None:
                raise no_such_pack(name)
            await services.library.change(name, lambda _: None)
            await services.browser.forget_unlisted()
            return None
        case wire.SaveToPack():
            return await _save(services, name, table, request)
        case _:
            return await _edit_entry(services, name, request)


async def _edit_entry(
    services: Services, name: str, request: wire.PutEntry | wire.RenameEntry | wire.DeleteEntry
) -> wire.PackEntry | None:
    outcome: tuple[Pack, Definition | None]

    def edit(pack: Pack | None) -> Pack:
        nonlocal outcome
        outcome = _edited(services.browser.contents(_found(pack, name)), request)
        return outcome[0]

    def describe() -> wire.PackEntry | None:
        contents = services.browser.contents(outcome[0])
        entry = outcome[1] and contents.index.namesake(outcome[1])
        return in_full(contents, entry) if entry else None

    await services.library.change(name, edit)
    return await asyncio.to_thread(describe)


def _edited(
    contents: Contents, request: wire.PutEntry | wire.RenameEntry | wire.DeleteEntry
) -> tuple[Pack, Definition | None]:
    if isinstance(request, wire.PutEntry):
        new = editing.as_imported(request.definition)
        return editing.put(contents, new, request.version), new
    old = contents.entry(request.kind, request.entry)
    if isinstance(request, wire.DeleteEntry):
        return editing.deleted(contents, old, request.version), None
    new = editing.as_imported(replace(old, id=request.to, name=request.name or old.name))
    return editing.replaced(contents, old, new), new


async def _save(
    services: Services, name: str, table: Encounter | None, request: wire.SaveToPack
) -> wire.SavedEntries:
    source = await services.browser.contents_of(request.source) if request.source else table
    if source is None:
        raise Refusal("forbidden", "Only a table's GM can save from it. Join as the GM first.")
    done: list[Definition] = []
    clashes: list[Definition] = []

    def edit(pack: Pack | None) -> Pack:
        contents = services.browser.contents(pack or Pack(rules=rules_of(source), name=name))
        after, done[:], clashes[:] = saved(contents, source, request)
        return after

    info = await _change(services, name, edit)
    return wire.SavedEntries(info, tuple(map(name_of, done)), tuple(map(name_of, clashes)))


async def _import(
    services: Services, texts: Callable[[], list[tuple[str, str]]], request: wire.ImportPack
) -> wire.PackInfo:
    checker = Checker()
    pack, report = await services.read_in_thread(lambda: pack_from(texts(), request.rules, checker))
    file_name = request.files[0].name if request.files else request.name
    name = request.pack or pack.name.strip() or library_names(file_name)[-1][:NAME_LENGTH]
    pack = replace(pack, name=_own_name(name))
    info = await _add(services, pack, over=request.replace)
    (await asyncio.to_thread(services.browser.contents, pack)).checker = checker
    return replace(info, conversion=report)


async def _add(services: Services, new: Pack, *, over: bool = False) -> wire.PackInfo:
    def edit(old: Pack | None) -> Pack:
        if old is not None and old != new and not over:
            message = f'There is already a pack called "{old.name}".'
            if old.rules != new.rules:
                message += f" It is for {old.rules}, and this one is for {new.rules}."
                message += f" Replacing it would leave {old.rules} without it."
            raise Refusal("conflict", message)
        return new

    return await _change(services, new.name, edit)


async def _change(services: Services, name: str, edit: Edit) -> wire.PackInfo:
    listing = await services.library.change(name, edit)
    assert listing, "The edit gives a pack."
    return info_of(listing)


def _found(pack: Pack | None, name: str) -> Pack:
    if pack is None:
        raise no_such_pack(name)
    return pack


def _own_name(name: str) -> str:
    """A name that one of the library's own packs may have."""
    if folded(name) in system_ids():
        message = f'"{name}" is a built-in pack, which can only be read. Use another name.'
        raise Refusal("forbidden", message)
    try:
        return msgspec.convert(name.strip(), Name)
    except msgspec.ValidationError:
        raise Refusal("bad_request", "A pack needs a name, on one line.") from None
