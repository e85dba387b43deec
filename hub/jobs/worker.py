"""The subprocess that the queue starts: one job in, progress and a result out. It imports only what that job needs."""

import sys
from pathlib import Path

import msgspec

from engine.games import find_game
from engine.paper import Paper
from engine.refusal import Refusal
from engine.storage import thaw
from hub import limits
from hub.decks.faults import BadDeck, Note
from hub.errors import NOT_SAVED, NotSaved
from hub.files import replacing
from hub.jobs import tasks
from hub.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.store.rows import cards_of

_MOST_WARNINGS = 50


def main() -> None:
    job = msgspec.json.decode(sys.stdin.buffer.readline(), type=tasks.Job)
    try:
        _say(_do(job.task, DataFolder(Path(job.data)), Path(job.path)))
    except BadDeck as bad:
        _say(tasks.Faulty(bad.faults))
    except Refusal as refusal:
        _say(tasks.Refused(refusal.code, Note.of(refusal)))
    except OSError:
        _say(tasks.Refused(NotSaved.code, Note(NOT_SAVED)))


def _say(reply: tasks.Reply) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def _do(task: tasks.AnyTask, data: DataFolder, path: Path) -> tasks.Result:
    match task:
        case tasks.PrintOrder():
            return _print_order(task, data, path)
        case tasks.PrintPaper():
            return _print_paper(task, data, path)
        case tasks.ImportCards():
            return _import_cards(task, data, path)
        case tasks.SetPicture():
            return _set_picture(task, data, path)
        case tasks.ExportDeck():
            return _export_deck(task, data, path)


def _write_pdf(folder: Path, pdf: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / tasks.PDF).write_bytes(pdf)


def _print_order(task: tasks.PrintOrder, data: DataFolder, folder: Path) -> tasks.Printed:
    from hub.network.qr import wifi_for_print
    from print.preview import write_previews
    from print.shop import render

    _say(tasks.Progress(0.02))
    deck = None if task.deck is None else cards_of(DeckStore(data).rows(task.deck))
    made = render(
        task.order, deck, data.photos, wifi_for_print(task.wifi), lambda share: _say(tasks.Progress(0.9 * share))
    )
    _write_pdf(folder, made.data)
    write_previews(folder / tasks.PDF, made.samples, folder)
    return tasks.Printed(made.sheets, made.pages, made.samples)


def _print_paper(task: tasks.PrintPaper, data: DataFolder, folder: Path) -> tasks.Printed:
    from print.front_page import Edition, draw_front_page

    game = find_game(task.game)
    cards = [*game.cards, *(row.card(key) for key, row in task.home_made.items())]
    view = game.public(thaw(bytes(task.state), game.state_type, cards))
    edition = Edition(game, thaw(bytes(task.paper), Paper, cards), view, task.names)
    _write_pdf(folder, draw_front_page(edition, task.size, task.language, data.photos))
    return tasks.Printed(1, 1, [])


def _import_cards(task: tasks.ImportCards, data: DataFolder, upload: Path) -> tasks.Added:
    from hub.decks import photos
    from hub.decks.reading import read_deck

    store = DeckStore(data)
    beside = store.rows(task.deck)
    deck = read_deck(upload, task.kind, lambda _name, picture: photos.keep(picture, data.photos), task.name, beside)
    store.add(task.deck, deck.rows)
    return tasks.Added(len(deck.rows), deck.warnings[:_MOST_WARNINGS])


def _set_picture(task: tasks.SetPicture, data: DataFolder, upload: Path) -> tasks.Added:
    from hub.decks import photos
    from hub.decks.bundles import OneFile

    picture = photos.prepare(OneFile(upload, "").read("", limits.PHOTO_BYTES))
    DeckStore(data).set_picture(task.deck, task.card, photos.keep(picture, data.photos))
    return tasks.Added(0, [])


def _export_deck(task: tasks.ExportDeck, data: DataFolder, path: Path) -> tasks.Exported:
    from hub.decks.export import export

    store = DeckStore(data)
    with replacing(path) as file:
        export(store.rows(task.deck), data.photos, ".zip", file)
    return tasks.Exported(store.summary(task.deck).name.replace("/", "-"))
