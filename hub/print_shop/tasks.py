"""The worker's task for the print shop."""

from collections.abc import Callable

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.cards import Card
from hub.decks.card_rows import numbered_cards
from hub.decks.look import Look
from hub.decks.store.decks import DeckStore
from hub.files import must_have_room
from hub.jobs.pdf_files import PDF, ZIP, Printed, write_pdf
from hub.jobs.tasks import Task, Workplace
from hub.notes import Note
from hub.settings import Wifi
from print.gift.look import DeckOnPaper
from print.order import Order, Tell

_MOST_WARNINGS = 50
_OUR_PICTURES_BYTES, _PHOTO_CARD_BYTES, _TEXT_CARD_BYTES = 25_000_000, 800_000, 80_000
_Deck = tuple[Card, ...] | None


class PrintOrder(Task[Printed], frozen=True):
    order: Order
    deck: int | None
    wifi: Wifi | None
    rev: int = 0
    """The deck's, when the order was given."""
    gift: Look | UnsetType | None = UNSET
    """In place of the deck's own look."""
    is_preview: bool = False

    @property
    def ending(self) -> str:
        return "zip" if self.order.card_printer and not self.is_preview else "pdf"

    def do(self, place: Workplace) -> Printed:
        place.progress(0.02)
        notes: list[Note] = []

        def tell(message: str, values: dict[str, str | int]) -> None:
            notes.append(Note(message, {**values}))

        make = self._preview if self.is_preview else self._pictures if self.order.card_printer else self._pdf
        return replace(make(place, *self._read_deck(place, tell), tell), warnings=notes[:_MOST_WARNINGS])

    def _read_deck(self, place: Workplace, tell: Tell) -> tuple[_Deck, DeckOnPaper]:
        from hub.print_shop.deck_on_paper import gift_of, real_sides

        if self.deck is None:
            return None, DeckOnPaper()
        store, photos = DeckStore(place.data), place.data.photos
        name = store.summary(self.deck).name
        look = store.look(self.deck) if self.gift is UNSET else self.gift
        gift = gift_of(look, name, photos, tell) if look else None
        about = DeckOnPaper(name, gift, real_sides(store.framings(self.deck), photos))
        return numbered_cards(store.numbered(self.deck).items()), about

    def _pdf(self, place: Workplace, deck: _Deck, about: DeckOnPaper, tell: Tell) -> Printed:
        from hub.network.qr import wifi_for_print
        from print.preview import write_previews
        from print.shop import render

        wifi = wifi_for_print(self.wifi)
        pdf, sheets, pages, samples = render(self.order, deck, place.data.photos, wifi, _most_of(place), tell, about)
        write_pdf(place.path, pdf, len(samples))
        del pdf
        write_previews(place.path / PDF, samples, place.path)
        return Printed(sheets, pages, samples)

    def _pictures(self, place: Workplace, deck: _Deck, about: DeckOnPaper, tell: Tell) -> Printed:
        from print.preview import write_members
        from print.shop import write_pictures

        own = sum(_PHOTO_CARD_BYTES if card.picture else _TEXT_CARD_BYTES for card in deck or ())
        must_have_room(place.path, _OUR_PICTURES_BYTES + own)
        place.path.mkdir(parents=True, exist_ok=True)
        with (place.path / ZIP).open("wb") as file:
            made = write_pictures(file, self.order, deck, place.data.photos, _most_of(place), tell, about)
        write_members(place.path / ZIP, made.samples, place.path)
        return Printed(made.sheets, made.sheets, [*range(1, len(made.samples) + 1)], cards=made.cards)

    def _preview(self, place: Workplace, deck: _Deck, about: DeckOnPaper, tell: Tell) -> Printed:
        from print.gift.preview import draw_preview
        from print.plan import plan
        from print.preview import write_pages

        made = plan(self.order, deck, place.data.photos, None, tell, about)
        write_pdf(place.path, draw_preview(made, self.order, deck or ()), 20)
        made.tell_of_losses(tell)
        pages = write_pages(place.path / PDF, place.path)
        if not self.order.card_printer:
            return Printed(made.sheets, pages, [*range(1, pages + 1)])
        at_home = sum(len(section.sheets) for section in made.sections if not section.pile)
        cards = sum(len(section.pile.faces) for section in made.sections if section.pile)
        return Printed(at_home, pages, [*range(1, pages + 1)], cards=cards)


def _most_of(place: Workplace) -> Callable[[float], None]:
    """The previews are the rest of the work."""
    return lambda share: place.progress(0.9 * share)
