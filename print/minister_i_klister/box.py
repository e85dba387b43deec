"""What is in the Minister i klister box, part by part."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from engine.cards import Card, Kind, of_kind
from engine.language import N_
from engine.minister_i_klister import outline, setup
from engine.minister_i_klister.views import Public
from print.fonts import Typeface
from print.leaflets import rule_sheet
from print.minister_i_klister import boards, county_map
from print.minister_i_klister.pieces import HAND, MARKER, PARTIES, YELLOW, back, face, hand, marker
from print.order import TUCK_BOX, Order
from print.pen import INK, Box, Pen
from print.plain_box import PlainBox
from print.sheets import CARD_STOCK, Piece, Section, Sheet, cut_outs

_MARKERS_EACH = 15
_NAVY = "#27324d"
_SETTING_UP = N_(
    "Shuffle the rumours and the ministers separately. Everyone takes a board, a pointing hand, the markers of that colour and "
    "15 rumours, and puts five ministers on step 4, the top. The other cards go on the central board. Draw lots for who "
    "begins."
)


class MinisterIKlisterBox(PlainBox):
    colour, accent = INK, YELLOW
    makers = N_("An unofficial version of the Swedish game Minister i klister, with cards of our own.")
    # Its capitals are so tall that an Ä needs all of the usual leading.
    typeface = Typeface("Anton", Path(__file__).with_name("display.ttf"), scale=1.15)
    face = staticmethod(face)
    back = staticmethod(back)

    def whole_box(self) -> Sequence[str]:
        return ("rules", "cards", "chips", "boards", "map")

    def fill_up(self, home_made: tuple[Card, ...], ours: tuple[Card, ...]) -> tuple[Card, ...]:
        return setup.fill_up(home_made, ours) if ours[0].kind == "rumour" else super().fill_up(home_made, ours)

    def back_colours(self) -> Mapping[Kind, str]:
        return {"rumour": YELLOW, "minister": _NAVY}

    def sections(self, pen: Pen, order: Order, part: str, cards: tuple[Card, ...]) -> Iterator[Section]:
        if part == "rules":
            example = partial(_example, pen, self.game.cards)
            yield rule_sheet(pen, self.game, _SETTING_UP, example, self.colour, self.makers)
        elif part == "cards":
            yield from self.card_sections(pen, order, cards)
        elif part == TUCK_BOX:
            yield self._tuck_boxes(pen, order, len(cards))
        elif part == "chips":
            yield _chips(pen, order)
        elif part == "boards":
            yield boards.central_board(pen, order)
            yield boards.player_boards(pen, order)
        else:
            yield county_map.one_sheet(pen) if part == "map" else county_map.poster(pen)

    def final_scene(self, pen: Pen, view: Public, names: Sequence[str], room: Box) -> None:
        """The final map, for the morning paper."""
        pen.line((room.x, room.y), (room.x + room.width, room.y), INK, 0.8)
        seats = {governor.county: governor.seat for governor in view.map}
        scale = (room.height - 6 - 6 * len(names)) / outline.HEIGHT
        with pen.at(room.x + (room.width - outline.WIDTH * scale) / 2, room.y + 3, scale=scale):
            county_map.land(pen, {code: PARTIES[seat].colour for code, seat in seats.items()})
            for county in outline.shapes():
                if county.code in seats:
                    with pen.at(county.label[0] - 18, county.label[1] - 18, scale=3):
                        marker(pen, PARTIES[seats[county.code]])
        for seat, name in enumerate(names):
            y = room.y + room.height - 6 * (len(names) - seat)
            with pen.at(room.x, y, scale=0.5):
                marker(pen, PARTIES[seat])
            pen.text(
                f"{name}: {view.governors[seat]}", Box(room.x + 7, y, room.width - 7, 6), 3.6, bold=True, align="left"
            )


def _chips(pen: Pen, order: Order) -> Section:
    """Markers and hands share a sheet."""
    title = pen.words.gettext("Markers and pointing hands")
    markers = [Piece(partial(marker, pen, party)) for party in PARTIES for _ in range(_MARKERS_EACH)]
    hands = [Piece(partial(hand, pen, party)) for party in PARTIES]
    (above,) = cut_outs(pen, order, title, markers, (MARKER, MARKER)).sheets
    (below,) = cut_outs(pen, order, title, hands, HAND).sheets

    def draw() -> None:
        above.front()
        with pen.at(0, 80):
            below.front()

    return Section(title, CARD_STOCK, [Sheet(draw)])


def _example(pen: Pen, cards: tuple[Card, ...]) -> None:
    """A hand points, a card is shown, a governor is sent."""
    say = pen.words.gettext
    with pen.at(0, 18, scale=0.6):
        hand(pen, PARTIES[1])
    for x, card in ((34, of_kind(cards, "minister")[0]), (82, of_kind(cards, "rumour")[7])):
        with pen.at(x, 0, scale=0.66):
            face(pen, card)
    with pen.at(141, 0, scale=0.058):
        county_map.land(pen, {"25": PARTIES[0].colour})
    captions = (say("A rival tips the press."), say("You show a card."), say("Too low? Off to a county!"))
    for box, caption in zip((Box(0, 60, 76, 11), Box(80, 60, 46, 11), Box(128, 60, 50, 11)), captions, strict=True):
        pen.text(caption, box, 3.8, bold=True, top=True)
