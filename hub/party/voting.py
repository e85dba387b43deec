"""The vote on the card of the night. Nobody learns how anyone voted, nor who wrote the winner unless they stand up."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.language import N_
from engine.refusal import Illegal
from hub.errors import Forbidden
from hub.party import asking, cards
from hub.table.party_record import Ballot, PartyCard
from hub.table.record import Table
from hub.table.roles import Person
from hub.whose.tables import may_read_as_own


def candidates(table: Table) -> list[PartyCard]:
    """The guests' cards that came up in the game that has just ended."""
    if table.play is None or table.status != "over" or (rules := asking.rules_of(table)) is None:
        return []
    met = set(table.rules.seen(table.play.state))
    return [card for card in table.party.cards if card.kind != rules.guest_kind and cards.card_id(card) in met]


def ballot_of(table: Table) -> Ballot:
    ballot = table.party.ballot
    return ballot if ballot.game == table.games_begun else Ballot(table.games_begun)


def winner(table: Table) -> PartyCard | None:
    ballot = ballot_of(table)
    if not ballot.is_closed:
        return None
    leader = ballot.leader
    return next((card for card in candidates(table) if card.id == leader), None)


def vote(table: Table, voter: Person, card: str, gone: Collection[int]) -> Table:
    """The last vote closes it. Nobody waits for someone who has `gone`."""
    ballot = ballot_of(table)
    if ballot.is_closed:
        raise Illegal(N_("The vote is over."))
    if voter.id in ballot.votes:
        raise Illegal(N_("You have voted already."))
    chosen = next((each for each in candidates(table) if cards.card_id(each) == card), None)
    if chosen is None:
        raise Illegal(N_("That card is not in the vote. Have a look, and try again."))
    table = _with(table, replace(ballot, votes={**ballot.votes, voter.id: chosen.id}))
    is_complete = all(each.id in table.party.ballot.votes or each.id in gone for each in table.guests_with_phones)
    return close(table) if is_complete else table


def close(table: Table) -> Table:
    ballot = ballot_of(table)
    if table.play is None or not ballot.votes:
        raise Illegal(N_("Nobody has voted yet."))
    table = replace(table, play=replace(table.play, end_page="best_card"))
    return _with(table, replace(ballot, is_closed=True))


def stand_up(table: Table, guest: Person) -> Table:
    card = winner(table)
    if card is None or card.author != guest.id or not may_read_as_own(card.device, guest.device):
        raise Forbidden(N_("Only whoever wrote the winning card can stand up, on the phone that they wrote it on."))
    return _with(table, replace(ballot_of(table), author=guest.id))


def without(table: Table, struck: Collection[int]) -> Table:
    """Whoever chose a struck card votes again, unless another has won."""
    ballot = table.party.ballot
    if ballot.is_closed and ballot.leader not in struck:
        return table
    votes = {voter: card for voter, card in ballot.votes.items() if card not in struck}
    return _with(table, Ballot(ballot.game, votes))


def _with(table: Table, ballot: Ballot) -> Table:
    return replace(table, party=replace(table.party, ballot=ballot))
