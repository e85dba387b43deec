"""Writing a finished game into the history, a few moves at a time, and reading it back."""

import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import gevent
import msgspec
from msgspec import Struct

from engine.cards import Card
from engine.game import AnyGame, Step
from engine.games import GAMES
from engine.keepsake import Keepsake
from engine.language import ENGLISH, N_, languages, words
from engine.paper import Paper
from engine.phrase import Phrase
from engine.storage import freeze, thaw
from hub.errors import GameMissing, NotFound
from hub.live import catch_up
from hub.history.calendar import Calendar
from hub.history.store import DAMAGED, Cast, Guest, HistoryStore, Past, Summary
from hub.decks.card_rows import rows_by_id
from hub.live.store import TableStore
from hub.party import asking
from hub.live import state_message
from hub.table.record import Table

_FRAMES_A_PART = 16
_ENDING = "ending"
_MARKED = re.compile(rb'"\\u000([12])((?:[^"\\]|\\.)*+)"')
"""A card's id or a phrase, behind a control character that no text of a player's can hold."""
_Steps = Sequence[Step[Any, Any]]


class Story(Struct, frozen=True):
    paper: Paper
    keepsake: Keepsake


def write(store: TableStore, row_id: int, table: Table, calendar: Calendar) -> None:
    game, names = table.rules, [player.name for player in table.seats]
    home_made = store.home_made(row_id)
    steps = list((catch_up.replay(game, store.journal(row_id, table)) or {}).values())
    if not steps or game.result(steps[-1].outcome.state) is None:
        raise NotFound(N_("This game can't be replayed: its rules were corrected, or its moves damaged, on the way."))
    steps, shown = [step for step in steps if not game.is_aside(step.move)], set[str]()
    parts = dict(_frames(game, steps, shown))
    guests = _guests(table, home_made, shown)
    stories = {}
    for code in languages():
        in_play = {guest.card: guest.name for guest in guests if guest.card}
        stories[code] = Story(game.paper(steps, names, words(code)), game.keepsake(steps, names, in_play, words(code)))
        parts[f"story {code}"] = zlib.compress(freeze(stories[code]))
        gevent.sleep(0.001)
    parts[_ENDING] = zlib.compress(freeze(steps[-1].outcome.state))
    now, fields = calendar.now(), state_message.table_fields(table, [player.id for player in table.seats])
    summary = Summary(
        game.id,
        game.title,
        names,
        [player.name for player in table.people],
        list(stories[ENGLISH].keepsake.winners),
        len(steps),
        now.isoformat(timespec="minutes") if now else None,
        {code: story.keepsake.feats for code, story in stories.items()},
        table.code,
        next((player.device for player in table.people if player.id == table.host), None),
    )
    seats = [{key: value for key, value in seat.items() if key != "face"} for seat in fields["seats"]]
    cast = Cast(
        rows_by_id(home_made), guests, {"game": game.id, "status": "over", "options": table.options, "seats": seats}
    )
    store.history.add(row_id, table.games_begun, Past(0, table.remember, calendar.evening(), summary), cast, parts)


def _frames(game: AnyGame, steps: _Steps, shown: set[str]) -> Iterator[tuple[str, bytes]]:
    """The game after each number of moves, with every card face up. Notes the cards that are `shown`."""

    def marked(item: Card | Phrase) -> str:
        if isinstance(item, Phrase):
            return f"\2{item.message}"
        shown.add(item.id)
        return f"\1{item.id}"

    encode, lines = msgspec.json.Encoder(enc_hook=marked).encode, []
    for number, step in enumerate((steps[0], *steps)):
        state = step.outcome.state if number else step.before
        events = [report.private or report.public for report in step.outcome.reports] if number else []
        view = state_message.merged(encode(game.public(state)), encode(game.face_up(state)))
        lines.append(b'{"number":%d,"moves":%d,"view":%b,"events":%b}' % (number, len(steps), view, encode(events)))
        if len(lines) == _FRAMES_A_PART or number == len(steps):
            yield f"frames {number // _FRAMES_A_PART}", zlib.compress(b"\n".join(lines))
            lines = []
            gevent.sleep(0.001)


def _guests(table: Table, home_made: Sequence[Card], shown: set[str]) -> list[Guest]:
    """Also those who have left since it began. A guest's card that never came up stays a secret, for the rematch."""
    names = table.began_with | {each.id: each.name for each in table.guests}
    dealt = {card.id: card for card in home_made if card.id in shown}

    def guest(player: int, name: str) -> Guest:
        card = dealt.get(asking.guest_id(player))
        lines = asking.details(table.party, card.kind, player) if card else []
        authors = " & ".join(names[line.author] for line in lines if line.author in names)
        return Guest(name, table.faces.get(player), card.id if card else None, authors or None)

    return [guest(player, name) for player, name in names.items()]


class Chronicle:
    """One game of the history."""

    def __init__(self, store: HistoryStore, past: Past) -> None:
        if past.summary.game not in GAMES:
            message = N_(
                "This table plays “{name}”, which the hub does not have now. Install that game, and it goes on."
            )
            raise GameMissing(message, name=past.summary.game)
        self._store, self.past, self.cast = store, past, store.cast(past.id)
        self.game = GAMES[past.summary.game]
        self._cards = {card.id: card for card in self.game.cards}
        self._cards |= {key: row.card(key) for key, row in self.cast.home_made.items()}

    def frozen_story(self, language: str) -> bytes:
        """In English, for a language that the hub did not have then."""
        return self._store.part(self.past.id, f"story {language}") or self._part(f"story {ENGLISH}")

    def _part(self, part: str) -> bytes:
        if not (data := self._store.part(self.past.id, part)):
            raise NotFound(DAMAGED)
        return data

    def story(self, language: str) -> Story:
        story: Story = thaw(self.frozen_story(language), Story, self._cards.values())
        return story

    def frozen_ending(self) -> bytes:
        return self._part(_ENDING)

    def frame(self, number: int, language: str) -> bytes:
        if number > self.past.summary.moves:
            raise NotFound(N_("There is nothing at that address."))
        lines = self._part(f"frames {number // _FRAMES_A_PART}").split(b"\n")

        def worded(found: re.Match[bytes]) -> bytes:
            key = msgspec.json.decode(b'"%b"' % found[2])
            return state_message.encoder(language).encode(self._cards.get(key, key) if found[1] == b"1" else Phrase(key))

        return _MARKED.sub(worded, lines[number % _FRAMES_A_PART])

    def table(self) -> dict[str, Any]:
        """As a state has it, for the game's screens."""
        faces = {
            guest.name: {"face": state_message.picture_url(guest.picture)} for guest in self.cast.guests if guest.picture
        }
        return {**self.cast.table, "seats": [seat | faces.get(seat["name"], {}) for seat in self.cast.table["seats"]]}
