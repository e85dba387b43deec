"""What a phone enters of a game with printed cards. Any seat may enter any of it, for the player whose turn it is."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.cards import Value
from engine.minister_i_klister.moves import Tip


class Enter(Struct, frozen=True, tag="show"):
    """A card that has been turned over, by its printed `number` or else by its `value`."""

    post: int
    number: Annotated[str, Meta(max_length=16)] | None = None
    value: Value | None = None


class Send(Struct, frozen=True, tag="appoint"):
    """The county that the fired minister is packed off to."""

    county: str


Move = Enter | Send | Tip
