"""What a screen may send, and the first guard: its size and shape."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.game import Level
from engine.language import N_
from engine.refusal import Malformed
from hub import limits
from hub.errors import Limit
from hub.table.record import EndPage, LessonPart

Count = Annotated[int, Meta(ge=0, le=2**53)]


class _Message(Struct, frozen=True, kw_only=True):
    id: Annotated[str, Meta(min_length=1, max_length=128)] | Count


class Ping(Struct, frozen=True, tag="ping"):
    pass


class MakeMove(_Message, frozen=True, tag="move"):
    rev: Count
    move: msgspec.Raw


class Auto(_Message, frozen=True, tag="auto"):
    pass


class Leave(_Message, frozen=True, tag="leave"):
    pass


class StandIn(_Message, frozen=True, tag="stand_in"):
    seat: Count


class Resume(_Message, frozen=True, tag="resume"):
    pass


class AnswerClaim(_Message, frozen=True, tag="answer_claim"):
    claim: Count
    approve: bool


class TakeBack(_Message, frozen=True, tag="take_back"):
    rev: Count | None = None


class AnswerTakeBack(_Message, frozen=True, tag="answer_take_back"):
    agree: bool


class ChooseToken(_Message, frozen=True, tag="token"):
    token: str | None = None


class Write(_Message, frozen=True, tag="write"):
    task: Count
    prompt: Count
    text: str
    about: Count | None = None
    picture: str | None = None


class Vote(_Message, frozen=True, tag="vote"):
    card: str


class StandUp(_Message, frozen=True, tag="stand_up"):
    pass


class Sit(_Message, frozen=True, tag="sit"):
    pass


class StayInAudience(_Message, frozen=True, tag="stay_in_audience"):
    pass


class React(_Message, frozen=True, tag="react"):
    """It changes nothing, so it is no `Request`."""

    reaction: str


class Start(_Message, frozen=True, tag="start"):
    pass


class Teach(_Message, frozen=True, tag="teach"):
    part: LessonPart = "tale"


class ShowOnTv(_Message, frozen=True, tag="show_on_tv"):
    page: EndPage


class AddBot(_Message, frozen=True, tag="add_bot"):
    level: Level = "normal"


class AddGuest(_Message, frozen=True, tag="add_guest"):
    name: str


class Configure(_Message, frozen=True, tag="configure"):
    game: str | None = None
    options: dict[str, Any] = {}
    decks: Annotated[list[Count], Meta(max_length=16)] | None = None


class Reorder(_Message, frozen=True, tag="reorder"):
    order: list[Count] = []
    players: list[Count] | None = None


class Remove(_Message, frozen=True, tag="remove"):
    seat: Count | None = None
    player: Count | None = None
    with_cards: bool = False


class KeepInAudience(_Message, frozen=True, tag="keep_in_audience"):
    player: Count


class HandOn(_Message, frozen=True, tag="hand_on"):
    player: Count


class Rematch(_Message, frozen=True, tag="rematch"):
    pass


class ToLobby(_Message, frozen=True, tag="lobby"):
    pass


class TurnParty(_Message, frozen=True, tag="party"):
    on: bool


class NewCards(_Message, frozen=True, tag="new_cards"):
    pass


class ChooseOccasion(_Message, frozen=True, tag="occasion"):
    occasion: str | None = None
    honoured: Count | None = None


class AddAbsent(_Message, frozen=True, tag="add_absent"):
    name: str
    picture: str | None = None


class DropAbsent(_Message, frozen=True, tag="drop_absent"):
    card: Count


class CloseVote(_Message, frozen=True, tag="close_vote"):
    pass


class Strike(_Message, frozen=True, tag="strike"):
    card: Count


class Rotate(_Message, frozen=True, tag="rotate"):
    pass


class Remember(_Message, frozen=True, tag="remember"):
    on: bool


FromAGuest = MakeMove | Write | Vote | StandUp | Sit | StayInAudience | Leave
FromASeat = Auto | StandIn | Resume | AnswerClaim | TakeBack | AnswerTakeBack | ChooseToken
_AboutTheGame = Start | Teach | Configure | Rematch | ToLobby | ShowOnTv
AboutTheParty = TurnParty | NewCards | ChooseOccasion | AddAbsent | DropAbsent | Strike | CloseVote
FromTheHost = _AboutTheGame | AboutTheParty | AddBot | AddGuest | Reorder | Remove | KeepInAudience | Rotate
FromTheOrganiser = Remember | HandOn
Request = FromAGuest | FromASeat | FromTheHost | FromTheOrganiser
_DECODER = msgspec.json.Decoder(Request | React | Ping)


class _Envelope(Struct):
    id: str | int | None = None


def decode(data: str | bytes | msgspec.Raw, decoder: msgspec.json.Decoder[Any] = _DECODER) -> Any:
    """Check and read JSON from outside."""
    raw = data.encode() if isinstance(data, str) else bytes(data)
    if len(raw) > limits.MESSAGE_BYTES or raw.count(b"[") + raw.count(b"{") > limits.MESSAGE_BRACKETS:
        raise Limit(N_("That message is too large or too deeply nested. Send a smaller one."))
    return decode_any_size(raw, decoder)


def decode_any_size(raw: bytes, decoder: msgspec.json.Decoder[Any]) -> Any:
    try:
        return decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(N_("The hub can't read that message: {why}"), why=str(error)[:200]) from None


def id_of(data: str | bytes) -> str | int | None:
    """The id of a message that was refused, if it has one."""
    try:
        found = msgspec.json.decode(data, type=_Envelope).id
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    return found[:128] if isinstance(found, str) else found
