"""A chat that is exported or copied, as the lines that people wrote in it."""

import re
from functools import cache
from itertools import pairwise

from engine.language import N_, languages, words
from engine.text import plain
from hub.decks.importing.faults import about_rows
from hub.notes import Note

_DATE = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{0,4})?"
_WORD = r"[^\W\d]{1,12}\.?"
_TIME = rf"\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\. ?m\.| ?{_WORD})?"
_MOMENT = rf"(?:{_DATE}|{_WORD}(?: {_WORD})?),? (?:{_WORD} )?{_TIME}"
_IN_BRACKETS = r"\[(?=[^\]]{0,36}\d[:.]\d\d)[^\]]{4,40}\]"
_DAY_AND_TIME = rf"{_DATE},? (?:{_WORD} )?{_TIME}"
_BEFORE = re.compile(
    rf"\u200e?(?:(?P<bracket>{_IN_BRACKETS}) |{_DAY_AND_TIME} (?:[-–] |(?=[^:,;\t-]{{1,40}}: )))(?P<rest>.*)"
)
"""A time that begins the line, as in WhatsApp and Signal."""
_SENDER = re.compile(r'(?:[^:"“”„]|["“”„][^:"“”„]{0,30}["“”]){1,60}:(?: |$)')
"""A colon inside quotes belongs to a notice, such as one about the group's new name."""
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[APap][Mm]| Uhr)?"
_ABOVE = re.compile(rf"[^\t;]{{1,60}}?(?:,? {_IN_BRACKETS}:?| — {_MOMENT})")
"""A sender and a time on a line of their own, as in Telegram and Discord."""
_PERHAPS_ABOVE = re.compile(rf"[^\t;,]{{1,60}}?(?:(?:,| [-–])? {_DATE},?| —| ) {_CLOCK}|(?:[^\W\d]+ ){{1,3}}{_CLOCK}")
"""The same as in Slack. A race's results look like that too, but have no messages between them."""
_ALONE = re.compile(rf"(?P<day>(?:{_DATE}|[\w. ]{{5,20}},? 20\d\d),? (?:{_WORD} )?)?{_CLOCK}")
_FILE = r".{1,200}\.[a-z][a-z\d]{1,3}"
_MARK = re.compile(
    # An iPhone puts a left-to-right mark before whatever WhatsApp writes itself.
    rf"^{_FILE} • \u200e?\d.*|^[A-Z]{{3}}-\d{{8}}-WA\d+\.\w+ \(.*\)$|\u200e.*|<[^\W\d][^<>]{{0,200}}>$"
    r"|^\[[^\[\]]*\]$|^(?:\w{1,20}: )?https?://\S+$|^null$"
)
"""What a chat puts for an attachment, an edit or a place, in any language."""
_NOTICES = (
    N_(
        "this message was deleted | you deleted this message | waiting for this message"
        " | waiting for this message. This may take a while"
    ),
    N_("image omitted | video omitted | audio omitted | sticker omitted | GIF omitted | contact card omitted"),
    N_("FILE (file attached) | FILE document omitted | document omitted"),
    N_("missed voice call | missed video call | missed group voice call | missed group video call"),
    N_("SENDER created group TITLE | SENDER created this group | SENDER added you | you created group TITLE"),
    N_("messages and calls are end-to-end encrypted"),
)
"""Whole messages. FILE stands for a file's name, TITLE for words in quotes, and SENDER for the sender's own name."""
_GAPS = {"FILE": _FILE, "TITLE": '["“”„].*["“”]', "SENDER": "(?P=sender)"}
_LONGEST_HEAD = 200


@cache
def _notice() -> re.Pattern[str]:
    """For a sender, and the message on a line below."""
    lists = (words(language).gettext(each) for language in languages() for each in _NOTICES)
    wordings = "|".join(re.escape(wording) for each in lists for wording in each.split(" | "))
    filled = re.sub("|".join(_GAPS), lambda gap: _GAPS[gap[0]], wordings)
    return re.compile(rf"(?P<sender>.*)\n(?:{filled})\.?", re.IGNORECASE)


def messages(lines: list[str], notes: list[Note]) -> list[str] | None:
    """The same lines with only what people wrote, or None if they are no chat."""
    # Phones put narrow spaces into times.
    filled = {at: re.sub("[\u202f\xa0]", " ", line).strip() for at, line in enumerate(lines) if line.strip()}
    stamped = {at: found for at, line in filled.items() if (found := _BEFORE.match(line))}
    senders = {at: found for at, stamp in stamped.items() if (found := _SENDER.match(stamp["rest"]))}
    unsent = stamped.keys() - senders.keys()
    heads = _heads(filled, lines) - stamped.keys() | {at for at in unsent if stamped[at]["bracket"]}
    written = {at: line for at, line in filled.items() if at not in heads and at not in stamped}
    starts = {*senders, *(at for at, below in pairwise(filled) if at in heads and below in written)}
    if not starts or not (len(heads) + len(stamped) > 1 or min(filled) in starts):
        return None
    written |= {at: stamped[at]["rest"][sender.end() :] for at, sender in senders.items()}
    names = {at: sender[0].strip("~: ") for at, sender in senders.items()}
    own = {at: _own_words(line, names.get(at, "")) for at, line in written.items()}
    notes.append(Note(N_("The chat's times and senders were left out.")))
    notices = (unsent - starts) | {at for at in own if written[at] and not own[at]}
    message = N_("The chat's notices, attachments and deleted messages were left out. Rows: {rows}")
    notes += about_rows(message, (at + 1 for at in notices))
    return [f"{own.get(at, '')}\n" for at in range(len(lines))]


def _heads(filled: dict[int, str], lines: list[str]) -> set[int]:
    """The lines that hold only a sender or a time."""
    short = {at: line for at, line in filled.items() if len(line) < _LONGEST_HEAD}
    heads = {at for at, line in short.items() if _ABOVE.fullmatch(line)}
    named = {at for at, line in short.items() if _PERHAPS_ABOVE.fullmatch(line)}
    if len(named) > 1 and min(filled) in named and not any(named.issuperset(pair) for pair in pairwise(filled)):
        heads |= named
    times = {at: found for at, line in short.items() if (found := _ALONE.fullmatch(line))}
    if len(times) < 2 or 2 * len(times) > len(filled):
        return heads
    if min(filled) in times or max(filled) in times:
        # They stand between the messages, with no sender.
        return heads | times.keys()
    # Below a sender, a time has its day, or is indented. A bare one parts two messages of one sender.
    below_senders = (at for at, time in times.items() if time["day"] or lines[at][0].isspace())
    return heads | times.keys() | {at - 1 for at in below_senders if at - 1 in filled}


def _own_words(message: str, sender: str) -> str:
    text = _MARK.sub("", message).strip()
    return "" if _notice().fullmatch(f"{plain(sender)}\n{plain(text)}") else text
