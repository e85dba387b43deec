"""The host's look at the guests' cards, and striking one, or all of a guest's."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.games import GAMES
from engine.language import N_
from engine.refusal import Illegal
from engine.storage import cards_in
from hub.party import asking, cards, voting
from hub.table import card_edits, home_made, people
from hub.table.changes import Erased
from hub.table.home_made import CardStrike, HomeMade
from hub.table.party_record import PartyCard
from hub.table.record import Table
from hub.table.roles import Person, Role
from hub.whose import tables as whose
from hub.whose.asker import Asker
from hub.wording import picture_url


class CardToStrike(Struct):
    id: int
    kind: Kind
    text: str
    about: str | None
    picture: str | None


def for_the_host(table: Table, asker: Asker, unseen_too: bool) -> list[CardToStrike]:
    """With no authors, and in no telling order. In a game, only those that the host can see there, unless asked."""
    if table.play is None or unseen_too:
        whose.must_be_organiser(table, asker)
        written = [card for card in table.party.with_the_rewritten if card.kind in table.rules.kind_ids]
    else:
        written = _in_sight(table, asker)
    names = {each.id: each.name for each in table.people}
    written.sort(key=lambda card: (card.kind, card.text.casefold()))
    return [
        CardToStrike(
            card.id, card.kind, card.text, names.get(card.about or 0), card.picture and picture_url(card.picture)
        )
        for card in written
    ]


def _in_sight(table: Table, asker: Asker) -> list[PartyCard]:
    """In the public view, in the vote, or in a hand on the host's own phone."""
    if not asker.is_owner:
        whose.must_be_host(table, asker.device)
    if table.play is None:
        return []
    state, game = table.play.state, table.rules
    hands = [game.private(state, seat) for seat, person in enumerate(table.seats) if person.device == asker.device]
    shown = {(card.id, card.kind) for card in cards_in((game.public(state), hands))}
    in_the_vote = voting.candidates(table)
    return [card for card in table.party.cards if (cards.card_id(card), card.kind) in shown or card in in_the_vote]


def strike(table: Table, struck: int, asker: Asker, in_game: Sequence[Card], language: str) -> Erased:
    """With the words that it had before its author changed them. Those can also be struck by themselves."""
    written = next((each for each in table.party.with_the_rewritten if each.id == struck), None)
    if written is None:
        raise Illegal(N_("That card has been changed or struck already."))
    if written not in _in_sight(table, asker):
        whose.must_be_organiser(table, asker)
    whose.must_have_met_the_organiser(table, asker)
    is_current = written in table.party.cards
    earlier = [card for card in table.party.rewritten if is_current and _tombstone(card) == _tombstone(written)]
    return _without(table, [written, *earlier], [], in_game, language)


def _tombstone(card: PartyCard) -> PartyCard:
    return PartyCard(0, card.author, card.kind, card.task, "", batch=card.batch)


def strike_guest(table: Table, guest: Person, in_game: Sequence[Card], language: str) -> Erased:
    """For one who has been removed: what they wrote, their face, and the card that stands for them."""
    written = [card for card in table.party.with_the_rewritten if guest.id in (card.author, card.about)]
    for person in (each for each in table.people if each.id == guest.id):
        table = people.update(table, replace(person, face=None, began_as=None))
        if person.role is Role.FORMER:
            table = people.remove(table, [guest.id])
    # The table may have played another game with its guests as cards.
    kinds = sorted({game.party.guest_kind for game in GAMES.values() if game.party})
    card, name = cards.guest_id(guest.id), cards.guest_text(guest.name, ())
    own = [CardStrike(card, kind, name, "guest", language, _decks_with(table, card), guest.id) for kind in kinds]
    return _without(table, written, own, in_game, language)


def _decks_with(table: Table, card: str) -> tuple[int, ...]:
    return tuple(deck.id for deck in table.party.kept_in if card in deck.cards)


def _without(
    table: Table, written: Collection[PartyCard], more: Sequence[CardStrike], in_game: Sequence[Card], language: str
) -> Erased:
    def strike_of(card: PartyCard) -> CardStrike:
        key = cards.card_id(card)
        part: Literal["line", "card"] = "line" if card.about else "card"
        return CardStrike(key, card.kind, card.text, part, language, _decks_with(table, key), picture=card.picture)

    strikes = [*map(strike_of, written), *more]
    party = replace(
        table.party,
        struck=tuple(dict.fromkeys((*table.party.struck, *map(_tombstone, written)))),
        rewritten=tuple(card for card in table.party.rewritten if card not in written),
    )
    after = asking.with_cards(replace(table, party=party), (card for card in party.cards if card not in written))
    after = voting.without(after, [card.id for card in written])
    in_play = cards_in(table.play.state) if table.play else set()
    changed = reworded(table.rules.pack_for(table.options), home_made.by_id(in_game), strikes, in_play)
    return card_edits.erased(after, in_game, changed, strikes)


def reworded(
    pack: Sequence[Card], in_game: Mapping[str, HomeMade], strikes: Iterable[CardStrike], in_play: Collection[Card] = ()
) -> dict[str, HomeMade]:
    """Those of a game's cards that change. A guest's card loses a line, and any other gets the words of one of ours."""
    now = dict(in_game)
    for strike in strikes:
        if (card := now.get(strike.card)) is None:
            continue
        if strike.part == "line":
            now[strike.card] = replace(card, text=cards.without_line(card.text, strike.text))
        else:
            ours = _one_of_ours(pack, card, in_play)
            now[strike.card] = replace(
                card, text=ours.translations.get(strike.language, ours.text), picture=ours.picture
            )
    return {key: card for key, card in now.items() if card != in_game[key]}


def _one_of_ours(ours: Sequence[Card], card: HomeMade, in_play: Collection[Card]) -> Card:
    """One that is worth the same, and if possible not in the game."""
    alike = [each for each in ours if (each.kind, each.value) == (card.kind, card.value)]
    unused = [each for each in alike if each not in in_play]
    return secrets.choice(unused or alike or [Card("", card.kind, "…")])
