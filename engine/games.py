"""Every game that this hub has: ours, and those of the `tablehub.games` entry point."""

from importlib.metadata import entry_points
from pathlib import Path

from engine import art, language, plugins
from engine.art import emoji
from engine.cards import Kind
from engine.game import AnyGame
from engine.kinds import CardKind
from engine.language import N_
from engine.minister_i_klister import MinisterIKlister
from engine.minister_i_klister_printed import MinisterIKlisterPrinted
from engine.refusal import Malformed
from engine.so_typisch import SoTypisch

GAMES: dict[str, AnyGame] = {}
KINDS: dict[Kind, CardKind] = {}
"""The kinds of card of all the games."""
BROKEN: dict[str, str] = {}
"""The entry points that were left out, each with the reason."""


def find_game(game_id: str) -> AnyGame:
    if game_id in GAMES:
        return GAMES[game_id]
    if game_id in BROKEN:
        raise Malformed(plugins.LEFT_OUT, name=game_id, why=BROKEN[game_id])
    raise Malformed(N_("There is no game “{name}”. Choose from: {valid}."), name=game_id, valid=", ".join(GAMES))


def with_printed_cards(game: AnyGame) -> AnyGame:
    """The game that a table plays when that one's printed cards lie on it."""
    return next((each for each in GAMES.values() if each.printed_edition_of == game.id), game)


def folder_of(game: AnyGame) -> str:
    """Where a game's screens are, in the pages' addresses."""
    return game.id.replace("-", "_")


def read_picture(name: str) -> bytes | None:
    """The SVG of any picture that is no photo or drawing."""
    if emoji.is_picture(name):
        return emoji.read_picture(name)
    path = _find_picture(name)
    return path.read_bytes() if path else None


def _find_picture(name: str) -> Path | None:
    """One of the shared pictures, or a game's own as `GAME/FILE.svg`."""
    game_id, _, file = name.rpartition("/")
    if not game_id:
        return art.PICTURES / name if name in art.names() else None
    folder = GAMES[game_id].art if game_id in GAMES else None
    return next((path for path in folder.glob("*.svg") if path.name == file), None) if folder else None


def _add(game: AnyGame) -> None:
    if game.catalogues:
        language.include(game.catalogues)
    GAMES[game.id] = game
    KINDS.update({kind.id: kind for kind in game.kinds})


def _add_all() -> None:
    _add(SoTypisch())
    _add(on_phones := MinisterIKlister())
    _add(MinisterIKlisterPrinted(on_phones))
    for entry in sorted(entry_points(group="tablehub.games"), key=lambda each: each.name):
        try:
            _add(plugins.checked(entry.load(), GAMES, KINDS))
        except (Exception, SystemExit) as error:  # Whatever a plug-in does, the other games must go on.
            BROKEN[entry.name] = plugins.reason(error)


_add_all()
