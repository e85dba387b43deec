"""Checking what a plug-in declares, so that a mistake is named at the start and not met in the middle of a game."""

import re
from collections.abc import Collection, Iterator, Mapping
from types import NoneType

import msgspec

from engine import art
from engine.art import emoji
from engine.cards import Card, Kind
from engine.game import AnyGame, Game
from engine.kinds import CardKind
from engine.language import N_
from engine.text import plain

LEFT_OUT = N_("The game “{name}” can't be loaded, and is left out. Upgrade or remove it. The reason: {why}")
_NEEDED = ("id", "title", "min_players", "max_players", "guide", "state_type", "move_type", "screens")
_NAME = re.compile("[a-z][a-z0-9-]*")
_RESERVED = ("art", "calibration", "core", "credits", "decks", "ending", "kiosk", "pages", "table", "tent", "words")
"""These are folders in the pages' addresses, or things to print."""


class _Mistake(Exception):
    pass


def reason(error: BaseException) -> str:
    return plain(str(error) if isinstance(error, _Mistake) else f"{type(error).__name__}: {error}")[:300]


def checked(entry: object, games: Collection[str], kinds: Mapping[Kind, CardKind]) -> AnyGame:
    """The game that an entry point names, as a class or an instance. `games` and `kinds` are those there already."""
    game = entry() if isinstance(entry, type) else entry
    if not isinstance(game, Game):
        raise _Mistake("its entry point is not a subclass of engine.game.Game")
    if missing := [name for name in _NEEDED if not getattr(game, name, None)]:
        raise _Mistake(f"it declares no {', '.join(missing)}")
    for shape in (game.state_type, game.move_type):
        msgspec.json.Decoder(shape)
    if mistake := next(_mistakes(game, games, kinds), None):
        raise _Mistake(mistake)
    return game


def _mistakes(game: AnyGame, games: Collection[str], kinds: Mapping[Kind, CardKind]) -> Iterator[str]:
    if not _NAME.fullmatch(game.id):
        yield f"its id {game.id!r} may have only small letters, digits and hyphens"
    if game.id in games or game.id in _RESERVED:
        yield f"its id {game.id!r} is taken"
    if game.printed_edition_of not in (None, *games):
        yield f"it is the printed edition of {game.printed_edition_of!r}, which is not installed before it"
    if not 1 <= game.min_players <= game.max_players:
        yield "its min_players must be from 1 to its max_players"
    for option in game.options:
        if option.default not in option.values:
            yield f"the default of its option {option.key!r} is not among the values"
        if any(type(value) not in (str, int, NoneType) for value in option.values):
            yield f"the values of its option {option.key!r} must be words, whole numbers or None"
    for name in ("about.js", "screens.js"):
        if not (game.screens / name).is_file():
            yield f"its screens folder has no {name}"
    for name, folder in (("art", game.art), ("catalogues", game.catalogues)):
        if folder and not folder.is_dir():
            yield f"its {name} folder is missing"
    for kind in game.kinds:
        yield from _mistakes_in_kind(kind, kinds)
    if len({card.id for card in game.all_cards}) < len(game.all_cards):
        yield "two of its cards have the same id"
    for card in game.all_cards:
        yield from _mistakes_in_card(card, game)


def _mistakes_in_kind(kind: CardKind, kinds: Mapping[Kind, CardKind]) -> Iterator[str]:
    if not _NAME.fullmatch(kind.id):
        yield f"its kind of card {kind.id!r} may have only small letters, digits and hyphens"
    if kinds.get(kind.id, kind) != kind:
        yield f"another game has a different kind of card called {kind.id!r}"
    if [field.column for field in kind.fields] not in ([], ["value"], ["instruction"], ["value", "instruction"]):
        yield f"the fields of {kind.id!r} may be a value and then an instruction"
    for field in kind.fields:
        allowed = str if field.column == "instruction" else (str, int)
        if not field.marks or not all(isinstance(mark.value, allowed) for mark in field.marks):
            yield f"the {field.column} of {kind.id!r} needs marks, and an instruction's must be words"


def _mistakes_in_card(card: Card, game: AnyGame) -> Iterator[str]:
    if not _NAME.fullmatch(card.id) or re.fullmatch(r"h\d+", card.id):
        yield f"its card id {card.id!r} must begin with a small letter, and h1, h2 and so on are for home-made cards"
    if card.kind not in game.kind_ids:
        yield f"its card {card.id!r} is of a kind that it does not declare"
    own = {f"{game.id}/{path.name}" for path in game.art.glob("*.svg")} if game.art and card.picture else ()
    picture = card.picture
    if picture and picture not in own and picture not in art.names() and not emoji.is_picture(picture):
        yield f"the picture of its card {card.id!r} must be {game.id}/NAME.svg, from its art folder"
