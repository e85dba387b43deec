"""Asking the guests for cards in the lobby, and taking what they write."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Kind
from engine.language import N_, Words
from engine.party import OCCASIONS, Party
from engine.refusal import Illegal, Malformed
from engine.text import likeness, plain
from hub.errors import Stale
from hub.table import seating
from hub.table.party_record import PartyCard, PartyCards
from hub.table.record import Table
from hub.table.roles import Person
from hub.whose.tables import may_read_as_own

TEXT_LENGTH = 100
_NOT_FOR_THIS_CARD = N_("That prompt is not for this card. Have a look, and try again.")


class WritingTask(NamedTuple):
    slot: int
    """What its card is stored under. It stays when other tasks come or go."""
    kind: Kind
    about: Person | None
    card: PartyCard | None


class Answer(NamedTuple):
    prompt: int
    text: str
    picture: str | None
    words: Words
    """Its author's."""


def rules_of(table: Table) -> Party | None:
    return table.rules.party if table.party.is_on else None


def must_be_on(table: Table) -> Party:
    if (rules := rules_of(table)) is None:
        raise Illegal(N_("The host has not asked for cards. Ask them to turn on “Play with us”."))
    return rules


def turn(table: Table, is_on: bool) -> Table:
    seating.must_be_lobby(table)
    if is_on and table.rules.party is None:
        raise Illegal(N_("This game's cards can't be made in the lobby."))
    return replace(table, party=replace(table.party, is_on=is_on))


def ask_anew(table: Table) -> Table:
    """For a new batch of cards. The earlier ones stay, for a strike and for a kept deck."""
    seating.must_be_lobby(table)
    must_be_on(table)
    party = table.party
    if not any(card.batch == party.batch and card.has_been_out(outings(table)) for card in party.cards):
        return table
    return replace(table, party=replace(party, batch=party.batch + 1, subjects={}, latecomers={}))


def occasions_of(rules: Party) -> list[str]:
    offered = {prompt.occasion for prompt in rules.all_prompts()}
    return [occasion for occasion in OCCASIONS if occasion in offered]


def choose_occasion(table: Table, occasion: str | None, honoured: int | None) -> Table:
    seating.must_be_lobby(table)
    if occasion not in (None, *(valid := occasions_of(must_be_on(table)))):
        message = N_("There is no occasion “{name}”. Choose from: {valid}.")
        raise Malformed(message, name=str(occasion)[:40], valid=", ".join(valid) or "–")
    if honoured is not None and honoured not in [each.id for each in table.guests]:
        raise Illegal(N_("That player has left the table already."))
    has_one = occasion is not None and OCCASIONS[occasion].album_with_a_name is not None
    return replace(table, party=replace(table.party, occasion=occasion, honoured=honoured if has_one else None))


def is_for_children(table: Table, rules: Party) -> bool:
    occasion = table.party.occasion
    return occasion is not None and OCCASIONS[occasion].is_for_children and occasion in occasions_of(rules)


def _slots(table: Table, rules: Party) -> list[tuple[int, Kind]]:
    """What everyone is asked for. A line about a guest can't be drawn, so children write none."""
    first = rules.tasks[0]
    wanted = table.rules.cards_each(len(table.seats), len(table.guests), table.options)
    kinds = (*rules.tasks, *[first] * (wanted - rules.tasks.count(first)))
    left_out = rules.guest_kind if is_for_children(table, rules) else None
    return [(slot, kind) for slot, kind in enumerate(kinds) if kind != left_out]


def tasks_of(table: Table, rules: Party, author: Person) -> list[WritingTask]:
    """A guest may have one more than the others: about a latecomer."""
    party = table.party
    here = {each.id: each for each in table.guests}
    subject = here.get(party.subjects.get(author.id, 0))
    wanted = [(slot, kind, subject if kind == rules.guest_kind else None) for slot, kind in _slots(table, rules)]
    if (latecomer := here.get(party.latecomers.get(author.id, 0))) and not is_for_children(table, rules):
        wanted.append((len(rules.tasks), rules.guest_kind, latecomer))
    own = (card for card in party.cards if card.author == author.id and card.batch == party.batch)
    mine = {(card.kind, card.task): card for card in own if may_read_as_own(card.device, author.device)}
    return [WritingTask(slot, kind, about, mine.get((kind, slot))) for slot, kind, about in wanted]


def done(table: Table, rules: Party) -> list[int]:
    party, wanted = table.party, set(_slots(table, rules))
    ever = {(card.author, card.task, card.kind) for card in (*party.cards, *party.struck) if card.batch == party.batch}
    written = Counter(author for author, task, kind in ever if (task, kind) in wanted)
    return [each.id for each in table.guests if written[each.id] == len(wanted)]


def write(table: Table, author: Person, task: int, answer: Answer, meant: int | None = None) -> Table:
    """Writing a task again replaces its card. `meant` is the guest whom the author was writing about."""
    seating.must_be_lobby(table)
    rules = must_be_on(table)
    tasks = tasks_of(table, rules, author)
    if task >= len(tasks):
        raise Illegal(_NOT_FOR_THIS_CARD)
    slot, kind, about, old = tasks[task]
    if kind == rules.guest_kind and about is None:
        raise Illegal(N_("Write your other cards first. Then you get someone to write about."))
    if meant is not None and meant != (about and about.id):
        raise Stale(N_("The guest whom you wrote about has left. Have a look, and try again."))
    if about and answer.picture:
        raise Illegal(N_("A line about a guest has no picture."))
    card = replace(answered(table, author, kind, answer), task=slot, about=about and about.id)
    table = replace(table, party=withdrawn(table, [old] if old else []))
    return with_cards(table, [*table.party.cards, card])


def answered(table: Table, author: Person, kind: Kind, answer: Answer) -> PartyCard:
    rules = must_be_on(table)
    prompts = rules.all_prompts()
    if answer.prompt >= len(prompts) or prompts[answer.prompt].kind != kind:
        raise Illegal(_NOT_FOR_THIS_CARD)
    text = answer.text
    if not likeness(text) and answer.picture and is_for_children(table, rules):
        text = _title_by_lot(table, answer.words)
    card = new_card(table, author, kind, text, answer.picture)
    return replace(card, value=prompts[answer.prompt].value, prompt=answer.prompt)


def _title_by_lot(table: Table, words: Words) -> str:
    """One of its own, since a strike finds a kept card by its words."""
    taken = {card.text for card in table.party.with_the_rewritten}
    titles = (words.gettext("Masterpiece no. {number}", number=number) for number in range(100, 1000 + len(taken)))
    return secrets.choice([title for title in titles if title not in taken])


def new_card(table: Table, author: Person, kind: Kind, typed: str, picture: str | None) -> PartyCard:
    text = plain(typed.replace("|", "/"))
    if not likeness(text) or len(text) > TEXT_LENGTH:
        raise Malformed(N_("Write something, in at most {most} letters."), most=TEXT_LENGTH)
    return PartyCard(
        id=1 + secrets.randbelow(10**9),
        author=author.id,
        kind=kind,
        task=None,
        text=text,
        device=author.device,
        outings_before=outings(table),
        picture=picture,
        batch=table.party.batch,
    )


def withdrawn(table: Table, cards: Collection[PartyCard]) -> PartyCards:
    """Without those cards. A strike can still find any that a game or a deck may have."""
    out_there = (card for card in cards if card.has_been_out(outings(table)))
    staying = tuple(card for card in table.party.cards if card not in cards)
    return replace(table.party, cards=staying, rewritten=(*table.party.rewritten, *out_there))


def outings(table: Table) -> int:
    """How often its cards have been dealt or kept."""
    return table.games_begun + len(table.party.kept_in)


def with_cards(table: Table, cards: Iterable[PartyCard]) -> Table:
    """In the order of their lots, and not as they were written."""
    return replace(table, party=replace(table.party, cards=tuple(sorted(cards, key=lambda card: card.id)), deck=None))
