"""The worker's tasks on PDFs."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from engine.games import find_game
from engine.keepsake import Keepsake
from engine.paper import Paper
from engine.storage import thaw
from hub.decks.importing.faults import Note
from hub.files import must_have_room
from hub.jobs import tasks
from hub.decks.store.decks import DeckStore
from hub.store.folder import DataFolder
from hub.decks.card_rows import numbered_cards

_PREVIEW_BYTES = 80_000
_MOST_WARNINGS = 50


def _write_pdf(folder: Path, pdf: bytes, previews: int = 0) -> None:
    must_have_room(folder, len(pdf) + previews * _PREVIEW_BYTES)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / tasks.PDF).write_bytes(pdf)


def print_order(
    task: tasks.PrintOrder, data: DataFolder, folder: Path, progress: Callable[[float], None]
) -> tasks.Printed:
    from hub.network.qr import wifi_for_print
    from print.preview import write_previews
    from print.shop import render

    progress(0.02)
    notes: list[Note] = []
    deck = None if task.deck is None else numbered_cards(DeckStore(data).numbered(task.deck).items())
    pdf, sheets, pages, samples = render(
        task.order,
        deck,
        data.photos,
        wifi_for_print(task.wifi),
        lambda share: progress(0.9 * share),
        tell=lambda message, values: notes.append(Note(message, {**values})),
    )
    _write_pdf(folder, pdf, len(samples))
    del pdf
    write_previews(folder / tasks.PDF, samples, folder)
    return tasks.Printed(sheets, pages, samples, notes[:_MOST_WARNINGS])


def print_paper(task: tasks.PrintPaper, data: DataFolder, folder: Path) -> tasks.Printed:
    from print.front_page import Edition, draw_front_page

    game = find_game(task.game)
    cards = [*game.cards, *(row.card(key) for key, row in task.home_made.items())]
    view = game.public(thaw(bytes(task.state), game.state_type, cards))
    edition = Edition(game, thaw(bytes(task.paper), Paper, cards), view, task.names)
    _write_pdf(folder, draw_front_page(edition, task.size, task.language, data.photos))
    return tasks.Printed(1, 1, [])


def print_album(
    task: tasks.PrintAlbum, data: DataFolder, folder: Path, progress: Callable[[float], None]
) -> tasks.Printed:
    from print.album import Album, Chapter, Face, draw_album
    from print.preview import write_picture

    chapters = []
    for each in task.chapters:
        game, own = find_game(each.game), {key: row.card(key) for key, row in each.cast.home_made.items()}
        faces = [Face(guest.name, guest.picture, own.get(guest.card or ""), guest.author) for guest in each.cast.guests]
        chapters.append(Chapter(game, thaw(bytes(each.keepsake), Keepsake, [*game.cards, *own.values()]), faces))
    dates = [date.fromisoformat(each.date) for each in task.chapters if each.date]
    pdf, pages = draw_album(
        Album(task.title, min(dates, default=None), chapters), task.size, task.language, data.photos, progress
    )
    _write_pdf(folder, pdf, previews=5)
    write_picture(folder / tasks.PDF, folder / tasks.PICTURE)
    return tasks.Printed(pages, pages, [])
