"""What a game asks of the guests when they make its cards themselves."""

from msgspec import Struct

from engine.cards import Kind, Value


class Prompt(Struct, frozen=True):
    """A catalogue entry. `{name}` in it stands for another guest."""

    kind: Kind
    text: str
    value: Value | None = None
    """What the card that answers it is worth."""


class Party(Struct, frozen=True):
    """Each guest becomes a card of `guest_kind`, whose smaller line another guest writes."""

    guest_kind: Kind
    tasks: tuple[Kind, ...]
    """What each guest writes, in order. A task of the `guest_kind` is that smaller line."""
    prompts: tuple[Prompt, ...]
