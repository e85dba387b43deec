"""Orders from the print page. A download is what its order gives now."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from engine.refusal import Refusal
from hub.decks.decks import Decks
from hub.errors import NOTHING_THERE, NotFound
from hub.jobs.pdf_queue import PrintJob, Prints
from hub.network.addresses import Location
from hub.places.place import place_name
from hub.print_shop.tasks import PrintOrder
from hub.whose.asker import Asker
from print.order import TENT, Order

_THE_HUB = Asker("", is_owner=True)


class PrintWish(Struct):
    order: Order
    deck: int | None = None


class Orders:
    def __init__(self, prints: Prints, decks: Decks, location: Location) -> None:
        self._prints = prints
        self._decks = decks
        self._location = location

    def begin(self, wish: PrintWish, asker: Asker, key: str | None = None) -> str:
        task = self._task(wish, asker)
        return self._prints.begin(task, f"{task.order.what}-{task.order.part}-{task.order.lang}.pdf", key)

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
        if wish.deck is None:
            return PrintOrder(order, None, self._location.wifi)
        deck = min(abs(wish.deck), 2**53)
        return PrintOrder(order, deck, self._location.wifi, self._decks.rev_to_print(deck, asker))


def _wish_of(job: PrintJob) -> PrintWish:
    assert isinstance(job.task, PrintOrder)
    return PrintWish(job.task.order, job.task.deck)
