"""Orders from the print page. A download is what its order gives now."""

from contextlib import suppress

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.games import GAMES, with_printed_cards
from engine.language import N_
from engine.refusal import Malformed, Refusal
from hub.decks.decks import Decks
from hub.decks.look import Look
from hub.errors import NOTHING_THERE, NotFound
from hub.jobs.pdf_queue import PrintJob, Prints
from hub.network.addresses import Location
from hub.photos.showing import Photos
from hub.places.place import place_name
from hub.print_shop.tasks import PrintOrder
from hub.whose.asker import Asker
from print.order import TENT, Order

_THE_HUB = Asker("", is_owner=True)


class PrintWish(Struct):
    order: Order
    deck: int | None = None
    gift: Look | UnsetType | None = UNSET
    """In place of the deck's own look."""
    preview: bool = False
    """Only a gift's pictures, its sheets and its warnings are wanted."""


class Orders:
    def __init__(self, prints: Prints, decks: Decks, photos: Photos, location: Location) -> None:
        self._prints = prints
        self._decks = decks
        self._photos = photos
        self._location = location

    def begin(self, wish: PrintWish, asker: Asker, key: str | None = None) -> str:
        task = self._task(wish, asker)
        order = task.order
        return self._prints.begin(task, f"{order.what}-{order.part}-{order.lang}.{task.ending}", key)

    def is_old(self, job: PrintJob, asker: Asker) -> bool:
        with suppress(Refusal):
            return self._task(_wish_of(job), asker) != job.task
        return True

    def finished(self, key: str, asker: Asker, wish: PrintWish | None) -> PrintJob:
        """It is made again if its deck has changed, or if it is gone and `wish` says what it was."""
        if wish and not self._prints.kept(key):
            return self._prints.finished(self.begin(wish, asker, key[:32]))
        job = self._prints.find(key)
        if self._task(_wish_of(job), asker) != job.task:
            self.begin(_wish_of(job), asker, key)
        elif not job.result and wish is None:
            raise NotFound(NOTHING_THERE)
        return self._prints.finished(key)

    def forget_old(self, every_deck: bool) -> None:
        """Something has been erased, so the PDFs of a deck that has changed go. One that is being made begins again."""
        for key, job in self._prints.all().items():
            wish = _wish_of(job)
            if wish.deck is not None and (every_deck or self.is_old(job, _THE_HUB)):
                is_finished = job.result or job.refusal
                self._prints.drop(key)
                if not is_finished:
                    with suppress(Refusal):
                        self.begin(wish, _THE_HUB, key)

    def _task(self, wish: PrintWish, asker: Asker) -> PrintOrder:
        order = replace(wish.order, place=place_name(wish.order.place))
        if order.what == TENT and not order.url:
            order = replace(order, url=self._location.place_url(order.place))
        order.check()
        order = replace(order, table_url=self._table_url(order.what, wish.deck))
        if wish.preview and not (wish.gift and order.part == "all" and order.what in GAMES and not order.only):
            raise Malformed(N_("A preview is of a whole gift."))
        if wish.deck is None:
            if wish.gift:
                raise Malformed(N_("A gift needs a home-made deck."))
            return PrintOrder(order, None, self._location.wifi)
        deck = min(abs(wish.deck), 2**53)
        rev = self._decks.rev_to_print(deck, asker)
        gift = wish.gift.checked() if wish.gift else wish.gift
        if gift and gift.cover:
            self._photos.must_be_visible(gift.cover.whole, asker)
        return PrintOrder(order, deck, self._location.wifi, rev, gift, wish.preview)

    def _table_url(self, what: str, deck: int | None) -> str | None:
        """It holds no key, so the deck stays as private as it is."""
        if what not in GAMES or not self._location.is_reachable:
            return None
        return self._location.new_table_url(with_printed_cards(GAMES[what]).id, deck)


def _wish_of(job: PrintJob) -> PrintWish:
    assert isinstance(job.task, PrintOrder)
    return PrintWish(job.task.order, job.task.deck, job.task.gift, job.task.is_preview)
