"""Each player's token: an animal that nobody else at the table has."""

from msgspec.structs import replace

from engine.art.emblems import TOKENS
from engine.game import Seat
from engine.language import N_
from engine.refusal import Illegal, Malformed
from hub.table.record import Table


def tokens_of(table: Table) -> dict[int, str]:
    """By player's id. Whoever has none yet gets the first that is free."""
    tokens = {player.id: table.tokens[player.id] for player in table.seats if player.id in table.tokens}
    for player in table.seats:
        if player.id not in tokens:
            tokens[player.id] = next((each for each in TOKENS if each not in tokens.values()), TOKENS[0])
    return tokens


def token_of(table: Table, player: int) -> str:
    """The audience may be larger than the zoo, so its members share."""
    return tokens_of(table).get(player) or TOKENS[player % len(TOKENS)]


def choose(table: Table, seat: Seat, token: str | None) -> Table:
    """With no `token`, the next one that is free."""
    tokens, player = tokens_of(table), table.seats[seat].id
    at = TOKENS.index(tokens.pop(player)) + 1
    free = [each for each in TOKENS[at:] + TOKENS[:at] if each not in tokens.values()]
    if token not in (None, *TOKENS):
        raise Malformed(N_("There is no such token. Choose from: {valid}."), valid=", ".join(free))
    if not free or token not in (None, *free):
        raise Illegal(N_("Someone else has that token. Choose another."))
    return replace(table, tokens={**tokens, player: token or free[0]})
