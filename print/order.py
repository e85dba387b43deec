"""What someone asks the print shop for. Light to import, so the hub can check an order before it starts a worker."""

from collections.abc import Callable, Collection

from msgspec import Struct

from engine.game import BESIDE_THE_HUB
from engine.games import BROKEN, GAMES
from engine.language import N_, languages
from engine.plugins import LEFT_OUT
from engine.refusal import Malformed

TENT, CALIBRATION = "tent", "calibration"
TUCK_BOX = "tuck-box"
CARD_PARTS = ("all", BESIDE_THE_HUB, "cards", "more-cards", "children")
"""The parts that hold cards, and from which `only` picks."""
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 63.0)}
DPI = 300
Tell = Callable[[str, dict[str, str | int]], None]
"""Gets each remark that the user should read, as a catalogue's message and its values."""


class CardPrinter(Struct, frozen=True):
    """A firm that prints poker cards, 750 × 1050 pixels once they are cut."""

    name: str
    site: str
    bleed: float
    """In pixels, on each side. The safe zone lies as far inside the cut."""


CARD_PRINTERS = {
    "mpc": CardPrinter("MakePlayingCards", "makeplayingcards.com", 36),
    "game-crafter": CardPrinter("The Game Crafter", "thegamecrafter.com", 37.5),
}
LAYOUTS = ("duplex", "gutterfold", "fronts", *CARD_PRINTERS)
MOST_OFFSET = 10
_URL_LENGTH = 500


def parts_of(what: str) -> tuple[str, ...]:
    return ("all", *GAMES[what].parts) if what in GAMES else ("all",)


class Order(Struct, frozen=True):
    what: str
    part: str = "all"
    paper: str = "a4"
    layout: str = "duplex"
    size: str = "poker"
    lang: str = "en"
    low_ink: bool = False
    offset: tuple[float, float] = (0, 0)
    """How far to move the backs of two-sided sheets, right and down, as seen on their own page."""
    only: tuple[str, ...] = ()
    url: str | None = None
    place: str = ""
    """The name on a tent."""
    table_url: str | None = None
    """For a rule sheet's code. It opens a table for these cards."""

    @property
    def card_printer(self) -> CardPrinter | None:
        """With one, the order gives a zip of pictures. The sign and the calibration sheet have no layout."""
        return CARD_PRINTERS.get(self.layout) if self.what in GAMES else None

    def check(self) -> None:
        if self.what in BROKEN and self.what not in GAMES:
            raise Malformed(LEFT_OUT, name=self.what, why=BROKEN[self.what])
        one_of("GAME", self.what, (*GAMES, TENT, CALIBRATION))
        one_of("--part", self.part, parts_of(self.what))
        one_of("--paper", self.paper, PAPERS)
        one_of("--layout", self.layout, LAYOUTS)
        one_of("--size", self.size, CARD_SIZES)
        one_of("--lang", self.lang, languages())
        if self.card_printer and self.size != "poker":
            raise Malformed(N_("A card printer gets cards of 63 × 88 mm. Choose that size, or print at home."))
        if self.what == CALIBRATION or (self.what != TENT and self.layout == "duplex" and self.part in CARD_PARTS):
            self.check_offset()
        url = self.url or ""
        if self.what == TENT and not (
            url.startswith(("http://", "https://")) and url.isprintable() and len(url) <= _URL_LENGTH
        ):
            raise Malformed(
                N_("The table sign needs an address that starts with http://, of at most {most} letters."),
                most=_URL_LENGTH,
            )

    def check_offset(self) -> None:
        """Only the box knows whether its other parts have backs, so the shop asks again for those."""
        if not all(abs(shift) <= MOST_OFFSET for shift in self.offset):
            raise Malformed(N_("The offset must be between −{most} and {most} mm each way."), most=MOST_OFFSET)


def one_of(option: str, value: str, valid: Collection[str]) -> None:
    if value not in valid:
        raise Malformed(
            N_("{option} can't be “{value}”. Choose from: {valid}."),
            option=option,
            value=value[:40],
            valid=", ".join(valid),
        )
