"""The pictures of an Excel sheet, by row: those that lie over a cell, and those that are placed in one."""

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from hub.decks.importing.formats.workbooks.package import Package, attribute

_IN_CELL = re.compile(rb'<c r="[A-Z]{1,3}(\d{1,7})"[^<>]{0,80} vm="(\d{1,7})"')


def links(package: Package, part: str) -> dict[str, str]:
    """The files that one part of the package refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link.get("Id", ""): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/").lower()
        for link in package.xml(f"{folder}/_rels/{name}.rels")
    }


def placed_pictures(package: Package, sheet: str, xml: bytes) -> dict[int, Callable[[], bytes]]:
    found = [*_over_cells(package, sheet), *_in_cells(package, xml)]
    return {row: partial(package.picture, name) for row, name in reversed(found)}


def _over_cells(package: Package, sheet: str) -> Iterator[tuple[int, str]]:
    for drawing in sorted(
        {part for part in links(package, sheet).values() if re.search(r"drawings/[^/]+\.xml$", part)}
    ):
        files = links(package, drawing)
        for anchor in package.xml(drawing):
            top = anchor.findtext("{*}from/{*}row")
            image = anchor.find(".//{*}blip")
            if top is not None and image is not None:
                yield int(top) + 1, files.get(attribute(image, "embed"), "")


def _in_cells(package: Package, xml: bytes) -> Iterator[tuple[int, str]]:
    """A cell names its metadata, which names a rich value, which names a link to the file."""
    if not (cells := _IN_CELL.findall(xml)):
        return
    metadata = package.xml("xl/metadata.xml")
    listing = "xl/richData/richValueRel.xml"
    records = [int(each.get("v", 0)) for each in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc")]
    blocks = [int(each.get("i", 0)) for each in metadata.iterfind(".//{*}rvb")]
    values = [each.findtext("{*}v") or "" for each in package.xml("xl/richData/rdrichvalue.xml")]
    files = links(package, listing)
    names = [files.get(attribute(each, "id"), "") for each in package.xml(listing)]
    for row, record in cells:
        with suppress(IndexError, ValueError):
            yield int(row), names[int(values[blocks[records[int(record) - 1]]])]
