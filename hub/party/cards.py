"""What the guests have written, as a game's cards. Who wrote what stays behind until the album."""

from collections import Counter
from collections.abc import Sequence

from engine.cards import Card, Kind
from engine.party import Party
from hub.party.asking import rules_of
from hub.table.record import PartyCard, PartyCards, Table
from hub.table.roles import Person


def card_id(card: PartyCard) -> str:
    """Of the card that it is, or is on. The noughts keep it apart from the numbers of a deck's cards."""
    return f"h00{card.id}" if card.about is None else guest_id(card.about)


def guest_id(person: int) -> str:
    return f"h000{person}"


def details(party: PartyCards, kind: Kind, person: int) -> list[PartyCard]:
    """What has been written about a guest."""
    return [card for card in party.cards if card.kind == kind and card.about == person]


def guest_text(name: str, lines: Sequence[PartyCard]) -> str:
    title = name.replace("|", "/")
    return f"{title} | {' · '.join(line.text for line in lines)}" if lines else title


def without_line(text: str, line: str) -> str:
    """`text` is that of a guest's card."""
    title, _, lines = text.partition(" | ")
    rest = f" · {lines} · ".replace(f" · {line} · ", " · ", 1).removeprefix(" · ").removesuffix(" · ")
    return f"{title} | {rest}" if rest else title


def of_table(table: Table, rules: Party | None, guests: Sequence[Person]) -> tuple[Card, ...]:
    if rules is None:
        return ()
    kinds = {kind.id: kind for kind in table.rules.kinds}

    def guest(person: Person) -> Card:
        text = guest_text(person.name, details(table.party, rules.guest_kind, person.id))
        return Card(guest_id(person.id), rules.guest_kind, text, picture=person.face, is_surprise=True)

    def written(card: PartyCard) -> Card:
        field = kinds[card.kind].field("instruction")
        instruction = str(field.marks[card.id % len(field.marks)].value) if field else None
        return Card(card_id(card), card.kind, card.text, card.value, instruction, is_surprise=True)

    own = (card for card in table.party.cards if card.kind in kinds and card.about is None)
    return (*map(guest, guests), *map(written, own))


def counts(table: Table) -> Counter[Kind]:
    if (rules := rules_of(table)) is None:
        return Counter()
    written = Counter(card.kind for card in table.party.cards if card.kind in rules.tasks and card.about is None)
    return written + Counter({rules.guest_kind: len(table.guests)})
