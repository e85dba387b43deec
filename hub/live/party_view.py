"""The guests' own cards, as every screen may know of them."""

from collections.abc import Mapping

from msgspec import UNSET, Struct, UnsetType

from engine.cards import Kind
from engine.language import ENGLISH
from hub.party import absent, asking, cards, voting
from hub.table.record import Table
from hub.wording import card_fields, picture_url


class AbsentView(Struct, frozen=True):
    id: int
    name: str
    picture: str | None


class BallotView(Struct, frozen=True):
    votes: int
    voters: int
    winner: dict[str, object] | None
    """A card. A guest's words are the same in each language."""
    author: str | None
    """The name of whoever has stood up."""


class PartyView(Struct):
    batch: int | UnsetType = UNSET
    occasion: str | UnsetType = UNSET
    honoured: int | UnsetType = UNSET
    done: list[int] | UnsetType = UNSET
    counts: Mapping[Kind, int] | UnsetType = UNSET
    deck: int | UnsetType | None = UNSET
    absent: list[AbsentView] | UnsetType = UNSET
    has_been_played: bool | UnsetType = UNSET
    """Some cards of this batch have come up."""
    ballot: BallotView | UnsetType = UNSET


def party_view(table: Table) -> PartyView | UnsetType:
    if (rules := asking.rules_of(table)) is None:
        return UNSET
    party = table.party
    view = PartyView(party.batch or UNSET, party.occasion or UNSET, party.honoured or UNSET)
    if table.status == "playing":
        return view
    view.done = asking.done(table, rules)
    view.counts = cards.counts(table)
    view.deck = party.deck
    view.absent = [
        AbsentView(card.id, card.text, card.picture and picture_url(card.picture)) for card in absent.of(table)
    ] or UNSET
    written = (card for card in party.cards if card.batch == party.batch and card.kind != rules.guest_kind)
    view.has_been_played = not set(table.seen).isdisjoint(map(cards.card_id, written)) or UNSET
    view.ballot = _ballot(table) if voting.candidates(table) else UNSET
    return view


def _ballot(table: Table) -> BallotView:
    ballot, winner = voting.ballot_of(table), voting.winner(table)
    votes = sum(each.id in ballot.votes for each in table.guests_with_phones)
    author = next((each.name for each in table.people if each.id == ballot.author), None)
    shown = card_fields(cards.card_of(table, winner), ENGLISH) if winner else None
    return BallotView(votes, len(table.guests_with_phones), shown, author)
