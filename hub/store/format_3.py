"""The functions that `format-3.sql` uses to rewrite format 2's JSON. A value that can't be read stays as it is."""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from engine.art.emblems import TOKENS

_Object = dict[str, Any]


def add_functions(db: sqlite3.Connection) -> None:
    for change in (with_people, with_surprises, cast_with_surprises):
        db.create_function(change.__name__, 1, partial(_rewritten, change))


def _rewritten(change: Callable[[_Object], _Object], data: bytes) -> bytes:
    try:
        return msgspec.json.encode(change(msgspec.json.decode(data.decode("utf-8", "replace"))))
    except (msgspec.DecodeError, KeyError, TypeError, AttributeError, ValueError):
        return data


def with_people(table: _Object) -> _Object:
    """Three lists of players and four dictionaries of facts about them become one list."""
    people = [
        *map(_seated, table.pop("seats")),
        *(_person(each, "queued" if each["device"] else "queued bot") for each in table.pop("next_up")),
        *(_person(each, "audience") for each in table.pop("audience", ())),
    ]
    seats = [each for each in people if each["role"] in ("player", "away", "left", "bot")]
    here = {each["id"] for each in people}
    began_with = table.get("began_with", {}).items()
    people += [{"id": int(key), "name": name, "role": "former"} for key, name in began_with if int(key) not in here]
    for old, new in (("tokens", "token"), ("played", "games_played"), ("began_with", "began_as"), ("faces", "face")):
        facts = table.pop(old, {})
        for person in people:
            if str(person["id"]) in facts:
                person[new] = facts[str(person["id"])]
    for person in seats:
        taken = [each.get("token") for each in seats]
        person.setdefault("token", next((token for token in TOKENS if token not in taken), TOKENS[0]))
    return {**table, "people": people}


def _seated(player: _Object) -> _Object:
    has_left = player.get("left", False)
    if player["device"] is None:
        return _person(player, "left" if has_left else "bot")
    return {**_person(player, "away" if player["level"] else "player"), "is_last_game": has_left}


def _person(player: _Object, role: str) -> _Object:
    return {"role": role, **{key: value for key, value in player.items() if key != "left"}}


def with_surprises(cards: _Object) -> _Object:
    """A surprise had an id that began with `h0`."""
    return {key: {**card, "is_surprise": key.startswith("h0")} for key, card in cards.items()}


def cast_with_surprises(cast: _Object) -> _Object:
    return {**cast, "home_made": with_surprises(cast["home_made"])}
