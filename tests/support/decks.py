"""Decks as files, and reading them."""

import csv
import io
import tempfile
import zipfile
from itertools import zip_longest
from pathlib import Path
from urllib.parse import quote

import openpyxl

from engine.language import words
from hub.decks.importing.examining import examine, squares, whole_deck
from hub.decks.importing.import_options import ImportOptions
from tests.support.hub import ROOT

SAMPLES = ROOT / "tests/fixtures/decks"


def read_deck(path, kind, keep):
    return whole_deck(examine(path, ImportOptions(kind), squares(keep)))


def read(data, kind=None, name="deck.csv", keep=lambda name, _: name):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_deck(Path(folder, name), kind, keep)


def as_csv(table, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(table)
    return text.getvalue()


def as_zip(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def as_xlsx(*sheets, titles=()):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for table, title in zip_longest(sheets, titles):
        sheet = book.create_sheet(title)
        for row in table:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def texts(data, kind=None, **more):
    return [row.text for row in read(data, kind, **more).rows]


def said(deck):
    """Its warnings, as one text."""
    return "\n".join(note.sentence(words("en")) for note in deck.warnings)


def new_deck(device, name="Family", **more):
    """Its address."""
    status, body = device.post("/api/decks", {"name": name, **more})
    assert status == 201, body
    return f"/api/decks/{body['id']}"


def id_of(deck):
    return int(deck.rpartition("/")[2])


def link_to(deck, maker, role="adder"):
    """Its path."""
    link = maker.get(deck)[1]["links"][role]
    return link[link.index("/decks") :]


def listed(device, deck):
    """The cards' texts, oldest first."""
    return [card["text"] for card in reversed(device.get(deck)[1]["cards"])]


def compared(device, deck, *files, usual="person"):
    """As the page does: each (name, bytes) becomes a draft. Gives the body of its "Add", and each file's verdicts."""
    drafts = []
    for name, data in files:
        status, draft = device.post(f"{deck}/drafts?usual={usual}&name={quote(name)}", data)
        assert status == 201, draft
        drafts.append({"id": draft["id"], "skip": [], "as_new": []})
    verdicts = device.post(f"{deck}/comparison", {"drafts": drafts})[1]["drafts"]
    revs = {each["was"]["id"]: each["was"]["rev"] for file in verdicts for each in file if each["state"] == "changed"}
    return {"drafts": drafts, "update": True, "revs": revs}, verdicts


def update(device, deck, *files, token="", usual="person"):
    """Upload and add by the page's defaults. Gives the hub's answer."""
    status, answer = device.post(f"{deck}/imports?id={token}", compared(device, deck, *files, usual=usual)[0])
    assert status == 201, answer
    return answer


def with_empty_rows(workbook, count, after=""):
    """As a sheet is saved whose rows were given a height or a colour all the way down. They begin at row 100."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    name = max(name for name in files if name.startswith("xl/worksheets/sheet"))
    rows = "".join(f'<row r="{n}" ht="20" customHeight="1"><c r="A{n}" s="0"/></row>' for n in range(100, 100 + count))
    xml = files[name].decode()
    before, mark, rest = xml.partition('<row r="1048576"' if '<row r="1048576"' in xml else "</sheetData>")
    return as_zip(files | {name: (before + rows + mark + rest).replace("</sheetData>", f"</sheetData>{after}")})
