"""A game's paper and keepsake in each language, told from its moves. They are told again once a card is struck."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gevent
import msgspec
from msgspec import Raw, Struct

from engine.cards import Card
from engine.game import AnyGame, Seat, Step
from engine.keepsake import Feat
from engine.language import languages, words
from engine.storage import freeze, thaw
from hub.history.records import Guest, Story, story_part
from hub.live.replay import Journal, JournalEntry, replay
from hub.table.audience import AudienceMove

BREATH_SECONDS = 0.001
_Steps = Sequence[Step[Any, Any]]


class _Moves(Struct):
    opening: Raw
    moves: list[tuple[Seat, Raw]]
    audience: list[tuple[str, int, str, Raw]]


def steps_of(game: AnyGame, journal: Journal) -> list[Step[Any, Any]]:
    """Empty if the moves no longer lead to an end."""
    steps = list((replay(game, journal) or {}).values())
    if not steps or game.result(steps[-1].outcome.state) is None:
        return []
    return [step for step in steps if not game.is_aside(step.move)]


def told(game: AnyGame, steps: _Steps, names: Sequence[str], guests: Iterable[Guest]) -> dict[str, Story]:
    in_play = {guest.card: guest.name for guest in guests if guest.card}
    stories = {}
    for code in languages():
        stories[code] = Story(game.paper(steps, names, words(code)), game.keepsake(steps, names, in_play, words(code)))
        gevent.sleep(BREATH_SECONDS)
    return stories


def as_parts(stories: Mapping[str, Story]) -> dict[str, bytes]:
    return {story_part(code): zlib.compress(freeze(story)) for code, story in stories.items()}


def feats(stories: Mapping[str, Story]) -> dict[str, tuple[Feat, ...]]:
    return {code: story.keepsake.feats for code, story in stories.items()}


def packed(journal: Journal) -> bytes:
    moves = [(entry.seat, entry.move) for entry in journal.entries if entry.move is not None]
    return zlib.compress(freeze({"opening": journal.opening, "moves": moves, "audience": journal.audience}))


def unpacked(data: bytes, game: AnyGame, cards: Iterable[Card]) -> Journal:
    stored = msgspec.json.decode(data, type=_Moves)
    decode = msgspec.json.Decoder(game.move_type).decode
    entries = [JournalEntry(rev, seat, decode(move), True) for rev, (seat, move) in enumerate(stored.moves)]
    audience = [AudienceMove(topic, player, name, decode(move)) for topic, player, name, move in stored.audience]
    return Journal(0, thaw(bytes(stored.opening), game.state_type, cards), entries, audience)
