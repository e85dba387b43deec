"""The subprocess that `hub.jobs` starts: one task in as a line of JSON, progress and a result out."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from engine.language import words
from engine.refusal import Refusal
from hub import limits
from hub.decks import photos
from hub.decks.bundles import OneFile
from hub.decks.export import export
from hub.decks.faults import BadDeck
from hub.decks.reading import read_deck
from hub.decks.rows import cards_of
from hub.decks.shelf import Shelf
from hub.errors import NotSaved
from hub.files import replacing
from hub.prints import PDF
from hub.settings import Wifi
from hub.store.folder import DataFolder
from hub.store.writer import NOT_SAVED

_Task = dict[str, Any]
_Result = dict[str, object]


def _say(report: _Result) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report, enc_hook=str) + b"\n")
    sys.stdout.buffer.flush()


def _write_pdf(task: _Task, data: bytes) -> Path:
    folder = Path(task["folder"])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / PDF).write_bytes(data)
    return folder


def _print(task: _Task, folder: DataFolder) -> _Result:
    from hub.network.qr import wifi_for_print
    from print.order import Order
    from print.preview import write_previews
    from print.shop import render

    _say({"progress": 0.02})
    deck = None if task["deck"] is None else cards_of(Shelf(folder).rows(task["deck"]))
    wifi = wifi_for_print(msgspec.convert(task["wifi"], Wifi | None))
    made = render(
        msgspec.convert(task["order"], Order), deck, folder.photos, wifi, lambda share: _say({"progress": 0.9 * share})
    )
    out = _write_pdf(task, made.data)
    write_previews(out / PDF, made.samples, out)
    return {"sheets": made.sheets, "pages": made.pages, "previews": made.samples}


def _paper(task: _Task, folder: DataFolder) -> _Result:
    from print.front_page import render_front_page

    _write_pdf(task, render_front_page(task, folder.photos))
    return {"pages": 1}


def _import(task: _Task, folder: DataFolder) -> _Result:
    shelf = Shelf(folder)
    beside = shelf.rows(task["deck"])
    deck = read_deck(
        Path(task["file"]), task["kind"], lambda _name, data: photos.keep(data, folder.photos), task["name"], beside
    )
    shelf.add(task["deck"], deck.rows)
    return {"added": len(deck.rows), "warnings": [note.sentence(words(task["lang"])) for note in deck.warnings[:50]]}


def _picture(task: _Task, folder: DataFolder) -> _Result:
    picture = photos.prepare(OneFile(Path(task["file"]), "").read("", limits.PHOTO_BYTES))
    Shelf(folder).set_picture(task["deck"], task["card"], photos.keep(picture, folder.photos))
    return {"added": 0, "warnings": []}


def _export(task: _Task, folder: DataFolder) -> _Result:
    shelf = Shelf(folder)
    with replacing(Path(task["file"])) as file:
        export(shelf.rows(task["deck"]), folder.photos, ".zip", file)
    return {"name": shelf.summary(task["deck"]).name.replace("/", "-")}


_TASKS: dict[str, Callable[[_Task, DataFolder], _Result]] = {
    "print": _print,
    "paper": _paper,
    "import": _import,
    "picture": _picture,
    "export": _export,
}


def main() -> None:
    task = msgspec.json.decode(sys.stdin.buffer.readline())
    try:
        _say(_TASKS[task["task"]](task, DataFolder(Path(task["data"]))))
    except BadDeck as bad:
        _say({"faults": bad.faults})
    except Refusal as refusal:
        _say({"refusal": refusal.message, "values": refusal.values, "code": refusal.code})
    except OSError:
        _say({"refusal": NOT_SAVED, "values": {}, "code": NotSaved.code})
