"""The worker's task for the print shop."""

from hub.decks.card_rows import numbered_cards
from hub.decks.store.decks import DeckStore
from hub.jobs.pdf_files import PDF, Printed, write_pdf
from hub.jobs.tasks import Task, Workplace
from hub.notes import Note
from hub.settings import Wifi
from print.order import Order

_MOST_WARNINGS = 50


class PrintOrder(Task[Printed], frozen=True):
    order: Order
    deck: int | None
    wifi: Wifi | None
    rev: int = 0
    """The deck's, when the order was given."""

    def do(self, place: Workplace) -> Printed:
        from hub.network.qr import wifi_for_print
        from print.preview import write_previews
        from print.shop import render

        place.progress(0.02)
        notes: list[Note] = []
        deck = None if self.deck is None else numbered_cards(DeckStore(place.data).numbered(self.deck).items())
        pdf, sheets, pages, samples = render(
            self.order,
            deck,
            place.data.photos,
            wifi_for_print(self.wifi),
            lambda share: place.progress(0.9 * share),
            tell=lambda message, values: notes.append(Note(message, {**values})),
        )
        write_pdf(place.path, pdf, len(samples))
        del pdf
        write_previews(place.path / PDF, samples, place.path)
        return Printed(sheets, pages, samples, notes[:_MOST_WARNINGS])
