"""The rumours and the strips. The hub has the ministers, the boards, the markers and the map."""

from collections.abc import Mapping, Sequence

from engine.cards import Card, Kind, of_kind
from engine.minister_i_klister_printed.rumours import unnamed
from print.minister_i_klister.box import MinisterIKlisterBox
from print.minister_i_klister.pieces import YELLOW


class BesideTheHubBox(MinisterIKlisterBox):
    setting_up = None

    def whole_box(self) -> Sequence[str]:
        return ("rules", "cards", "strips")

    def boxed(self) -> tuple[Card, ...]:
        return tuple(card for card in of_kind(self.game.cards, "rumour") if card not in unnamed())

    def back_colours(self) -> Mapping[Kind, str]:
        return {"rumour": YELLOW}
