"""Requests about the library of packs that all of a server's tables share."""

from typing import Annotated, Literal

from msgspec import Meta

from roundkeeper.events.model.definitions import CreatureSpec, Definition
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Label, Name, Seq, Text
from roundkeeper.events.wire.access import Secret
from roundkeeper.events.wire.commands import Request
from roundkeeper.events.wire.converting import Conversion

EntryKind = Literal[
    "creature", "action", "spell", "reaction", "addon", "item", "condition", "trait", "pool"
]


class Keyed(Request, kw_only=True):
    key: Secret = ""
    """The host key. The GM's seat needs none."""


class ListPacks(Keyed, tag="list_packs"):
    """List the packs, or those for one rule system."""

    rules: Label = ""


class PackInfo(Frozen):
    name: str
    rules: str
    entries: int
    text: str = ""
    version: str = ""
    """The hash that a table would pin now. A built-in pack has none."""
    built_in: bool = False
    """Such a pack is named after its rule system's id, and can only be read."""
    conversion: Conversion | None = None
    """In the result of an import of other tools' files: what became of them."""


class PackList(Frozen):
    packs: tuple[PackInfo, ...]
    writable: bool
    """Whether the asker may change the library."""


class SearchLibrary(Keyed, tag="search_library"):
    """Find entries by the beginnings of their words, the best first. No `text` lists them all."""

    text: Annotated[str, Meta(max_length=200)] = ""
    rules: Label = ""
    kinds: Annotated[tuple[EntryKind, ...], Meta(max_length=20)] = ()
    pack: Label = ""
    offset: Seq = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 30


class EntryName(Frozen):
    kind: str
    entry: str
    """The definition's id."""
    name: str


class SearchHit(EntryName):
    pack: str
    rules: str
    summary: str


class SearchResult(Frozen):
    hits: tuple[SearchHit, ...]
    total: int


class GetEntry(Keyed, tag="get_entry"):
    """Fetch an entry with all that its stat block needs."""

    pack: Name
    kind: EntryKind
    entry: Name


class Description(EntryName):
    """A definition or a carried item, in generated words."""

    cost: str = ""
    text: str = ""
    manual: str = ""
    """The part of it that no rule carries out."""


class PackEntry(Frozen):
    pack: str
    rules: str
    definition: Definition
    version: str
    """Send it back with an edit, so that nobody else's edit is overwritten."""
    refers_to: tuple[Definition, ...] = ()
    """What it needs from its pack and from the rule system's own, the nearest first."""
    stat_block: CreatureSpec | None = None
    """For a creature: the whole of it, with its `like` and its items filled in."""
    used_by: tuple[EntryName, ...] = ()
    """The first 100 entries that name it."""
    descriptions: tuple[Description, ...] = ()
    """Of the entry, then its features and items, then the rest of what it names."""
    built_in: bool = False
    figures: dict[str, dict[str, int]] = {}
    """For a creature: the `defences`, `offence`, `spellcasting` and `senses` of its sheet."""


class CreatePack(Keyed, tag="create_pack"):
    """Make an empty pack."""

    pack: Name
    rules: Name
    text: Text = ""


class EditPack(Keyed, tag="edit_pack"):
    """Give a pack a new `name`, a new `text`, or both."""

    pack: Name
    name: Name | None = None
    text: Text | None = None


class DeletePack(Keyed, tag="delete_pack"):
    """Take a pack out of the library. Tables keep the versions that they have pinned."""

    pack: Name


class PutEntry(Keyed, tag="put_entry"):
    """Add an entry or, given the `version` that the edit began from, replace that one."""

    pack: Name
    definition: Definition
    version: Label = ""


class RenameEntry(Keyed, tag="rename_entry"):
    """Change an entry's id to `to`, also wherever its pack names it, and perhaps its `name`."""

    pack: Name
    kind: EntryKind
    entry: Name
    to: Name
    name: Name | None = None


class DeleteEntry(Keyed, tag="delete_entry"):
    """Delete an entry that no other needs. With `version`, only if it is still that one."""

    pack: Name
    kind: EntryKind
    entry: Name
    version: Label = ""


class SaveToPack(Keyed, tag="save_to_pack"):
    """Copy a creature, or a definition of some `kind`, from this GM's table into a pack.

    All that it refers to goes with it, and the pack is made if need be. `entry` is the id to give
    it. `on_clash` says what to do where the pack has a different entry of the same id. With
    `source`, the target is an entry of that pack instead, and no table is needed.
    """

    pack: Name
    target: Name
    kind: EntryKind | None = None
    entry: Name | None = None
    on_clash: Literal["refuse", "replace", "keep"] = "refuse"
    source: Label = ""


class SavedEntries(Frozen):
    pack: PackInfo
    saved: tuple[EntryName, ...]
    """The target first, and then what it refers to. What `keep` left alone is not here."""
    clashes: tuple[EntryName, ...] = ()


class JoinedFile(Frozen):
    """One of the files that lie end to end in an upload."""

    name: Annotated[str, Meta(max_length=255)]
    size: Seq
    """In bytes."""


class ImportPack(Keyed, tag="import_pack"):
    """Add a pack from a file's `text`, or from an `upload`. `name` is the file's name.

    It is called `pack`, or else as it says itself, or else after the file. `rules` is for a file
    that does not say. Without `replace`, a different pack of that name is a `conflict`.

    Files of 5e-database or Improved Initiative are converted, for `rules` or else for `srd5`.
    Several of them make one pack: upload them end to end, and list them in `files`.
    """

    text: str = ""
    upload: Label = ""
    name: Annotated[str, Meta(max_length=255)] = ""
    pack: Name | None = None
    rules: Label = ""
    replace: bool = False
    files: Annotated[tuple[JoinedFile, ...], Meta(max_length=500)] = ()


class ExportPack(Keyed, tag="export_pack"):
    """Fetch a pack's JSON file in pieces. Send each piece's `next` as `resume`, to the end."""

    pack: Name
    resume: Annotated[str, Meta(max_length=100)] | None = None


class PackPiece(Frozen):
    text: str
    file_name: str
    """A name that is safe to save it under."""
    done: int
    total: int
    next: str | None = None


LibraryQuery = ListPacks | SearchLibrary | GetEntry | ExportPack
LibraryEdit = (
    CreatePack
    | EditPack
    | DeletePack
    | PutEntry
    | RenameEntry
    | DeleteEntry
    | SaveToPack
    | ImportPack
)
LibraryRequest = LibraryQuery | LibraryEdit
