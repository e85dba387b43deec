"""A screen at a table, and the little that a table needs from whatever carries its messages."""

from typing import Protocol

from engine.game import Seat
from hub import limits
from hub.table.record import Table
from hub.table.roles import Person
from hub.whose.asker import Asker

_PING_AFTER = 8


class Carrier(Protocol):
    """The way to one screen, such as a WebSocket. No call may wait, since a slow screen must hold nobody up."""

    def send(self, message: bytes) -> None:
        """Queue one message of JSON."""

    def replace_waiting_states(self, message: bytes) -> None:
        """Those that the screen could still ask for show something that has been erased."""

    def make_room(self, size: int) -> None:
        """Let the queue hold that many more bytes."""

    def close(self) -> None:
        """End the line once the queue is sent."""

    def cut(self) -> None:
        """End the line now."""

    def ping(self) -> None:
        """Ask for a sign of life."""

    def silence(self) -> float:
        """Seconds since the last sign of life."""


class Screen:
    """With no player, it gets the public view."""

    __slots__ = ("asker", "beats", "carrier", "device", "in_audience", "language", "player", "told")

    def __init__(self, carrier: Carrier, player: Person | None, language: str, asker: Asker) -> None:
        self.carrier = carrier
        self.asker = asker
        self.language = language
        self.player = player.id if player else None
        self.device = player.device if player else None
        self.beats = False
        """Whether it sends heartbeats of its own, so that its silence means more."""
        self.in_audience = False
        self.told = 0
        """In the audience: the number of the last state that it was sent."""

    def guest_at(self, table: Table) -> Person | None:
        """Whose screen it is, for as long as they are in the room on its device."""
        return None if self.player is None else table.guest(self.player, self.device)

    def belongs_at(self, table: Table) -> bool:
        return self.player is None or self.guest_at(table) is not None

    def seat_at(self, table: Table) -> Seat | None:
        return table.seat_of(self.player) if self.guest_at(table) else None

    def unseat(self) -> None:
        self.carrier.send(b'{"type":"unseated"}')
        self.carrier.close()

    def check_pulse(self) -> None:
        silence = self.carrier.silence()
        if silence > (limits.SILENT_SECONDS if self.beats else limits.SILENT_SCRIPT_SECONDS):
            self.carrier.cut()
        elif silence > _PING_AFTER:
            self.carrier.ping()
