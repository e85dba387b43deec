"""One screen's line to its table: all that a socket, or any other carrier, has to call."""

import logging

import gevent
import msgspec

from engine.language import N_, words
from engine.refusal import Refusal
from hub import limits
from hub.errors import WENT_WRONG, Limit
from hub.live.screen import Screen
from hub.live.table import LiveTable
from hub.table import messages

_log = logging.getLogger(__name__)
_FLOOD_PAUSE_SECONDS = 0.002
_PONG = b'{"type":"pong"}'


class Ack(msgspec.Struct, tag="ack"):
    id: str | int
    rev: int


class Error(msgspec.Struct, tag="error"):
    id: str | int | None
    code: str
    message: str


class Line:
    """Open it, give it each message that comes, and close it. Answers and states go to the screen's carrier."""

    __slots__ = ("_allowance", "_live", "_screen")

    def __init__(self, live: LiveTable, screen: Screen) -> None:
        self._live = live
        self._screen = screen
        self._allowance = limits.Allowance()

    def open(self, since: int | None = None) -> None:
        self._live.attach(self._screen, since)

    def close(self) -> None:
        self._live.detach(self._screen)

    def receive(self, data: str | bytes) -> None:
        """Answer one message. A sender who is too fast is slowed down."""
        if not self._allowance.spend():
            self._refuse(data, Limit(N_("That was too fast for the hub. Wait a moment, and try again.")))
            gevent.sleep(_FLOOD_PAUSE_SECONDS)
            return
        try:
            self._answer(messages.decode(data))
            self._allowance.reward()
        except Refusal as refusal:
            self._refuse(data, refusal)
        except Exception:
            _log.exception("A message at table %s failed", self._live.table.code)
            self._refuse(data, Refusal(WENT_WRONG))

    def _answer(self, message: messages.Request | messages.React | messages.Ping) -> None:
        screen = self._screen
        if isinstance(message, messages.Ping):
            screen.beats = True
            screen.carrier.send(_PONG)
            return
        if isinstance(message, messages.React):
            rev = self._live.react(screen, message.reaction)
        else:
            rev = self._live.request(screen, message)
        screen.carrier.send(msgspec.json.encode(Ack(message.id, rev)))
        if not screen.belongs_at(self._live.table):
            screen.unseat()

    def _refuse(self, data: str | bytes, refusal: Refusal) -> None:
        sentence = refusal.sentence(words(self._screen.language))
        self._screen.carrier.send(msgspec.json.encode(Error(messages.id_of(data), refusal.code, sentence)))
