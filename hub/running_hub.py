"""The parts of a running hub, as the routes reach them."""

import secrets
from pathlib import Path
from typing import NamedTuple, cast

from flask import current_app
from gevent.event import Event
from gevent.lock import Semaphore

from hub import limits
from hub.box.wifi_policy import WifiPolicy
from hub.box.power import Power
from hub.box.network_manager import NetworkManager
from hub.decks.uploads.drafts import Drafts
from hub.decks.library import Library
from hub.jobs.prints import Prints
from hub.jobs.queue import JobQueue
from hub.clock import RealClock
from hub.live.line import Line
from hub.places.places import Places
from hub.live.registry import Registry
from hub.history.standings import Standings
from hub.places.tvs import Tvs
from hub.network.addresses import Location
from hub.network.arrivals import Arrivals
from hub.owner.sign_in import SignIn
from hub.owner.record import OwnerFiles
from hub.server.mailbox import Mailbox
from hub.settings import Settings
from hub.store.folder import DataFolder
from hub.live.store import TableStore
from hub.store.upkeep import Upkeep


class Polled(NamedTuple):
    """A line over plain HTTP."""

    line: Line
    mailbox: Mailbox
    device: str | None
    """None for a watcher."""
    turn: Semaphore
    """Its messages are answered one at a time, as a socket's are."""


class Hub:
    def __init__(self, settings: Settings, folder: DataFolder, set_aside: Path | None) -> None:
        self.settings, self.folder, self.set_aside = settings, folder, set_aside
        self.library = Library(folder)
        self.tables = Registry(TableStore(folder), self.library, RealClock(), settings.bot_pace)
        self.places, self.tvs = Places(self.tables), Tvs(RealClock())
        self.standings = Standings(self.tables.store.history, self.tables.calendar)
        self.polled: dict[str, Polled] = {}
        self.location = Location(settings)
        self.arrivals = Arrivals(self.location, RealClock(), settings.box)
        self.prints, self.papers = Prints(folder), Prints(folder)
        """A table's paper does not queue behind the print shop."""
        self.drafts = Drafts(folder)
        self.imports = JobQueue(folder, limits.UPLOADS)
        self.door = SignIn(OwnerFiles(folder.path), RealClock())
        self.keeper = WifiPolicy(NetworkManager(), settings.hotspot, RealClock(), self.tables) if settings.box else None
        self.power = Power() if settings.box else None
        self.run = secrets.token_hex(4)
        """Tells this start from the next."""
        self.starting_again = Event()
        self.upkeep = Upkeep(folder, RealClock().now, on_damage=self.starting_again.set)


def hub() -> Hub:
    return cast(Hub, current_app.extensions["tablehub"])
