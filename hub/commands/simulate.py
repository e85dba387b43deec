"""`tablehub simulate`"""

import json

import click

from engine.game import LEVELS, Choice, Level
from engine.games import BROKEN, GAMES, find_game
from engine.simulation import ending


@click.command("simulate", epilog=f"Games: {', '.join(GAMES)}")
@click.argument("game_id", metavar="GAME", type=click.Choice([*GAMES, *BROKEN]))
@click.option("--players", type=click.IntRange(1, 99), help="[default: 4, or the nearest that the game takes]")
@click.option("--games", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--bots", default="random", metavar="LEVEL,…", help=f"One level, or one for each seat: {', '.join(LEVELS)}."
)
@click.option("--option", "pairs", multiple=True, metavar="KEY=VALUE", help="A game option. May be repeated.")
def command(game_id: str, players: int | None, games: int, seed: int, bots: str, pairs: tuple[str, ...]) -> None:
    """Play bots against each other, and print JSON."""
    game = find_game(game_id)
    levels = _levels(bots, players or min(max(4, game.min_players), game.max_players))
    options = dict(map(_option, pairs))
    click.echo(json.dumps(game.figures([ending(game, levels, f"{seed}/{n}", options) for n in range(games)])))


def _levels(text: str, players: int) -> list[Level]:
    names = [name.strip().lower() for name in text.split(",")]
    levels = [level for name in names for level in LEVELS if level == name]
    if len(levels) < len(names) or len(levels) not in (1, players):
        raise click.ClickException(
            f"--bots takes one level, or one for each of the {players} seats: {', '.join(LEVELS)}."
        )
    return levels * (players // len(levels))


def _option(pair: str) -> tuple[str, Choice]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise click.ClickException(f"Write --option as KEY=VALUE, not {pair!r}.")
    return key, int(value) if value.isdecimal() and len(value) < 9 else value
