"""The functions that `format-3.sql` uses to rewrite format 2's JSON. A value that can't be read stays as it is."""

import re
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from engine.art.emblems import TOKENS

_Object = dict[str, Any]


def add_functions(db: sqlite3.Connection) -> None:
    for change in (with_people, with_surprises, cast_with_surprises, with_holders, as_dealt):
        db.create_function(change.__name__, -1, partial(_rewritten, change))


def _rewritten(change: Callable[..., _Object], data: bytes, *more: bytes) -> bytes:
    try:
        values = (msgspec.json.decode(each.decode("utf-8", "replace")) for each in (data, *more))
        return msgspec.json.encode(change(*values))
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
    return _with_whose({**table, "people": people})


def _with_whose(table: _Object) -> _Object:
    """The host of the moment has the role for good, and a card belongs to the phone that has its author's seat."""
    devices = {each["id"]: each.get("device") for each in table["people"]}
    for host in (each for each in table["people"] if each["id"] == table.get("host")):
        table["organiser"] = {
            "player": host["id"],
            "name": host["name"],
            "device": host["device"],
            "last_met": table["last_id"],
        }
    if party := table.get("party"):
        cards = [{**card, "device": devices.get(card["author"])} for card in party["cards"]]
        party["cards"] = sorted(cards, key=lambda card: card["id"])
        ids = [*(f"h00{card['id']}" for card in cards), *(f"h000{each}" for each in range(1, table["last_id"] + 1))]
        party["kept_in"] = [{"id": party["deck"], "cards": ids}] if party["deck"] else []
    return table


def as_dealt(table: _Object, cards: _Object) -> _Object:
    """A hidden deck's cards had ids that began with one nought, and a party's with more."""
    if any(re.match("h0[1-9]", key) for key in cards):
        return {**table, "dealt": "surprise"}
    return {**table, "dealt": "personal"} if any(key.startswith("h00") for key in cards) else table


def with_holders(summary: _Object) -> _Object:
    """A feat's holders were only in its sentence."""
    for feat in (feat for feats in summary["feats"].values() for feat in feats):
        feat["holders"] = [
            name for name in summary["names"] if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", feat["text"])
        ]
    return summary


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
