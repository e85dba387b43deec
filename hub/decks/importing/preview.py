"""What was understood of a file: its parts, its cards, and every guess and fault."""

from msgspec import Struct

from engine.cards import Kind
from hub.decks.card_rows import Row
from hub.decks.importing.import_options import Split
from hub.decks.look_files import BroughtLook
from hub.notes import Note


class Column(Struct, frozen=True):
    title: str
    """Its header, or its number."""
    sample: str
    meaning: str
    is_named: bool
    """Its header says the same."""


class Part(Struct, frozen=True):
    """A list, a sheet, or a folder of photos."""

    name: str
    kind: Kind | None
    """Of the cards that name none."""
    columns: list[Column] = []
    header: bool = False
    separator: str | None = None
    candidates: list[int] = []
    """If it is unclear which column holds the text: those that may."""
    is_skipped: bool = False
    """Until any choice is made for it."""
    splits: dict[Split, str] = {}
    """Those on offer, each with a text that it gives."""


class Entry(Struct, frozen=True):
    card: Row
    part: int
    row: int | None = None
    faults: list[Note] = []
    """With any, `card` is only a placeholder."""
    is_unnamed: bool = False
    """A photo whose file has a camera's name."""
    dealt: tuple[str, ...] = ()
    """The fields of `card` that the file left empty, and the hub has filled in."""


class Preview(Struct):
    parts: list[Part] = []
    entries: list[Entry] = []
    warnings: list[Note] = []
    faults: list[Note] = []
    """Those of no one card."""
    skipped: list[str] = []
    """The files in a zip or folder that give no card. A warning says why."""
    look: BroughtLook | None = None

    def all_faults(self) -> list[Note]:
        return [*self.faults, *(fault for entry in self.entries for fault in entry.faults)]
