"""A replay's frames: the game after each number of moves, with every card face up.

They are stored as MessagePack, where a card and a phrase each have a type of their own, and are worded when read.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.msgpack import Ext

from engine.cards import Card
from engine.game import AnyGame, Step
from engine.phrase import Phrase
from hub.history.store import HistoryStore

_A_PART = 16
_CARD = 1
_PHRASE = 2


class ReplayFrame(Struct, frozen=True):
    number: int
    moves: int
    view: dict[str, Any]
    events: list[Any]


def parts(
    game: AnyGame, steps: Sequence[Step[Any, Any]], on_card: Callable[[str], None]
) -> Iterator[tuple[str, bytes]]:
    """Compressed, each with its name. `on_card` gets the id of each card that they show."""

    def packed(item: Card | Phrase) -> Ext:
        if isinstance(item, Phrase):
            return Ext(_PHRASE, item.message.encode())
        on_card(item.id)
        return Ext(_CARD, item.id.encode())

    encode = msgspec.msgpack.Encoder(enc_hook=packed).encode
    fields_of = msgspec.msgpack.Decoder(dict[str, Raw]).decode

    def frame(number: int) -> ReplayFrame:
        state = steps[number - 1].outcome.state if number else steps[0].before
        reports = steps[number - 1].outcome.reports if number else ()
        view = fields_of(encode(game.public(state))) | fields_of(encode(game.face_up(state)))
        return ReplayFrame(number, len(steps), view, [report.private or report.public for report in reports])

    numbers = range(len(steps) + 1)
    for first in numbers[::_A_PART]:
        frames = [frame(number) for number in numbers[first : first + _A_PART]]
        yield f"replay {first // _A_PART}", zlib.compress(encode(frames))


def read(store: HistoryStore, game: int, number: int, cards: Mapping[str, Card]) -> ReplayFrame:
    part, at = divmod(number, _A_PART)
    if store.has_part(game, f"frames {part}"):
        line = store.part(game, f"frames {part}").split(b"\n")[at]
        return ReplayFrame(**_of_format_2(msgspec.json.decode(line), cards))
    data = msgspec.msgpack.decode(store.part(game, f"replay {part}"), type=list[Raw])[at]
    return msgspec.msgpack.decode(
        data, type=ReplayFrame, ext_hook=lambda code, text: _unpacked(cards, code, str(text, "utf-8"))
    )


def _unpacked(cards: Mapping[str, Card], code: int, text: str) -> Card | Phrase | str:
    return Phrase(text) if code == _PHRASE else cards.get(text, text)


def _of_format_2(value: Any, cards: Mapping[str, Card]) -> Any:
    """That had lines of JSON, with the type as a text's first character. To migrate 500 games would hold up a start."""
    if isinstance(value, dict):
        return {key: _of_format_2(each, cards) for key, each in value.items()}
    if isinstance(value, list):
        return [_of_format_2(each, cards) for each in value]
    if isinstance(value, str) and value.startswith((chr(_CARD), chr(_PHRASE))):
        return _unpacked(cards, ord(value[0]), value[1:])
    return value
