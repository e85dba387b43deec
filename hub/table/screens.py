"""The one place where a table becomes bytes for a screen. What all screens share is encoded once for each language."""

from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any

import msgspec

from engine import art
from engine.cards import Card
from engine.game import Report, Seat
from engine.language import words
from engine.phrase import Phrase
from hub.table import next_game
from hub.table.record import Table
from hub.table.tokens import tokens_of

_encode = msgspec.json.encode


def picture_url(picture: str) -> str:
    return f"/art/{picture}" if picture.endswith(".svg") else f"/photos/{picture}"


def card_fields(card: Card, language: str) -> dict[str, object]:
    text, detail = card.wording(language)
    fields: dict[str, object] = {
        "id": card.id,
        "kind": card.kind,
        "text": text,
        "detail": detail,
        "value": card.value,
        "instruction": card.instruction,
        "picture": card.picture and picture_url(card.picture),
        "alt": art.describe(card.picture, words(language)),
    }
    return {key: value for key, value in fields.items() if value not in (None, "")}


@cache
def encoder(language: str) -> msgspec.json.Encoder:
    """Writes cards and phrases out in a language."""

    @lru_cache(maxsize=1024)
    def worded(item: Card | Phrase) -> msgspec.Raw:
        if isinstance(item, Phrase):
            return msgspec.Raw(_encode(words(language).gettext(item.message)))
        return msgspec.Raw(_encode(card_fields(item, language)))

    return msgspec.json.Encoder(enc_hook=worded)


def merged(first: bytes, second: bytes) -> bytes:
    """Two JSON objects with different keys, as one."""
    return b"%b%b%b" % (first[:-1], b"" if b"{}" in (first, second) else b",", second[1:])


def table_fields(table: Table, present: Collection[int]) -> dict[str, Any]:
    undo, tokens = table.play and table.play.undo, tokens_of(table)
    fields: dict[str, Any] = {
        "code": table.code,
        "game": table.game,
        "status": table.status,
        "host": table.seat_of(table.host),
        "seats": [
            {
                "id": player.id,
                "name": player.name,
                "bot": player.device is None,
                "connected": player.device is None or player.id in present,
                "level": player.level,
                "token": tokens[player.id],
            }
            for player in table.seats
        ],
        "options": table.options,
        "decks": table.decks,
        "notices": table.notices,
        "number": table.games_begun,
        "next_up": [{"id": player.id, "name": player.name} for player in table.next_up],
        "claims": [{"id": each.id, "seat": table.seat_of(each.player), "name": each.name} for each in table.claims],
        "take_back": {"seat": undo.seat, "asked": undo.agreed is not None, "agreed": undo.agreed or ()}
        if undo
        else None,
    }
    if table.play is None:
        fields["cards_used"] = table.rules.cards_used(len(table.seats))
    if fields["status"] == "over":
        fields["rematch"] = [
            {"id": player.id if player.id <= table.last_id else None, "name": player.name, "bot": player.device is None}
            for player in next_game.for_rematch(table, present).seats
        ]
    return fields


class StateMessage:
    """One moment of a table, ready to be written out for each screen."""

    __slots__ = ("_head", "_private", "_public", "_reports", "_shared", "_table")

    def __init__(self, table: Table, present: Collection[int], reports: tuple[Report, ...] = ()) -> None:
        self._table, self._reports = table, reports
        head = {"type": "state", "rev": table.rev, "waiting": table.waiting, "table": table_fields(table, present)}
        self._head = _encode(head)[:-1]
        self._public = table.rules.public(table.play.state) if table.play else None
        self._private = {report.seat for report in reports if report.private is not None}
        self._shared: dict[str, tuple[bytes, bytes]] = {}

    def for_screen(self, seat: Seat | None, language: str) -> bytes:
        encode = encoder(language).encode
        if language not in self._shared:
            self._shared[language] = encode(self._public), encode([report.public for report in self._reports])
        view, events = self._shared[language]
        if seat is None:
            return b'%b,"you":null,"view":%b,"events":%b}' % (self._head, view, events)
        if play := self._table.play:
            view = merged(view, encode(self._table.rules.private(play.state, seat)))
        if seat in self._private:
            events = encode([report.seen_by(seat) for report in self._reports])
        return b'%b,"you":%d,"view":%b,"events":%b}' % (self._head, seat, view, events)
