"""What a game's presenter says at a table. She is told the public views and events, and has dice of her own."""

import secrets
from collections.abc import Sequence
from typing import Any

from engine.game import Report
from engine.presenter import Cast, Remark, Script, Witnessed
from hub.table.bots import character_of
from hub.table.record import Play, Table

_Said = tuple[Script, tuple[Remark, ...]]


def _cast(table: Table) -> Cast:
    return [character.manner if character else None for character in map(character_of, table.seats)]


def opening(table: Table, state: object) -> _Said:
    game = table.rules
    if game.presenter is None:
        return Script(""), ()
    has_met_all = table.game == table.last_played and all(player.games_played for player in table.seated_people)
    return game.presenter.opening(game.public(state), () if has_met_all else _cast(table), secrets.token_hex(4))


def after(table: Table, before: Play[Any], state: object, reports: Sequence[Report]) -> _Said:
    """In a lesson she has other things to say."""
    game = table.rules
    if game.presenter is None or before.lesson or not reports:
        return before.script, ()
    events = [report.public for report in reports]
    moved = Witnessed(game.public(before.state), events, game.public(state), _cast(table))
    return game.presenter.after(moved, before.script)
