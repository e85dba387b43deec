"""The parts of a running hub. The routes reach those that are public, and none of those is a store."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import cast

from flask import current_app
from gevent.event import Event

from hub import limits
from hub.box.network_manager import NetworkManager
from hub.box.power import Power
from hub.box.wifi_policy import WifiPolicy
from hub.clock import Clock
from hub.decks.card_editor import CardEditor
from hub.decks.choosing import Chooser
from hub.decks.decks import Decks
from hub.decks.library import Library
from hub.decks.uploads.uploads import Uploads
from hub.erasing import Erasing
from hub.errors import NotSaved
from hub.history.calendar import Calendar
from hub.history.reading import History
from hub.history.store import HistoryStore
from hub.history.writing import HistoryWriter
from hub.jobs.pdf_queue import Prints
from hub.jobs.queue import JobQueue
from hub.live.admission import Admission
from hub.live.registry import Registry
from hub.live.store import TableStore
from hub.live.table import Surroundings
from hub.live.wearing_selfies import SelfieWearers
from hub.network.addresses import Location
from hub.network.arrivals import Arrivals
from hub.owner.backups import Backups
from hub.owner.record import OwnerFiles
from hub.owner.sign_in import SignIn
from hub.photos.deleting import SelfieRemover, Sweeper, delete_if_unused
from hub.photos.showing import Photos
from hub.places.own_places import OwnPlaces
from hub.places.places import Places
from hub.places.remote_control import RemoteControl
from hub.places.store import PlaceStore
from hub.places.table_for_tv import TableForTv
from hub.places.tvs import Tvs
from hub.print_shop.orders import Orders
from hub.server.polled_lines import PolledLines
from hub.settings import Settings
from hub.store.folder import DataFolder
from hub.store.open_store import OpenStore
from hub.store.upkeep import Upkeep
from hub.voice.speaker import Speaker


class Hub:
    def __init__(self, settings: Settings, folder: DataFolder, damaged: Path | None, clock: Clock) -> None:
        self.settings = settings
        self.run = secrets.token_hex(4)
        """Tells this start from the next."""
        self.starting_again = Event()
        self._folder = folder
        self._store = store = OpenStore(folder)
        self._library = library = Library(folder)
        self._jobs = jobs = JobQueue(folder, limits.UPLOADS)
        self._upkeep = Upkeep(folder, clock.now, on_damage=self.starting_again.set)
        self._sweeper = Sweeper(folder)
        self.location = Location(settings)
        self.arrivals = Arrivals(self.location, clock, settings.box)
        self.prints = Prints(folder)
        self.papers = Prints(folder)
        """A table's paper does not queue behind the print shop."""
        self.speaker = Speaker(settings.voices_folder, clock)

        self.sign_in = SignIn(OwnerFiles(folder.path), clock, settings.box)
        self.calendar = Calendar(clock)
        table_store = TableStore(store)
        history_store = HistoryStore(store)
        history_writer = HistoryWriter(table_store, history_store)
        self.tables = Registry(
            Surroundings(
                table_store,
                Chooser(library, lambda: self.sign_in.record.is_a_home),
                clock,
                settings.bot_pace,
                history_writer.keeper_for,
                self.calendar,
                self.finish_erasing,
            )
        )
        self.admission = Admission(self.tables)
        self.polled_lines = PolledLines()
        self.history = History(history_writer, self.tables, self.calendar, self._delete_if_unused)

        self.tvs = Tvs(clock)
        self.places = Places(PlaceStore(store), self.tvs, self.tables)
        self.own_places = OwnPlaces(self.places, self.tvs, self.tables.has_company)
        self.table_for_tv = TableForTv(self.places, self.tvs, self.tables)
        self.remote_control = RemoteControl(self.places, self.tvs, self.table_for_tv, self.tables, self.calendar)

        self.photos = Photos(store, folder.photos, self.tables)
        self.selfie_wearers = SelfieWearers(self.tables, store, jobs, self.photos)

        library.listeners.append(self.tables.follow_deck)
        self.decks = Decks(library, self.photos, jobs)
        self.cards = CardEditor(library, self.photos, jobs)
        self.uploads = Uploads(library, jobs)
        self.orders = Orders(self.prints, self.decks, self.photos, self.location)

        self.erasing = Erasing(
            store, history_store, library, self._upkeep, self.papers, self.orders, self._erase_selfie
        )
        self.selfie_remover = SelfieRemover(store, folder, self.selfie_wearers, jobs, self.erasing.forget_pictures)

        self.backups = Backups(folder, damaged, jobs, self.starting_again.set)
        self.wifi_policy = WifiPolicy(NetworkManager(), settings.hotspot, clock, self.tables) if settings.box else None
        self.power = Power() if settings.box else None

    def tend_the_store(self) -> None:
        self._upkeep.tend()

    def tend_the_erasures(self) -> None:
        self.selfie_remover.tend()
        self.erasing.tend()

    def finish_erasing(self) -> None:
        self.erasing.finish()

    def _erase_selfie(self, selfie: str) -> None:
        self.selfie_remover.erase(selfie)

    def _delete_if_unused(self, pictures: Collection[str]) -> None:
        self._library.in_turn(lambda: delete_if_unused(self._folder, pictures))

    def refusal_for(self, error: Exception) -> NotSaved:
        return self._folder.refusal_for(error)

    def sweep(self) -> None:
        self.history.tidy()
        self.tables.clear_old()
        self.uploads.drafts.sweep()
        self._sweeper.sweep(self._library.in_turn, self._upkeep.erase_from_the_copies)

    def stop_the_work(self) -> None:
        self.tables.close_lines()
        for queue in (self.prints.queue, self.papers.queue, self._jobs):
            queue.stop()
        self.speaker.stop()

    def close(self, with_a_copy: bool) -> None:
        self.history.bring_up_to_date()
        self._store.close()
        self._upkeep.close(with_a_copy)


def hub() -> Hub:
    return cast(Hub, current_app.extensions["tablehub"])
