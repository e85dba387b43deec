"""Writes a game's views, events and moves as JSDoc types, so that `tsc` holds its scripts to the Python ones.

`python -m web.typedefs GAME…` writes `types.js` among each game's screens.
"""

import json
import sys
from collections.abc import Callable, Iterable
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from engine.cards import Card
from engine.game import AnyGame
from engine.games import find_game
from engine.phrase import Phrase

FILE = "types.js"
_HEAD = """/** Written by `python -m web.typedefs {game}` from the game's Python types. Types only: never loaded. */

/** @import {{ Card, State }} from "../core/types.js" */
"""
_FOOT = """
/** @typedef {{{events}}} GameEvent */
/** @typedef {{{moves}}} Move */
/** @typedef {{State<View, GameEvent>}} GameState */

export {{}};
"""
_PLAIN = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    NoneType: "null",
    Card: "Card",
    Phrase: "string",
}


def _either(names: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(names)) or "never"


class _Typedefs:
    def __init__(self) -> None:
        self.blocks: dict[str, str] = {}

    def name(self, shape: Any, sent: bool = False) -> str:
        """The type in JSDoc. With `sent` a page writes it, and so may leave out whatever has a default."""
        origin, parts = get_origin(shape), get_args(shape)
        if origin is Literal:
            return _either(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return _either(self.name(part, sent) for part in parts)
        if origin is dict:
            return f"Record<string, {self.name(parts[1], sent)}>"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(self.name(part, sent) for part in parts)}]"
        if origin in (tuple, list, frozenset):
            item = self.name(parts[0], sent)
            return f"({item})[]" if " | " in item else f"{item}[]"
        if isinstance(shape, type) and issubclass(shape, Struct):
            return self._struct(shape, sent)
        return _PLAIN.get(shape, "unknown")

    def fields(self, shape: type[Struct], sent: bool = False) -> dict[str, str]:
        """By name, which is in brackets if the field may be missing."""
        config, hints = shape.__struct_config__, get_type_hints(shape)
        found = {} if config.tag is None else {str(config.tag_field): json.dumps(config.tag)}
        for field in structs.fields(shape):
            may_miss = (sent or config.omit_defaults) and not field.required
            found[f"[{field.encode_name}]" if may_miss else field.encode_name] = self.name(hints[field.name], sent)
        return found

    def _struct(self, shape: type[Struct], sent: bool) -> str:
        if shape.__name__ not in self.blocks:
            self.define(shape.__name__, self.fields(shape, sent))
        return shape.__name__

    def define(self, name: str, fields: dict[str, str]) -> None:
        lines = "".join(f" * @property {{{shape}}} {key}\n" for key, shape in fields.items())
        self.blocks[name] = f"\n/**\n * @typedef {{object}} {name}\n{lines} */\n"


def _returned(method: Callable[..., object]) -> Any:
    if "return" not in (hints := get_type_hints(method)):
        sys.exit(f"Give {method.__name__}() a return annotation, so that its view can be described.")
    return hints["return"]


def typedefs(game: AnyGame) -> str:
    """`View` is what a screen gets: the public view, and maybe a seat's own fields or the replay's."""
    types = _Typedefs()
    view = types.fields(_returned(game.public))
    extras: dict[str, list[str]] = {}
    for method in (game.private, game.face_up):
        for key, shape in types.fields(_returned(method)).items():
            extras.setdefault(f"[{key.strip('[]')}]", []).append(shape)
    types.define("View", view | {key: _either(shapes) for key, shapes in extras.items()})
    events, moves = _either(map(types.name, game.event_types)), types.name(game.move_type, sent=True)
    return _HEAD.format(game=game.id) + "".join(types.blocks.values()) + _FOOT.format(events=events, moves=moves)


if __name__ == "__main__":
    for chosen in map(find_game, sys.argv[1:]):
        (chosen.screens / FILE).write_text(typedefs(chosen), "utf-8")
