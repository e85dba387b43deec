"""Asking the guests for cards in the lobby, and taking what they write."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Kind
from engine.language import N_
from engine.party import Party
from engine.refusal import Illegal, Malformed
from engine.text import likeness, plain
from hub.errors import Stale
from hub.table import seating
from hub.table.record import PartyCard, PartyCards, Table
from hub.table.roles import Person
from hub.whose.tables import may_read_as_own

TEXT_LENGTH = 100


class WritingTask(NamedTuple):
    kind: Kind
    about: Person | None
    card: PartyCard | None


def rules_of(table: Table) -> Party | None:
    return table.rules.party if table.party.is_on else None


def _must_be_on(table: Table) -> Party:
    seating.must_be_lobby(table)
    if (rules := rules_of(table)) is None:
        raise Illegal(N_("The host has not asked for cards. Ask them to turn on “Play with us”."))
    return rules


def turn(table: Table, is_on: bool) -> Table:
    seating.must_be_lobby(table)
    if is_on and table.rules.party is None:
        raise Illegal(N_("This game's cards can't be made in the lobby."))
    return replace(table, party=replace(table.party, is_on=is_on))


def tasks_of(table: Table, rules: Party, author: Person) -> list[WritingTask]:
    """A guest may have one more than the rules' own: about a latecomer."""
    here = {each.id: each for each in table.guests}
    subject = here.get(table.party.subjects.get(author.id, 0))
    wanted = [(kind, subject if kind == rules.guest_kind else None) for kind in rules.tasks]
    if latecomer := here.get(table.party.latecomers.get(author.id, 0)):
        wanted.append((rules.guest_kind, latecomer))
    own = (card for card in table.party.cards if card.author == author.id)
    mine = {(card.kind, card.task): card for card in own if may_read_as_own(card.device, author.device)}
    return [WritingTask(kind, about, mine.get((kind, at))) for at, (kind, about) in enumerate(wanted)]


def done(table: Table, rules: Party) -> list[int]:
    wanted = set(enumerate(rules.tasks))
    ever = {(card.author, card.task, card.kind) for card in (*table.party.cards, *table.party.struck)}
    written = Counter(author for author, task, kind in ever if (task, kind) in wanted)
    return [each.id for each in table.guests if written[each.id] == len(wanted)]


def write(table: Table, author: Person, task: int, prompt: int, typed: str, meant: int | None = None) -> Table:
    """Writing a task again replaces its card. `meant` is the guest whom the author was writing about."""
    rules = _must_be_on(table)
    tasks = tasks_of(table, rules, author)
    text = plain(typed.replace("|", "/"))
    if task >= len(tasks) or prompt >= len(rules.prompts) or rules.prompts[prompt].kind != tasks[task].kind:
        raise Illegal(N_("That prompt is not for this card. Have a look, and try again."))
    kind, about, old = tasks[task]
    if kind == rules.guest_kind and about is None:
        raise Illegal(N_("Write your other cards first. Then you get someone to write about."))
    if meant is not None and meant != (about and about.id):
        raise Stale(N_("The guest whom you wrote about has left. Have a look, and try again."))
    if not likeness(text) or len(text) > TEXT_LENGTH:
        raise Malformed(N_("Write something, in at most {most} letters."), most=TEXT_LENGTH)
    by_lot = 1 + secrets.randbelow(10**9)
    value = rules.prompts[prompt].value
    card = PartyCard(
        by_lot, author.id, kind, task, text, value, about.id if about else None, author.device, _outings(table)
    )
    table = replace(table, party=withdrawn(table, [old] if old else []))
    return with_cards(table, [*table.party.cards, card])


def withdrawn(table: Table, cards: Collection[PartyCard]) -> PartyCards:
    """Without those cards. A strike can still find any that a game or a deck may have."""
    out_there = (card for card in cards if card.outings_before < _outings(table))
    staying = tuple(card for card in table.party.cards if card not in cards)
    return replace(table.party, cards=staying, rewritten=(*table.party.rewritten, *out_there))


def _outings(table: Table) -> int:
    return table.games_begun + len(table.party.kept_in)


def with_cards(table: Table, cards: Iterable[PartyCard]) -> Table:
    """In the order of their lots, and not as they were written."""
    return replace(table, party=replace(table.party, cards=tuple(sorted(cards, key=lambda card: card.id)), deck=None))
