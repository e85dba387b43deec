"""Each player's token: an animal that nobody else at the table has."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.art.emblems import TOKENS
from engine.language import N_
from engine.refusal import Illegal, Malformed
from hub.table import people
from hub.table.record import Table
from hub.table.roles import Person


def handed_out(seats: Sequence[Person]) -> list[Person]:
    """Whoever has none yet gets the first that is free."""
    taken = {person.token for person in seats}
    free = (token for token in TOKENS if token not in taken)
    return [person if person.token else replace(person, token=next(free, TOKENS[0])) for person in seats]


def token_of(person: Person) -> str:
    """The audience may be larger than the zoo, so its members share."""
    return person.token or TOKENS[person.id % len(TOKENS)]


def choose(table: Table, person: Person, token: str | None) -> Table:
    """With no `token`, the next one that is free."""
    taken = {each.token for each in table.seats if each.id != person.id}
    after_own = TOKENS.index(token_of(person)) + 1
    free = [each for each in TOKENS[after_own:] + TOKENS[:after_own] if each not in taken]
    if token not in (None, *TOKENS):
        raise Malformed(N_("There is no such token. Choose from: {valid}."), valid=", ".join(free))
    if not free or token not in (None, *free):
        raise Illegal(N_("Someone else has that token. Choose another."))
    return people.update(table, replace(person, token=token or free[0]))
