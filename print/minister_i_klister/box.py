"""What is in the Minister i klister box, part by part."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from engine.cards import Card, Kind
from engine.language import N_
from engine.minister_i_klister import outline, setup
from engine.minister_i_klister.views import Public
from print.cards import HEIGHT, WIDTH, as_cards, number, picture_card
from print.fonts import Typeface
from print.leaflets import rule_sheet
from print.minister_i_klister import boards, county_map
from print.minister_i_klister.a_turn import a_turn
from print.minister_i_klister.pieces import HAND, MARKER, NEWSPRINT, PARTIES, YELLOW, Party, back, hand, marker
from print.minister_i_klister.rumours import front_page
from print.minister_i_klister.strips import strips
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
    hub_adds = N_("The hub can be the boards and the map: it referees the press, and the TV prints the front pages.")
    setting_up: str | None = _SETTING_UP
    facing = N_("A hand points at your minister: show a card from that pile.")
    tipping = N_("Tip the press: point your hand at a rival's minister.")
    # Its capitals are so tall that an Ä needs all of the usual leading.
    typeface = Typeface("Anton", Path(__file__).with_name("display.ttf"), scale=1.15)
    back = staticmethod(back)

    def face(self, pen: Pen, card: Card) -> None:
        if card.kind == "rumour":
            front_page(pen, card)
        else:
            picture_card(pen, card, INK, NEWSPRINT, radius=0)
            number(pen, card)

    def whole_box(self) -> Sequence[str]:
        return ("rules", "cards", "chips", "boards", "map")

    def fill_up(self, home_made: tuple[Card, ...], ours: tuple[Card, ...]) -> tuple[Card, ...]:
        return setup.fill_up(home_made, ours) if ours[0].kind == "rumour" else super().fill_up(home_made, ours)

    def back_colours(self) -> Mapping[Kind, str]:
        return {"rumour": YELLOW, "minister": _NAVY}

    def sections(self, pen: Pen, order: Order, part: str, cards: tuple[Card, ...]) -> Iterator[Section]:
        if part == "rules":
            example = partial(a_turn, pen, self.game.cards, self.facing, self.tipping)
            yield rule_sheet(pen, self.game, self.setting_up, example, self.colour, self.makers)
        elif part == "cards":
            yield from self.card_sections(pen, order, cards)
        elif part == TUCK_BOX:
            yield self._tuck_boxes(pen, order, len(cards))
        elif part == "chips":
            yield _chips_as_cards(pen, order) if order.card_printer else _chips(pen, order)
        elif part == "strips":
            yield strips(pen, order)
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
    above = cut_outs(pen, order, title, markers, (MARKER, MARKER))
    below = cut_outs(pen, order, title, hands, HAND)

    def draw() -> None:
        above.sheets[0].front()
        with pen.at(0, 80):
            below.sheets[0].front()

    return Section(title, CARD_STOCK, [Sheet(draw)], [*above.cut_into, *below.cut_into])


def _chips_as_cards(pen: Pen, order: Order) -> Section:
    """A card with each hand, and one with each colour's markers to cut out."""

    def hand_card(party: Party) -> None:
        with pen.at((WIDTH - 1.4 * HAND[1]) / 2, (HEIGHT + 1.4 * HAND[0]) / 2, 90, 1.4):
            hand(pen, party)

    def marker_card(party: Party) -> None:
        for at in range(_MARKERS_EACH):
            row, column = divmod(at, 3)
            with pen.at(WIDTH / 2 + 15 * (column - 1) - MARKER / 2, HEIGHT / 2 + 15 * (row - 2) - MARKER / 2):
                marker(pen, party)

    faces = [partial(draw, party) for draw in (hand_card, marker_card) for party in PARTIES]
    return as_cards(pen, order, pen.words.gettext("Markers and pointing hands"), faces, _NAVY)
