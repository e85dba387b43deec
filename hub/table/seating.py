"""Who sits where: joining, leaving, bots, claims and the host."""

import unicodedata
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from engine.game import Level, Seat
from engine.language import N_
from engine.refusal import Illegal, Malformed
from engine.text import plain
from hub.errors import Forbidden, Limit, NameTaken, TableFull, UnderWay
from hub.table.record import Claim, Player, Table

NAME_LENGTH = 24
STAND_IN: Level = "normal"
_CLAIMS = 8
_BOT_NAMES = ("Robo", "Bitsy", "Cog", "Dot", "Gizmo", "Pixel", "Sprocket", "Widget", "Bolt")


def must_be_lobby(table: Table) -> None:
    if table.play:
        raise UnderWay(N_("A game is under way at this table. You can watch, or join the next one."))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _free_name(table: Table, typed: str, beside: int | None = None) -> str:
    name = plain(typed)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Malformed(N_("Type a name, so that the others know who you are."))
    if len(name) > NAME_LENGTH:
        raise Malformed(N_("That name is too long. Use at most {most} letters."), most=NAME_LENGTH)
    if any(_folded(each.name) == _folded(name) and each.id != beside for each in table.seats + table.next_up):
        raise NameTaken(N_("{name} is at this table already. Add an initial, or pick a nickname."), name=name)
    return name


def _seated(table: Table, name: str, device: str | None, level: Level | None) -> Table:
    must_be_lobby(table)
    player = Player(table.last_id + 1, _free_name(table, name), device, level)
    if len(table.seats) >= table.rules.max_players:
        raise TableFull(N_("This table is full. You can watch, or start a new table."))
    return with_seats(replace(table, last_id=player.id), (*table.seats, player))


def join(table: Table, name: str, device: str) -> Table:
    return _seated(table, name, device, None)


def add_bot(table: Table, level: Level) -> Table:
    taken = {_folded(player.name) for player in table.seats + table.next_up}
    name = next((name for name in _BOT_NAMES if _folded(name) not in taken), f"Bot {table.last_id}")
    return _seated(table, name, None, level)


def queue(table: Table, name: str, device: str) -> Table:
    """Put a latecomer down for the next game."""
    player = Player(table.last_id + 1, _free_name(table, name), device)
    if sum(each.device is not None for each in table.seats + table.next_up) >= table.rules.max_players:
        raise TableFull(N_("This table is full. You can watch, or start a new table."))
    return replace(table, last_id=player.id, next_up=(*table.next_up, player))


def seat_latecomers(table: Table) -> Table:
    """Between games. Where the table is full, a bot gives up its seat."""
    seats = list(table.seats)
    for player in table.next_up:
        bots = [each for each in seats if each.device is None]
        if len(seats) >= table.rules.max_players and bots:
            seats.remove(bots[-1])
        seats.append(player)
    return with_seats(replace(table, next_up=()), seats)


def with_seats(table: Table, seats: Sequence[Player]) -> Table:
    """Options that name a seat follow their player, and a table with people always has a host."""
    new_seat = {player.id: seat for seat, player in enumerate(seats)}
    options = dict(table.options)
    for option in table.rules.options:
        old = options[option.key]
        if option.seat and isinstance(old, int) and old < len(table.seats):
            moved = new_seat.get(table.seats[old].id)
            options[option.key] = moved if moved is not None and moved in option.values else option.default
    people = [player.id for player in seats if player.device]
    host = table.host if table.host in people else next(iter(people), None)
    claims = tuple(claim for claim in table.claims if claim.player in new_seat)
    return replace(table, seats=tuple(seats), options=options, host=host, claims=claims)


def _with_player(table: Table, player: Player) -> Table:
    return with_seats(table, [player if each.id == player.id else each for each in table.seats])


def reorder(table: Table, order: Sequence[Seat]) -> Table:
    must_be_lobby(table)
    if sorted(order) != list(range(len(table.seats))):
        raise Illegal(N_("The new order must name each seat once."))
    return with_seats(table, [table.seats[seat] for seat in order])


def remove(table: Table, seat: Seat) -> Table:
    """In the lobby the seat goes. In a game a bot takes it, so that the others can finish."""
    player = table.player_in(seat)
    if table.play:
        return _with_player(table, replace(player, device=None, level=player.level or STAND_IN))
    return with_seats(table, [each for each in table.seats if each is not player])


def stand_in(table: Table, seat: Seat, present: Collection[int], stalled: bool) -> Table:
    """Let a bot play for someone who is away, or who has kept the table waiting."""
    player = table.player_in(seat)
    if table.status != "playing" or player.level:
        raise Illegal(N_("That seat needs no stand-in now."))
    if player.id in present and not (stalled and seat in table.waiting):
        raise Illegal(N_("{name} is still here. Give them a minute or two."), name=player.name)
    return _with_player(table, replace(player, level=STAND_IN))


def hand_back(table: Table, seat: Seat) -> Table:
    return _with_player(table, replace(table.player_in(seat), level=None))


def claim(table: Table, seat: Seat, name: str | None, device: str) -> Table:
    """Ask for a seat: one's own from a new device, or a bot's."""
    player = table.player_in(seat)
    name = _free_name(table, name, beside=player.id) if name and not player.device else player.name
    others = tuple(each for each in table.claims if each.device != device)
    if len(others) >= _CLAIMS:
        raise Limit(N_("Too many people are asking for a seat. Wait until the table has answered."))
    return replace(
        table, last_id=table.last_id + 1, claims=(*others, Claim(table.last_id + 1, player.id, device, name))
    )


def answer_claim(table: Table, claim_id: int, approve: bool, by: Player | None) -> Table:
    """Any seated person can answer, but not from the device that asks."""
    asked = next((each for each in table.claims if each.id == claim_id), None)
    if asked is None:
        raise Illegal(N_("That request has been answered already."))
    if not approve:
        return replace(table, claims=tuple(each for each in table.claims if each is not asked))
    if by and by.device == asked.device:
        raise Forbidden(N_("Someone on another phone has to approve this."))
    table = replace(
        table,
        claims=tuple(each for each in table.claims if each.player != asked.player),
        next_up=tuple(each for each in table.next_up if each.device != asked.device),
    )
    return _with_player(table, Player(asked.player, _free_name(table, asked.name, beside=asked.player), asked.device))
