"""What the screens know of a game with printed cards. All of it is public."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.minister_i_klister import views
from engine.minister_i_klister.legal import Offer, offers
from engine.minister_i_klister_printed.state import Printed, Series


class Public(views.Public, frozen=True):
    """It has no size for any pile or hand."""

    series: tuple[Series, ...]


class Entries(Struct, frozen=True):
    """The same for every seat."""

    legal: tuple[Offer, ...]


def public(state: Printed) -> Public:
    boards = replace(views.public(state.boards), pile_sizes=(), hand_sizes=())
    return Public(**asdict(boards), series=state.series)


def entries(table: Printed) -> Entries:
    return Entries(tuple(replace(offer, places=()) for offer in offers(table.boards, table.boards.turn)))
