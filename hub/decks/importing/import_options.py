"""What the owner of a file says about it, to settle what the reader would have to guess."""

from typing import Literal

from msgspec import Struct

from engine.cards import Kind

FIELDS = ("text", "detail", "kind", "value", "instruction", "picture", "count", "surname")
"""What a column can hold. A column may also be skipped, or hold the texts of one kind."""
EXPORTED = ("kind", "text", "value", "instruction", "picture", "count")
"""The header of the hub's own exports."""
Split = Literal["none", "detail", "sender"]
"""What a dash or a colon in a text stands for: nothing, the start of the smaller line, or the end of a chat's sender."""
SKIP = "skip"
_ALL = "all "


def all_of(kind: Kind) -> str:
    """The meaning of a column that is a list by itself."""
    return _ALL + kind


def kind_listed(meaning: str) -> Kind | None:
    return meaning.removeprefix(_ALL) if meaning.startswith(_ALL) else None


class Choice(Struct, frozen=True):
    """About one sheet, or one folder of photos. What is None is left to the reader."""

    kind: Kind | None = None
    header: bool | None = None
    separator: str | None = None
    meanings: list[str] | None = None
    """For each column."""
    split: Split | None = None


class ImportOptions(Struct, frozen=True):
    kind: Kind | None = None
    """What the cards are, unless the file has several kinds and says which is which."""
    usual: Kind | None = None
    """What they are if nothing tells."""
    columns: dict[str, str] = {}
    """For some fields, a header or a column's number."""
    parts: dict[str, Choice] = {}
    """By the part's name."""
    otherwise: Choice = Choice()
    """For each part that `parts` does not name."""
