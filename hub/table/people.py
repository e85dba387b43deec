"""Adding someone to a table's people, changing their record, and taking them off."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from hub.table.record import Table
from hub.table.roles import GUESTS, SEATED, Person, Role


def add(table: Table, person: Person) -> Table:
    """As the last, also if the table has an earlier record of them."""
    others = (each for each in table.people if each.id != person.id)
    return replace(table, people=(*others, person), last_id=max(table.last_id, person.id))


def update(table: Table, person: Person) -> Table:
    return replace(table, people=tuple(person if each.id == person.id else each for each in table.people))


def remove(table: Table, ids: Collection[int]) -> Table:
    def remaining() -> Iterator[Person]:
        for each in table.people:
            if each.id not in ids:
                yield each
            elif each.began_as:
                yield Person(each.id, each.name, Role.FORMER, face=each.face, began_as=each.began_as)

    return replace(table, people=tuple(remaining()))


def with_face(table: Table, person: Person, picture: str | None) -> Table:
    """A deck that was kept from the party has the old one."""
    return replace(update(table, replace(person, face=picture)), party=replace(table.party, deck=None))


def as_a_game_begins(table: Table) -> Table:
    def counted(person: Person) -> Person:
        if person.role not in GUESTS:
            return replace(person, began_as=None, games_played=0)
        this_one = 1 if person.role in SEATED else 0
        return replace(person, began_as=person.name, games_played=person.games_played + this_one)

    return replace(table, people=tuple(counted(each) for each in table.people if each.role is not Role.FORMER))
