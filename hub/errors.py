"""The hub's own refusals, beside the engine's `Illegal` and `Malformed`."""

from engine.language import N_
from engine.refusal import Refusal

NOT_SAVED = N_(
    "The hub could not save that, so nothing has changed. Its disk may be full or read-only: make room and try again."
)
TOO_MANY = N_("A deck can hold at most {most} cards. Split it in two.")
TOO_LITTLE_MEMORY = N_("The hub has too little memory for that. Make it smaller, or take it in parts.")
WENT_WRONG = N_("Something went wrong in the hub. Your game is safe: try again.")


class Forbidden(Refusal):
    """This device or seat may not do that."""

    code = "forbidden"


class Stale(Refusal):
    """What the move depends on has changed since the player looked."""

    code = "stale"


class Limit(Refusal):
    """Too much, too large or too fast."""

    code = "limit"


class NotFound(Refusal):
    """No such table, deck or job."""

    code = "not_found"


class GameMissing(NotFound):
    """The table is kept, but its game is not installed just now."""

    code = "game_missing"


class NotSaved(Refusal):
    """The disk would not take the change, so nothing changed."""

    code = "storage"


class NameTaken(Refusal):
    code = "name_taken"


class TableFull(Refusal):
    code = "table_full"


class UnderWay(Refusal):
    """It can be done only in the lobby."""

    code = "under_way"


HTTP_STATUS = {"malformed": 400, "bad_deck": 400, "forbidden": 403, "not_found": 404, "game_missing": 404, "limit": 429}
"""Any other refusal is a 409."""
