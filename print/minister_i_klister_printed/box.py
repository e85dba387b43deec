"""The rumours and the strips. The hub has the ministers, the boards, the markers and the map."""

from collections.abc import Mapping, Sequence

from engine.cards import Card, Kind, of_kind
from engine.language import N_
from engine.minister_i_klister_printed.rumours import unnamed
from print.minister_i_klister.box import MinisterIKlisterBox
from print.minister_i_klister.pieces import YELLOW


class BesideTheHubBox(MinisterIKlisterBox):
    setting_up = None
    facing = N_("The hub names your minister: show a card from that pile, and tap its value.")
    tipping = N_("Tip the press: tap a rival's minister on the phone.")

    def whole_box(self) -> Sequence[str]:
        return ("rules", "cards", "strips")

    def boxed(self) -> tuple[Card, ...]:
        return tuple(card for card in of_kind(self.game.cards, "rumour") if card not in unnamed())

    def back_colours(self) -> Mapping[Kind, str]:
        return {"rumour": YELLOW}
