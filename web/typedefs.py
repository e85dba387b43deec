"""Writes a game's views, events and moves as JSDoc types, so that `tsc` holds its scripts to the Python ones.

`python -m web.typedefs GAME…` writes `types.js` among each game's screens.
"""

import json
import sys
from typing import Any, get_type_hints

from msgspec import inspect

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
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class _Typedefs:
    def __init__(self) -> None:
        self.blocks: dict[str, str] = {}

    def name(self, shape: inspect.Type, sent: bool = False) -> str:
        """The type in JSDoc. With `sent` a page writes it, and so may leave out whatever has a default."""
        match shape:
            case inspect.StructType():
                return self._struct(shape, sent)
            case inspect.CustomType() if shape.cls in (Card, Phrase):
                return "Card" if shape.cls is Card else "string"
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(self.name(each, sent) for each in shape.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case inspect.CollectionType():
                item = self.name(shape.item_type, sent)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(self.name(each, sent) for each in shape.item_types)}]"
            case inspect.DictType():
                return f"Record<string, {self.name(shape.value_type, sent)}>"
        return _PLAIN[type(shape)]

    def _struct(self, shape: inspect.StructType, sent: bool) -> str:
        name = shape.cls.__name__
        if name not in self.blocks:
            may_omit = sent or shape.cls.__struct_config__.omit_defaults
            tag = {str(shape.tag_field): json.dumps(shape.tag)} if shape.tag is not None else {}
            fields = {
                f"[{field.encode_name}]" if may_omit and not field.required else field.encode_name: self.name(
                    field.type, sent
                )
                for field in shape.fields
            }
            self.define(name, tag | fields)
        return name

    def define(self, name: str, fields: dict[str, str]) -> None:
        lines = "".join(f" * @property {{{shape}}} {key}\n" for key, shape in fields.items())
        self.blocks[name] = f"\n/**\n * @typedef {{object}} {name}\n{lines} */\n"


def _fields(method: Any) -> tuple[inspect.Field, ...]:
    shape = inspect.type_info(get_type_hints(method)["return"])
    return shape.fields if isinstance(shape, inspect.StructType) else ()


def typedefs(game: AnyGame) -> str:
    """`View` is what a screen gets: the public view, and maybe a seat's own fields or the replay's."""
    types = _Typedefs()
    view = {field.encode_name: types.name(field.type) for field in _fields(game.public)}
    for field in (*_fields(game.private), *_fields(game.face_up)):
        key = f"[{field.encode_name}]"
        view[key] = " | ".join(dict.fromkeys(filter(None, (view.get(key), types.name(field.type)))))
    types.define("View", view)
    events, moves = types.name(inspect.type_info(game.event_type)), types.name(inspect.type_info(game.move_type), True)
    return _HEAD.format(game=game.id) + "".join(types.blocks.values()) + _FOOT.format(events=events, moves=moves)


if __name__ == "__main__":
    for chosen in map(find_game, sys.argv[1:]):
        (chosen.screens / FILE).write_text(typedefs(chosen), "utf-8")
