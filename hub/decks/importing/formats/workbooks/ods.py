"""LibreOffice's workbooks, which hold each cell's text as it is shown. A run of empty rows or cells is one element."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from hub import limits
from hub.decks.importing.formats import other_formats
from hub.decks.importing.formats.workbooks.facts import Facts
from hub.decks.importing.formats.workbooks.package import LOCKED, Package, attribute, local
from hub.decks.importing.sheets import MOST_COLUMNS, MOST_SHEETS, TOO_WIDE, Sheet, grid_of
from hub.notes import BadDeck, Note

_Events = Iterator[tuple[str, str, Element]]


def read(package: Package, notes: list[Note]) -> list[Sheet]:
    if b"spreadsheet" not in package.read("mimetype"):
        raise other_formats.document("OpenDocument")
    if package.xml("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
        raise BadDeck([LOCKED])
    events = _events(package)
    hidden = set()
    sheets = list[Sheet]()
    for event, tag, element in events:
        if (event, tag) == ("end", "style") and any(attribute(each, "display") == "false" for each in element):
            hidden.add(attribute(element, "name"))
        elif (event, tag) == ("start", "table") and attribute(element, "style-name") not in hidden:
            table = _Table(package)
            grid = grid_of(table.rows(events, notes))
            sheets.append(table.facts.sheet(grid, attribute(element, "name"), table.pictures))
            if len(sheets) == MOST_SHEETS:
                break
    return sheets


def _events(package: Package) -> _Events:
    """Each row is let go of once it has been read."""
    parents: list[Element] = []
    with package.open("content.xml", 8 * limits.SHEET_BYTES) as file:
        for event, element in iterparse(file, ("start", "end")):
            yield event, local(element.tag), element
            if event == "start":
                parents.append(element)
            elif local(parents.pop().tag) == "table-row":
                parents[-1].remove(element)


def _times(element: Element, name: str) -> int:
    return max(1, int(attribute(element, name) or 1))


def _is_hidden(element: Element) -> bool:
    return attribute(element, "visibility") in ("collapse", "filter")


def _words(element: Element) -> str:
    if local(element.tag) in ("s", "tab", "line-break"):
        return " "
    return (element.text or "") + "".join(_words(child) + (child.tail or "") for child in element)


class _Table:
    def __init__(self, package: Package) -> None:
        self._package = package
        self.facts = Facts()
        self.pictures: dict[int, Callable[[], bytes]] = {}

    def rows(self, events: _Events, notes: list[Note]) -> Iterator[tuple[int, list[str]]]:
        number, column = 1, 0
        for event, tag, row in events:
            if (event, tag) == ("end", "table"):
                return
            if (event, tag) == ("end", "table-column"):
                beyond = min(column + _times(row, "number-columns-repeated"), MOST_COLUMNS)
                self.facts.hidden_columns.update(range(column, beyond) if _is_hidden(row) else ())
                column = beyond
            if (event, tag) == ("end", "table-row"):
                cells = list(islice(chain.from_iterable(self._runs(row, number, notes)), MOST_COLUMNS))
                times = _times(row, "number-rows-repeated")
                for each in range(number, number + (times if "".join(cells).strip() else 1)):
                    if _is_hidden(row):
                        self.facts.hidden_rows.add(each)
                    yield each, cells
                number += times

    def _runs(self, row: Element, number: int, notes: list[Note]) -> list[list[str]]:
        runs, column = [], 0
        for cell in row:
            text = " ".join(map(_words, cell.iterfind("{*}p")))
            times = _times(cell, "number-columns-repeated")
            if formula := attribute(cell, "formula"):
                is_stored = bool(text or attribute(cell, "value-type") or len(cell))
                result = attribute(cell, "value") if is_stored else None
                self.facts.note_formula(number, min(column, MOST_COLUMNS), formula, result)
            if any(local(name) == "value-type" and value == "error" for name, value in cell.attrib.items()):
                self.facts.errors.add(number)
                text = ""
            if (image := cell.find(".//{*}image")) is not None:
                self.pictures.setdefault(number, partial(self._package.picture, attribute(image, "href")))
            if text and column + times > MOST_COLUMNS and TOO_WIDE not in notes:
                notes.append(TOO_WIDE)
            if text and (spanned := _times(cell, "number-rows-spanned")) > 1:
                self.facts.merges.append((number, number + spanned - 1, column, column))
            runs.append([text] * min(times, MOST_COLUMNS - column))
            column += times
        return runs
