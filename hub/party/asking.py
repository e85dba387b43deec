"""The cards that the guests make in the lobby. Who wrote what stays here until the album."""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import Card, Kind
from engine.language import N_
from engine.party import Party
from engine.refusal import Illegal, Malformed
from engine.text import likeness, plain
from hub.table import seating
from hub.table.record import Person, Table, PartyCards, PartyCard

TEXT_LENGTH = 100
_WRITTEN, _GUEST = "h00", "h000"
"""Both begin as a surprise does, and no deck's card does."""


class Task(NamedTuple):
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


def tasks_of(table: Table, rules: Party, author: int) -> list[Task]:
    """A guest may have one more than the rules' own: about a latecomer."""
    here = {each.id: each for each in table.guests}
    mine = {(card.kind, card.task): card for card in table.party.cards if card.author == author}
    subject, latecomer = (here.get(each.get(author, 0)) for each in (table.party.subjects, table.party.latecomers))
    wanted = [(kind, subject if kind == rules.guest_kind else None) for kind in rules.tasks]
    wanted += [(rules.guest_kind, latecomer)] if latecomer else []
    return [Task(kind, about, mine.get((kind, at))) for at, (kind, about) in enumerate(wanted)]


def done(table: Table, rules: Party) -> list[int]:
    wanted = set(enumerate(rules.tasks))
    written = Counter(card.author for card in table.party.cards if (card.task, card.kind) in wanted)
    return [each.id for each in table.guests if written[each.id] == len(wanted)]


def with_subjects(table: Table) -> Table:
    """Someone to write about, for each who has got that far. Those who still lack one are chosen first, so all get a turn."""
    rules, here = rules_of(table), [each.id for each in table.guests]
    if rules is None or table.play:
        return table
    subjects, latecomers = (
        {author: subject for author, subject in each.items() if {author, subject} <= {*here}}
        for each in (table.party.subjects, table.party.latecomers)
    )
    cards = tuple(card for card in table.party.cards if card.about is None or card.about in here)
    written = Counter(card.author for card in cards if card.kind in rules.tasks and card.about is None)
    for author in here if here[1:] else ():
        if author not in subjects and written[author] >= rules.tasks.index(rules.guest_kind):
            taken, others = (
                Counter((*subjects.values(), *latecomers.values())),
                (each for each in here if each != author),
            )
            subjects[author] = min(others, key=lambda each: (taken[each], each in subjects, secrets.randbits(16)))
    covered = {*subjects.values(), *latecomers.values(), *(card.about for card in cards)}
    for late in (each for each in here if each not in covered and len(subjects) == len(here)):
        if free := [each for each in here if each != late and each not in latecomers]:
            latecomers[secrets.choice(free)] = late
    now = replace(table.party, cards=cards, subjects=subjects, latecomers=latecomers)
    return table if now == table.party else replace(table, party=now)


def write(table: Table, author: int, task: int, prompt: int, typed: str) -> Table:
    """Writing a task again replaces its card."""
    rules = _must_be_on(table)
    tasks, text = tasks_of(table, rules, author), plain(typed.replace("|", "/"))
    if task >= len(tasks) or prompt >= len(rules.prompts) or rules.prompts[prompt].kind != tasks[task].kind:
        raise Illegal(N_("That prompt is not for this card. Have a look, and try again."))
    kind, about, old = tasks[task]
    if kind == rules.guest_kind and about is None:
        raise Illegal(N_("Write your other cards first. Then you get someone to write about."))
    if not likeness(text) or len(text) > TEXT_LENGTH:
        raise Malformed(N_("Write something, in at most {most} letters."), most=TEXT_LENGTH)
    card = PartyCard(
        1 + secrets.randbelow(10**9), author, kind, task, text, rules.prompts[prompt].value, about.id if about else None
    )
    return _with_cards(table, (*(each for each in table.party.cards if each != old), card))


def _with_cards(table: Table, cards: tuple[PartyCard, ...]) -> Table:
    return replace(table, party=replace(table.party, cards=cards, deck=None))


def strike(table: Table, card: int) -> Table:
    if all(each.id != card for each in table.party.cards):
        raise Illegal(N_("That card has been changed or struck already."))
    return _with_cards(table, tuple(each for each in table.party.cards if each.id != card))


def with_face(table: Table, player: int, picture: str | None) -> Table:
    faces = {each: face for each, face in table.faces.items() if each != player} | (
        {player: picture} if picture else {}
    )
    return replace(table, faces=faces, party=replace(table.party, deck=None))


def card_id(card: PartyCard) -> str:
    """Of the card that it is, or is on."""
    return f"{_WRITTEN}{card.id}" if card.about is None else guest_id(card.about)


def guest_id(player: int) -> str:
    return f"{_GUEST}{player}"


def details(party: PartyCards, kind: Kind, player: int) -> list[PartyCard]:
    """What has been written about a guest."""
    return [card for card in party.cards if card.kind == kind and card.about == player]


def guest_text(name: str, lines: Sequence[PartyCard]) -> str:
    return name.replace("|", "/") + " | " * bool(lines) + " · ".join(line.text for line in lines)


def cards(table: Table, rules: Party | None) -> tuple[Card, ...]:
    if rules is None:
        return ()
    kinds = {kind.id: kind for kind in table.rules.kinds}

    def guest(player: Person) -> Card:
        text = guest_text(player.name, details(table.party, rules.guest_kind, player.id))
        return Card(guest_id(player.id), rules.guest_kind, text, picture=table.faces.get(player.id))

    def written(card: PartyCard) -> Card:
        field = kinds[card.kind].field("instruction")
        instruction = str(field.marks[card.id % len(field.marks)].value) if field else None
        return Card(card_id(card), card.kind, card.text, card.value, instruction)

    own = (card for card in table.party.cards if card.kind in kinds and card.about is None)
    return (*map(guest, table.guests), *map(written, own))


def counts(table: Table) -> Counter[Kind]:
    if (rules := rules_of(table)) is None:
        return Counter()
    written = Counter(card.kind for card in table.party.cards if card.kind in rules.tasks and card.about is None)
    return written + Counter({rules.guest_kind: len(table.guests)})
