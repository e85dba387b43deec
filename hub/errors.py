"""The hub's own refusals, beside the engine's `Illegal` and `Malformed`."""

from engine.refusal import Refusal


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


HTTP_STATUS = {"malformed": 400, "bad_deck": 400, "forbidden": 403, "not_found": 404, "limit": 429}
"""Any other refusal is a 409."""
