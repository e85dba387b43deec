"""The parts of a running hub, as the routes reach them."""

from pathlib import Path
from typing import cast

from flask import current_app

from hub import limits
from hub.decks.library import Library
from hub.jobs.prints import Prints
from hub.jobs.queue import JobQueue
from hub.live.clock import RealClock
from hub.live.registry import Registry
from hub.network.addresses import Location
from hub.settings import Settings
from hub.store.folder import DataFolder
from hub.store.tables import TableStore


class Hub:
    def __init__(self, settings: Settings, folder: DataFolder, set_aside: Path | None) -> None:
        self.settings, self.folder, self.set_aside = settings, folder, set_aside
        self.library = Library(folder)
        self.tables = Registry(TableStore(folder), self.library, RealClock(), settings.bot_pace)
        self.location = Location(settings)
        self.prints = Prints(folder)
        self.imports = JobQueue(folder, limits.UPLOADS)


def hub() -> Hub:
    return cast(Hub, current_app.extensions["tablehub"])
