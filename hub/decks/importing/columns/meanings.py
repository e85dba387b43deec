"""Which column holds what: as its owner says, by the header row, or by what the cells look like."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.cards import Kind
from engine.games import KINDS
from engine.kinds import CardKind
from engine.language import N_
from hub.decks.importing.columns.column_types import CLUTTER, LIST_MARK, STAMP, WORDS, kinds_named, look_of
from hub.decks.importing.columns.headers import first_full_row, header_row, known_count, row_naming
from hub.decks.importing.columns.names import has_a_name, spread_name
from hub.decks.importing.columns.vocabulary import (
    ASIDE,
    NAME,
    column_named,
    fold,
    kind_named,
    mark_named,
    remark_named,
    whole_number,
)
from hub.decks.importing.faults import KindNeeded
from hub.decks.importing.import_options import FIELDS, SKIP, Choice, ImportOptions, all_of, kind_listed
from hub.decks.importing.sheets import Grid, Sheet, column_of, width_of
from hub.notes import Note

_MARKS = ("value", "instruction")
_SALUTATION = "salutation"
_WHICH_TEXT = N_("Which column holds the cards' text? Choose one of these: {columns}")


class Columns(NamedTuple):
    meanings: list[str]
    header: list[str]
    body: Grid
    kind: Kind | None
    """Of the rows that name none."""
    candidates: Sequence[int] = ()
    """If it is unclear which column holds the text: those that may."""

    def title(self, at: int) -> str:
        return "".join(self.header[at : at + 1])[:60] or str(at + 1)

    def place(self, meaning: str) -> int | None:
        return self.meanings.index(meaning) if meaning in self.meanings else None


def find(
    sheet: Sheet,
    said: Kind | None,
    hinted: Kind | None,
    options: ImportOptions,
    choice: Choice,
    notes: list[Note],
    faults: list[Note],
) -> Columns:
    """`said` is a kind that someone has chosen, and `hinted` one that the file or sheet is named after."""
    header, body = _parted(sheet, options, choice, notes)
    guess = _Guess(Columns([], header, body, said), notes, faults)
    if choice.meanings is not None:
        guess.take_all(choice.meanings)
    else:
        guess.take_wished(options.columns)
        guess.by_header()
        guess.gather_the_name()
        guess.by_looks(said or hinted or options.usual)
    kind = guess.kind(hinted, options.usual)
    if choice.meanings is None:
        guess.find_the_text(kind)
        guess.complete_the_name()
    return Columns(guess.meanings(), header, body, kind, guess.check(is_chosen=choice.meanings is not None))


def _parted(sheet: Sheet, options: ImportOptions, choice: Choice, notes: list[Note]) -> tuple[list[str], Grid]:
    """The header, if there is one, and the rows below it."""
    grid, top = sheet.grid, first_full_row(sheet.grid)
    sure = 0 if sheet.is_headed else row_naming(grid, options.columns.values())
    at = header_row(grid) if sure is None else sure
    if choice.header is not None:
        at = (top if at is None else at) if choice.header else None
    if at is None:
        top *= grid[top][0] > grid[top - 1][0] + 1 and choice.header is None
        notes += [Note(N_("Skipped, as a title above the cards."), row=row) for row, _ in grid[:top]]
        return [], grid[top:]
    number, header = grid[at]
    known = [name for name in map(column_named, header) if name]
    # Two lists may have been joined, of which only the second has a header.
    above = [
        (row, cells)
        for row, cells in grid[:at]
        if len(cells) == len(header) > 1 and all(cells) and not known_count(cells)
    ]
    titles = [(row, cells) for row, cells in grid[:at] if (row, cells) not in above]
    is_plain = len(known) > 1 and len(titles) < 3
    skipped = (row for row, cells in titles if not is_plain or sum(map(bool, cells)) > 1)
    notes += [Note(N_("Skipped, as a title above the header."), row=row) for row in skipped]
    is_guessed = len(known) < 2 and "text" not in known and not (known and len(header) > 2)
    if above or (is_guessed and sure is None and choice.header is None):
        message = N_("“{cells}” was taken for a header, and not for a card.")
        notes.append(Note(message, {"cells": ", ".join(filter(None, header))[:80]}, number))
    # A header may come again on each page. One that names a kind begins a section.
    return header, above + [
        (row, cells) for row, cells in grid[at + 1 :] if cells != header or kind_named("".join(cells))
    ]


class _Guess:
    def __init__(self, table: Columns, notes: list[Note], faults: list[Note]) -> None:
        self._table = table
        self._notes = notes
        self._faults = faults
        self._cells = [column_of(table.body, at) for at in range(max(len(table.header), width_of(table.body)))]
        # Cells beyond the header are faults of their rows.
        self._named = [column_named(cell) for cell in table.header] or [None] * len(self._cells)
        self._taken: dict[int, str] = {}
        self._looks: dict[int, str] = {}
        self._kind_header: Kind | None = None
        self._is_text_wished = False
        self._first_name: int | None = None
        self._rest_of_name: dict[int, str] = {}

    def meanings(self) -> list[str]:
        return [self._taken.get(at, SKIP) for at in range(len(self._named))]

    def _at(self, meaning: str) -> int | None:
        return next((at for at, taken in self._taken.items() if taken == meaning), None)

    def _open(self) -> list[int]:
        return [at for at in range(len(self._named)) if at not in self._taken and self._cells[at]]

    def _take(self, at: int, meaning: str) -> None:
        if self._at(meaning) is None:
            self._taken[at] = meaning

    def take_all(self, meanings: list[str]) -> None:
        valid = {*FIELDS, *map(all_of, KINDS)}
        self._taken = {at: meaning for at, meaning in enumerate(meanings[: len(self._named)]) if meaning in valid}

    def take_wished(self, wished: Mapping[str, str]) -> None:
        titles = [fold(cell) for cell in self._table.header]
        for field, title in wished.items():
            if fold(title) and fold(title) in titles:
                self._taken[titles.index(fold(title))] = field
            elif 0 < (whole_number(title) or 0) <= len(self._named):
                self._taken[(whole_number(title) or 0) - 1] = field
            else:
                message = N_("There is no column “{name}”. Choose from: {columns}")
                self._faults.append(
                    Note(message, {"name": title[:60], "columns": self._listed(range(len(self._named)))})
                )
        self._is_text_wished = "text" in wished

    def _listed(self, columns: Collection[int]) -> str:
        return ", ".join(f"“{self._table.title(at)}”" for at in columns)

    def by_header(self) -> None:
        header = self._table.header
        for at, name in enumerate(self._named):
            if at in self._taken or name not in FIELDS or self._is_something_else(at, name):
                continue
            if (first := self._at(name)) is not None and fold(header[first]) == fold(header[at]):
                self._faults.append(Note(N_("This column is there twice. Remove one."), column=header[at]))
            self._take(at, name)
        lists = {at: kind for at in self._open() if header and not self._named[at] and (kind := kind_named(header[at]))}
        if len(set(lists.values())) > 1 and self._at("text") is None and not self._is_a_form():
            self._taken |= {at: all_of(kind) for at, kind in lists.items()}
        elif lists:
            at = max(lists, key=lambda at: not has_a_name(KINDS[lists[at]]))
            self._kind_header = lists[at]
            self._named[at] = NAME if has_a_name(KINDS[lists[at]]) and not self._is_a_form() else "text"
            if self._named[at] == "text":
                self._take(at, "text")

    def gather_the_name(self) -> None:
        """The first name stands for the whole until the text is found. Mr and Mrs are no part of it."""
        titles = {at: self._table.header[at] for at in self._open() if self._table.header}
        for at in titles:
            words = {word for cell in self._cells[at] for word in cell.split() if fold(word)}
            if len(titles) > 1 and set(map(remark_named, words)) == {"salutation"}:
                self._named[at] = _SALUTATION
        name = spread_name(titles)
        if name is None or self._is_text_wished:
            return
        self._first_name = name.first
        self._named[name.first] = NAME
        for part, meaning in ((name.middle, "text"), (name.last, "surname"), (name.whole, SKIP)):
            if part is not None:
                self._named[part] = ASIDE
                self._rest_of_name[part] = meaning

    def complete_the_name(self) -> None:
        meaning = None if self._first_name is None else self._taken.get(self._first_name)
        if meaning in ("text", "detail"):
            parts = {at: part for at, part in self._rest_of_name.items() if part != SKIP}
            self._taken |= parts if meaning == "text" else dict.fromkeys(parts, "detail")

    def _is_something_else(self, at: int, name: str) -> bool:
        """Other lists have columns called Type and Image too."""
        cells = self._cells[at]
        if name == "kind":
            return fold(self._table.header[at]) != "kind" and not kinds_named(cells)
        return name == "picture" and bool(cells) and look_of(cells) == CLUTTER

    def _is_a_form(self) -> bool:
        return any(look_of(cells) == STAMP and "@" not in cells[0] for cells in self._cells if cells)

    def by_looks(self, kind: Kind | None) -> None:
        unknown = [at for at in self._open() if not self._named[at]]
        if sum(map(bool, self._cells)) == 1:
            self._looks = dict.fromkeys(unknown, WORDS)
            return
        by_row = next((self._cells[at] for at in unknown if look_of(self._cells[at]) == "kind"), [])
        kinds = kinds_named(by_row) or ([kind] if kind else [])
        self._looks = {at: look_of(self._cells[at], kinds) for at in unknown}
        for at, look in self._looks.items():
            # Beside a named text, a column of noughts and ones is no more likely to be values than anything else.
            if look in FIELDS and not (look == "value" and self._table.header and set(self._cells[at]) <= {"0", "1"}):
                self._take(at, look)

    def kind(self, hinted: Kind | None, usual: Kind | None) -> Kind | None:
        kind = self._table.kind or self._kind_header or hinted
        if kind or self._at("kind") is not None or any(map(kind_listed, self._taken.values())):
            return kind or usual
        kind = self._kind_by_fields() or usual
        if kind is None:
            raise KindNeeded
        return kind

    def _kind_by_fields(self) -> Kind | None:
        """The one kind whose fields explain most of the values and instructions."""
        cells = [(name, cell) for at, name in self._taken.items() if name in _MARKS for cell in self._cells[at][:200]]

        def fit(kind: CardKind) -> tuple[int, int]:
            mine = [(field, cell) for name, cell in cells if (field := kind.field(name))]
            return sum(mark_named(field, cell) is not None for field, cell in mine), len(mine)

        fits = {kind.id: fit(kind) for kind in KINDS.values()}
        best = [kind for kind in fits if fits[kind] == max(fits.values())]
        return best[0] if len(best) == 1 else None

    def find_the_text(self, kind: Kind | None) -> None:
        """A name with one more column of words is a name and a detail. In a form, the name is that of whoever answered."""
        if self._is_text_wished or any(map(kind_listed, self._taken.values())):
            return
        by_row, text = self._at("kind"), self._at("text")
        kinds = (by_row is not None and kinds_named(self._cells[by_row])) or {kind or ""} & KINDS.keys()
        pairs = all(has_a_name(KINDS[each]) for each in kinds) and not self._is_a_form()
        names = [at for at in self._open() if self._named[at] == NAME]
        if all(KINDS[each].detail_label for each in kinds):
            # These cards are about people, so a first name counts before a title.
            names.sort(key=lambda at: at != self._first_name)
        words = [at for at in self._open() if self._looks.get(at) == WORDS]
        if text is not None:
            if names and pairs and self._at("detail") is None:
                self._taken |= {names[0]: "text", text: "detail"}
        elif names and (pairs or not (words or self._at("detail") is not None)):
            self._taken[names[0]] = "text"
            spare = (at for at in self._open() if at not in self._rest_of_name and self._named[at] != _SALUTATION)
            others = [at for at in spare if look_of(self._cells[at]) == WORDS]
            if pairs:
                self._guess_detail(names[1:] + words or (others if len(self._named) == 2 else []))
        elif not names and (len(words) == 1 or (pairs and len(words) == 2)):
            self._taken[words[0]] = "text"
            if self._table.header and len(self._named) > 1:
                self._notes.append(Note(N_("Taken for the cards' text."), column=self._table.title(words[0])))
            numbers = [
                at
                for at in self._open()
                if at > words[0] and not self._table.header and self._cells[at][0][0].isdecimal()
            ]
            self._guess_detail(words[1:] or (numbers if pairs else []))
        elif not names and not words and (detail := self._at("detail")) is not None:
            self._taken[detail] = "text"

    def _guess_detail(self, columns: list[int]) -> None:
        if len(columns) == 1 and self._at("detail") is None:
            self._taken[columns[0]] = "detail"
            self._notes.append(
                Note(N_("Taken for the smaller line under the name."), column=self._table.title(columns[0]))
            )

    def check(self, is_chosen: bool) -> list[int]:
        """Says what was skipped, or asks for the text. Returns the columns that it asks about."""
        if self._at("text") is not None or any(map(kind_listed, self._taken.values())):
            message = N_("Not a column that a deck has, so it was skipped.")
            skipped = [
                at for at in self._open() if self._table.header or not all(map(LIST_MARK.fullmatch, self._cells[at]))
            ]
            self._notes += [Note(message, column=self._table.title(at)) for at in skipped if not is_chosen]
            return []
        offered = [at for at in self._open() if look_of(self._cells[at]) == WORDS] or self._open()
        if offered:
            self._faults.append(Note(_WHICH_TEXT, {"columns": self._listed(offered)}))
        elif self._table.body:
            self._faults.append(
                Note(N_("No column is called “text”. Give that name to the one with the cards' words."))
            )
        return offered
