"""Immutable rows of things, and how each event moves the cards in the piles, as one seat can follow it."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from engine.cards import Card
from engine.minister_i_klister.events import Fired, Laid, Planted, Shown, Swapped, Used

_T = TypeVar("_T")


def put(row: tuple[_T, ...], at: int, item: _T) -> tuple[_T, ...]:
    return (*row[:at], item, *row[at + 1 :])


def insert(row: tuple[_T, ...], at: int, item: _T) -> tuple[_T, ...]:
    return (*row[:at], item, *row[at:])


def without(row: tuple[_T, ...], at: int) -> tuple[_T, ...]:
    return row[:at] + row[at + 1 :]


def rearrange(piles: tuple[tuple[_T, ...], ...], event: Used) -> tuple[tuple[_T, ...], ...]:
    """The piles after a `take`, a `move` or a `swap-piles`."""
    pile = piles[event.post]
    if event.place is not None:
        piles = put(piles, event.post, without(pile, event.place))
        if event.to is not None and event.to_place is not None:
            piles = put(piles, event.to, insert(piles[event.to], event.to_place, pile[event.place]))
    elif event.to is not None:
        piles = put(put(piles, event.post, piles[event.to]), event.to, pile)
    return piles


def follow(
    piles: tuple[tuple[_T, ...], ...],
    event: Struct,
    note: Callable[[Card | None], _T],
    mix: Callable[[tuple[_T, ...]], tuple[_T, ...]],
) -> tuple[tuple[_T, ...], ...]:
    """Keep one's own notes on the piles in step with an event.

    `note` makes the note for a card that arrives, seen or unseen. `mix` gives a pile's notes after a shuffle.
    """
    if isinstance(event, Planted):
        return put(piles, event.post, insert(piles[event.post], event.place, note(event.card)))
    if isinstance(event, Shown):
        return piles if event.place is None else put(piles, event.post, without(piles[event.post], event.place))
    if isinstance(event, Swapped):
        return put(piles, event.post, put(piles[event.post], event.place, note(event.card)))
    if isinstance(event, Used):
        if event.card.instruction == "shuffle":
            return put(piles, event.post, mix(piles[event.post]))
        return rearrange(piles, event)
    if isinstance(event, Laid):
        return put(piles, event.post, tuple(map(note, event.cards or [None] * event.count)))
    return put(piles, event.post, ()) if isinstance(event, Fired) else piles
