"""Where a finished game enters the history. It is written a few moves at a time, while its table goes on."""

import logging
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import gevent
import msgspec
from gevent.lock import Semaphore
from msgspec.structs import replace

from engine.cards import Card
from engine.language import ENGLISH, N_
from engine.refusal import Refusal
from engine.storage import freeze
from hub.errors import NotFound, NotSaved
from hub.history import replay_frames, stories
from hub.history.records import ENDING, MOVES, Cast, GameSummary, Guest, Past
from hub.history.store import HistoryStore
from hub.live.saved import Saved
from hub.live.store import TableStore
from hub.live.table_view import table_view
from hub.party import cards as party_cards
from hub.table import home_made
from hub.table.record import Table, When
from hub.table.roles import GUESTS, Person

GONE = N_("That game is not in the history any more.")
_NO_ROOM = N_("The hub could not save this game in the history, so the table keeps it for now. Make room on its disk.")
_log = logging.getLogger(__name__)


class HistoryWriter:
    def __init__(self, tables: TableStore, store: HistoryStore) -> None:
        self.store = store
        self._tables = tables
        self._turn = Semaphore()

    def keeper_for(self, row_id: int) -> "TablesGames":
        return TablesGames(self, row_id)

    def wait(self) -> None:
        """Until the games that are being written are there."""
        with self._turn:
            pass

    def written(self, row_id: int, table: Table) -> Past:
        """The table's finished game in the history. It is written first, if it is not there."""
        if past := self.store.of_table(row_id, table.games_begun):
            return past
        with self._turn:
            # The table may have gone on while this waited, and its journal is then another game's.
            is_on_its_table = self.store.is_on_its_table(row_id, table.games_begun)
            if is_on_its_table and not self.store.of_table(row_id, table.games_begun):
                self._write(row_id, table)
        if past := self.store.of_table(row_id, table.games_begun):
            return past
        raise NotFound(GONE)

    def _write(self, row_id: int, table: Table) -> None:
        game = table.rules
        cards = self._tables.home_made(row_id)
        journal = self._tables.journal(row_id, table)
        if not (steps := stories.steps_of(game, journal)):
            raise NotFound(
                N_("This game can't be replayed: its rules were corrected, or its moves damaged, on the way.")
            )
        parts = {ENDING: zlib.compress(freeze(steps[-1].outcome.state))}
        if table.dealt != "shared":
            parts[MOVES] = stories.packed(journal)
        shown: set[str] = set()
        for name, data in replay_frames.parts(game, steps, shown.add):
            parts[name] = data
            gevent.sleep(stories.BREATH_SECONDS)
        guests = _guests(table, [card for card in cards if card.id in shown])
        names = [
            f"{each.name} (bot)" if table.is_a_bots_game(seat) else each.name for seat, each in enumerate(table.seats)
        ]
        told = stories.told(game, steps, names, guests)
        when = (table.play and table.play.moved) or When(None, f"table {row_id}")
        summary = GameSummary(
            game=game.id,
            title=game.title,
            names=names,
            people=[person.name for person in table.seated_people if person.name in names],
            winners=list(told[ENGLISH].keepsake.winners),
            moves=len(steps),
            date=when.date,
            feats=stories.feats(told),
        )
        occasion = table.party.occasion if table.party.is_on else None
        cast = Cast(home_made.by_id(cards), guests, _seating(table), occasion, table.party.honoured)
        self.store.add(row_id, table, when.evening, summary, cast, parts | stories.as_parts(told))


class TablesGames:
    """The `GameKeeper` of one table. It begins to write when it hears of the last move."""

    def __init__(self, writer: HistoryWriter, row_id: int) -> None:
        self._writer = writer
        self._row_id = row_id
        self._done = 0
        """The number of the last game that is in the history, or never can be."""
        self._had_no_room = 0

    def hear(self, saved: Saved) -> None:
        if saved.table.remember != saved.before.remember:
            self._writer.store.changes += 1
        if saved.table.status == "over" and saved.before.status != "over":
            gevent.spawn(self._try, saved.table)

    def _try(self, table: Table) -> None:
        """If the disk won't take it, it is tried again, at the latest before the table goes on."""
        with suppress(NotSaved):
            self.keep(table)

    def must_keep_first(self, before: Table, after: Table) -> bool:
        if before.status != "over" or self._done == before.games_begun:
            return False
        if self._had_no_room == before.games_begun and not before.remember:
            return False
        has_other_people = _line_up(after) != _line_up(before) or len(after.in_the_album) < len(before.in_the_album)
        return after.status != "over" or has_other_people or after.party.cards != before.party.cards

    def keep(self, table: Table) -> None:
        if table.status != "over" or self._done >= table.games_begun:
            return
        try:
            if self._writer.store.is_open:
                self._writer.written(self._row_id, table)
        except NotSaved:
            self._had_no_room = table.games_begun
            if table.remember:
                raise NotSaved(_NO_ROOM) from None
            return
        except Refusal as refusal:
            if self._done < table.games_begun:
                _log.warning("The game at table %s is not in the history: %s", table.code, refusal)
        except Exception:  # A plug-in's paper must not keep its table from the next game.
            _log.exception("The game at table %s could not be written into the history", table.code)
        self._done = max(self._done, table.games_begun)


def _line_up(table: Table) -> list[tuple[object, ...]]:
    return [(person.id, person.name, person.role, person.device) for person in table.seats]


def _guests(table: Table, dealt: Sequence[Card]) -> list[Guest]:
    """Also those who have left since it began. A guest's card that never came up stays a secret, for the rematch."""
    people = table.in_the_album
    names = {each.id: each.name if each.role in GUESTS else each.began_as or each.name for each in people}
    cards = {card.id: card for card in dealt}

    def guest(person: Person) -> Guest:
        card = cards.get(party_cards.guest_id(person.id))
        lines = party_cards.details(table.party, card.kind, person.id) if card else []
        authors = " & ".join(dict.fromkeys(names[line.author] for line in lines if line.author in names))
        return Guest(names[person.id], person.face, card.id if card else None, authors or None, person.id)

    return [guest(person) for person in people]


def _seating(table: Table) -> dict[str, Any]:
    seats = table_view(table, present=[person.id for person in table.seats]).seats
    without_faces = msgspec.to_builtins([replace(seat, face=msgspec.UNSET) for seat in seats])
    return {"game": table.game, "status": "over", "options": table.options, "seats": without_faces}
