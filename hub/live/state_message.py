"""The one place where a table becomes bytes for a screen. What all screens share is encoded once for each language."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any

import msgspec

from engine import art
from engine.cards import Card
from engine.game import Report, Seat
from engine.language import words
from engine.phrase import Phrase
from hub.table import next_game, play
from hub.party import asking
from hub.table.record import Table
from hub.table.tokens import token_of, tokens_of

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


def _face(table: Table, player: int) -> dict[str, str]:
    return {"face": picture_url(table.faces[player])} if player in table.faces else {}


def _between_games(table: Table) -> dict[str, Any]:
    """What would only weigh down each move of a game."""
    fields: dict[str, Any] = {"remember": table.remember}
    if table.audience:
        fields["audience"] = [
            {"id": each.id, "name": each.name, "token": token_of(table, each.id), **_face(table, each.id)}
            for each in table.audience
        ]
    if rules := asking.rules_of(table):
        fields["party"] = {"done": asking.done(table, rules), "counts": asking.counts(table), "deck": table.party.deck}
    return fields


def _writing(table: Table, player: int | None) -> bytes:
    """A guest's own tasks and cards, as one more field of a state."""
    if player is None or table.play or (rules := asking.rules_of(table)) is None:
        return b""
    tasks = [
        {"kind": kind, "is_about": kind == rules.guest_kind, "about": about and about.id, "text": card and card.text}
        for kind, about, card in asking.tasks_of(table, rules, player)
    ]
    return b',"writing":%b' % _encode(tasks)


def table_fields(table: Table, present: Collection[int]) -> dict[str, Any]:
    undo, tokens = table.play and table.play.undo, tokens_of(table)
    decks = play.decks_in_use(table)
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
                **_face(table, player.id),
            }
            for player in table.seats
        ],
        "options": table.options,
        "decks": decks,
        "notices": table.notices,
        "number": table.games_begun,
        "next_up": [{"id": player.id, "name": player.name} for player in table.next_up],
        "claims": [{"id": each.id, "seat": table.seat_of(each.player), "name": each.name} for each in table.claims],
        "take_back": {"seat": undo.seat, "asked": undo.agreed is not None, "agreed": undo.agreed or ()}
        if undo
        else None,
    }
    if table.play is None:
        own = sum((Counter(deck.counts) for deck in decks), asking.counts(table))
        fields["cards_used"] = table.rules.cards_wanted(len(table.seats), table.options, own)
    if idle := [{"id": deck.id, "name": deck.name} for deck in table.decks if deck not in decks]:
        fields["idle_decks"] = idle
    if table.audience:
        fields["audience_size"] = len(table.audience)
    if fields["status"] != "playing":
        fields |= _between_games(table)
    elif asking.rules_of(table):
        fields["party"] = {}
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

    def _in(self, language: str) -> tuple[bytes, bytes]:
        """The public view and events."""
        if language not in self._shared:
            encode = encoder(language).encode
            self._shared[language] = encode(self._public), encode([report.public for report in self._reports])
        return self._shared[language]

    def for_audience(self, player: int, move_on: Callable[[str | None], object], language: str) -> bytes:
        """`move_on` gives this member's move on a topic."""
        (view, events), table = self._in(language), self._table
        if table.play:
            own = table.rules.audience_view(table.play.state, move_on(table.rules.audience_topic(table.play.state)))
            view = merged(view, encoder(language).encode(own))
        return b'%b,"you":null,"view":%b,"events":%b%b}' % (self._head, view, events, _writing(table, player))

    def for_screen(self, seat: Seat | None, language: str) -> bytes:
        encode, (view, events) = encoder(language).encode, self._in(language)
        if seat is None:
            return b'%b,"you":null,"view":%b,"events":%b}' % (self._head, view, events)
        if play := self._table.play:
            view = merged(view, encode(self._table.rules.private(play.state, seat)))
        if seat in self._private:
            events = encode([report.seen_by(seat) for report in self._reports])
        writing = _writing(self._table, self._table.seats[seat].id)
        return b'%b,"you":%d,"view":%b,"events":%b%b}' % (self._head, seat, view, events, writing)
