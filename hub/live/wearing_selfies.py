"""The selfies that guests wear at their tables."""

import secrets
from collections.abc import Collection

from hub.errors import ANOTHER_PHONES, Forbidden
from hub.jobs.queue import JobQueue, Receive
from hub.live.registry import Registry
from hub.photos import selfie_owners
from hub.photos.tasks import PrepareSelfie
from hub.store.open_store import OpenStore
from hub.table import people
from hub.table.record import Table
from hub.table.roles import Person


class SelfieWearers:
    def __init__(self, tables: Registry, store: OpenStore, jobs: JobQueue) -> None:
        self._tables = tables
        self._store = store
        self._jobs = jobs

    def put_on(self, code: str, person: int, device: str, receive: Receive) -> str:
        """Returns its name, which is by lot and not by content, so that it is nobody else's file."""

        def wearer(table: Table) -> Person:
            if (guest := table.guest(person, device)) is None:
                raise Forbidden(ANOTHER_PHONES)
            return guest

        live = self._tables.find(code)
        wearer(live.table)
        picture = f"{secrets.token_hex(12)}.jpg"
        # The row comes before the file, so that no kill leaves a face that is nobody's.
        with self._store.writing() as db:
            selfie_owners.add(db, picture, device, live.row_id, person)
        self._jobs.run_on_upload(PrepareSelfie(picture), receive)
        is_in_the_audience = live.table.seat_of(person) is None
        live.change(lambda table: people.with_face(table, wearer(table), picture), is_quiet=is_in_the_audience)
        return picture

    def take_off(self, code: str, pictures: Collection[str]) -> None:
        if live := self._tables.find_if_any(code):
            live.take_away(pictures)
