"""The list of games. A game's folders in `engine/`, `web/` and `print/` are its id, with underscores."""

from engine.game import AnyGame
from engine.language import N_
from engine.minister_i_klister import MinisterIKlister
from engine.refusal import Malformed
from engine.so_typisch import SoTypisch

_ALL: tuple[AnyGame, ...] = (
    SoTypisch(),
    MinisterIKlister(),
)
GAMES = {game.id: game for game in _ALL}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Malformed(N_("There is no game “{name}”. Choose from: {valid}."), name=game_id, valid=", ".join(GAMES))
    return GAMES[game_id]


def folder_of(game: AnyGame) -> str:
    return game.id.replace("-", "_")
