"""What an order has in it: its sections, and what the user should know beforehand."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.cards import Card, of_kind
from engine.game import BESIDE_THE_HUB, AnyGame
from engine.games import GAMES, with_printed_cards
from engine.language import N_, words
from engine.refusal import Malformed
from print import leaflets, sharpness
from print.box import GameBox, box_of, typeface_of, what_the_hub_adds
from print.calibration import calibration
from print.cards import card_sheets
from print.gift import pieces as gift_pieces
from print.gift.lidded_box import gift_boxes
from print.gift.look import DeckOnPaper
from print.gift.packing import Inside, boxes_for
from print.order import CALIBRATION, CARD_PARTS, PAPERS, TUCK_BOX, Order, Tell
from print.pen import Pen
from print.selection import filled_up, picked
from print.sheets import Section
from print.tent import tent

_MOST_LETTERS = 12
_MOST_NAMED = 12
_Values = dict[str, str | int]


class Plan(NamedTuple):
    pen: Pen
    sections: list[Section]
    cards: tuple[Card, ...] = ()
    """Those that the sections are for."""
    tray: Inside | None = None
    """Of a gift's box."""

    @property
    def sheets(self) -> int:
        return sum(len(section.sheets) for section in self.sections)

    def tell_of_losses(self, tell: Tell) -> None:
        """Once it has been drawn."""
        pen = self.pen
        message = N_("The photo of “{title}” is missing or damaged, so the card is printed without it.")
        for title in _titles(pen, (card for card in self.cards if card.picture in pen.lost_photos)):
            tell(message, {"title": title})
        if letters := list(pen.lost_letters):
            shown = " ".join(letters[:_MOST_LETTERS]) + " …" * (len(letters) > _MOST_LETTERS)
            message = N_("The hub has no font for these letters: {letters}. Install a TrueType font that has them.")
            tell(message, {"letters": shown})


def plan(
    order: Order,
    deck: tuple[Card, ...] | None,
    photos: Path,
    wifi: tuple[str, str] | None,
    tell: Tell,
    about: DeckOnPaper,
) -> Plan:
    order.check()
    game = GAMES.get(order.what)
    title = about.gift.title if about.gift else game.title if game else "tablehub"
    pen = Pen(PAPERS[order.paper], title, words(order.lang), order.low_ink, photos)
    if game is None:
        sheet = calibration(pen, order) if order.what == CALIBRATION else tent(pen, order.url or "", wifi, order.place)
        return Plan(pen, [sheet])
    pen.deck = about
    pen.kinds = game.kind_ids
    later: list[tuple[str, _Values]] = []
    made = _for_a_game(pen, order, game, deck, lambda message, values: later.append((message, values)))
    if not made.sheets:
        raise Malformed(N_("That part has nothing to print. Choose another, or a home-made deck."))
    has_cards = any(section.pile for section in made.sections)
    for remark in (*_blurred(pen, order, made.cards if has_cards else (), photos), *later):
        tell(*remark)
    return made


def _titles(pen: Pen, cards: Iterable[Card]) -> list[str]:
    """Once each."""
    return list(dict.fromkeys(card.title(pen.words.code) for card in cards))


def _blurred(pen: Pen, order: Order, cards: tuple[Card, ...], photos: Path) -> Iterator[tuple[str, _Values]]:
    if sharpness.is_cover_blurred(pen.deck):
        yield N_("The cover photo is too small to print well. Choose a larger one, or zoom out."), {}
    if titles := _titles(pen, sharpness.blurred_cards(order, cards, photos, pen.deck)):
        shown = ", ".join(titles[:_MOST_NAMED]) + f" (+{len(titles) - _MOST_NAMED})" * (len(titles) > _MOST_NAMED)
        yield N_("Too small to print well: the photo of {titles}. Choose a larger one, or zoom out."), {"titles": shown}


def _for_a_game(pen: Pen, order: Order, game: AnyGame, deck: tuple[Card, ...] | None, tell: Tell) -> Plan:
    box = box_of(game)
    pen.typeface = typeface_of(box)
    pen.way_to_the_hub = (order.table_url, what_the_hub_adds(box)) if order.table_url else None
    kinds = game.kind_ids
    if deck is not None:
        deck = tuple(card for card in deck if card.kind in kinds)
        if not deck:
            message = N_("That deck has no cards for {game}, which takes these kinds: {valid}.")
            raise Malformed(message, game=game.title, valid=", ".join(kinds) or "–")
    if order.only and order.part in CARD_PARTS:
        cards = picked(order.only, game.all_cards if deck is None else deck)
        return Plan(pen, list(box.card_sections(pen, order, cards)), cards)
    if order.only:
        tell(N_("This part holds no cards, so the cards that you chose are left out."), {})
    if pack := game.packs.get(order.part):
        return Plan(pen, list(box.card_sections(pen, order, pack)), pack)
    if order.part == "all":
        return _whole_box(pen, order, game, box, deck, tell)
    if order.part == BESIDE_THE_HUB:
        edition = with_printed_cards(game)
        needed = _whole_box(pen, order, edition, box_of(edition), deck, tell)
        whole = _whole_box(pen, order, game, box, deck, lambda _message, _values: None).sheets
        tell(
            N_("That saves {saved} of the whole box's {whole} sheets."),
            {"saved": whole - needed.sheets, "whole": whole},
        )
        return needed
    if deck is None:
        cards = box.boxed()
    elif order.part in CARD_PARTS:
        return Plan(pen, list(box.card_sections(pen, order, deck)), deck)
    elif order.part == TUCK_BOX:
        cards = deck
    else:
        theirs = {card.kind for card in deck}
        cards = (*deck, *(card for card in box.boxed() if card.kind not in theirs))
    return Plan(pen, list(box.sections(pen, order, order.part, cards)), cards)


def _whole_box(pen: Pen, order: Order, game: AnyGame, box: GameBox, deck: tuple[Card, ...] | None, tell: Tell) -> Plan:
    cards = box.boxed() if deck is None else filled_up(box, deck)
    notes = []
    for message, values in () if deck is None else _additions(pen, game, deck, cards):
        tell(message, values)
        notes.append(pen.words.gettext(message, **values))
    sections = [section for part in box.whole_box() for section in box.sections(pen, order, part, cards)]
    tray = None
    if gift := pen.deck.gift:
        face = partial(gift_pieces.title_card, pen, gift, game.title)
        sections.append(card_sheets(pen, order, pen.words.gettext("Title card"), [face], lambda: None, box.colour))
        count, tray = boxes_for(order, sections, (pen.width, pen.height))
        sections.append(gift_boxes(pen, game, gift, sections, count, tray))
    if not order.card_printer:
        sections.insert(0, leaflets.first_page(pen, order, game, sections[:], box.colour, box.makers, notes))
    return Plan(pen, sections, cards, tray)


def _additions(
    pen: Pen, game: AnyGame, deck: tuple[Card, ...], cards: tuple[Card, ...]
) -> Iterator[tuple[str, _Values]]:
    """Each kind is named as on the backs of its cards, in the language of the print."""
    for kind in game.kinds:
        own = len(of_kind(deck, kind.id))
        if rest := len(of_kind(cards, kind.id)) - own:
            values: _Values = {"kind": pen.words.gettext(kind.title), "rest": rest}
            if own:
                yield N_("{kind}: {own} from your deck, filled up with {rest} of ours."), values | {"own": own}
            else:
                yield N_("{kind}: none in your deck, so the box has {rest} of ours."), values
