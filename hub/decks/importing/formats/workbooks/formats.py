"""A cell's value as its number format shows it. Excel's patterns are turned into Babel's."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

_PIECE = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|AM/PM|y+|m+|d+|h+|s+|[#0,.]*[#0]|.', re.IGNORECASE)
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
"""These stand for whatever the reader's own country writes."""
ELAPSED = re.compile(r"\[(?:h+|m+|s+)\]", re.IGNORECASE)
"""Hours, minutes or seconds that go on counting."""
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_DATE_FIELDS = {"ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}


def shown(value: object, pattern: str) -> str:
    """
    >>> shown(7, "000"), shown(1, "0%"), shown(time(5, 30), "h:mm"), shown(2.0, "General"), shown(-2, "+0;−0")
    ('007', '100%', '5:30', '2', '−2')
    """
    if isinstance(value, bool):
        return str(value).upper()
    with suppress(ValueError, ArithmeticError, KeyError):
        if isinstance(value, int | float):
            return _number(value, pattern[:255])
        if isinstance(value, timedelta):
            return _duration(value, pattern[:255])
        if isinstance(value, date | time):
            return _moment(value, _LOCAL_DATES.get(pattern, pattern[:255]))
    return str(value)


def _literal(piece: str) -> str:
    if piece.startswith("["):
        return piece[2:-1].partition("-")[0] if piece.startswith("[$") else ""
    return {'"': piece.strip('"'), "\\": piece[1:], "_": "", "*": ""}.get(piece[0], piece)


def _number(value: float, pattern: str) -> str:
    sections = pattern.split(";")
    at = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    pieces = _PIECE.findall(sections[at])
    digits = [piece for piece in pieces if piece[-1] in "#0" and piece[0] in "#0,."]
    if len(digits) != 1 or "?" in pieces:
        return f"{value:.15g}"
    from babel.numbers import format_decimal

    number = format_decimal(abs(value) * (100 if "%" in pieces else 1), digits[0], locale="en")
    text = "".join(number if piece == digits[0] else _literal(piece) for piece in pieces)
    return f"-{text}" if value < 0 and not at else text


def _duration(value: timedelta, pattern: str) -> str:
    """
    >>> _duration(timedelta(hours=26, minutes=5), "[h]:mm:ss"), _duration(timedelta(seconds=3723.45), "[mm]:ss.00")
    ('26:05:00', '62:03.45')
    """
    pieces = _PIECE.findall(pattern.partition(";")[0])
    decimals = next((len(piece) - 1 for piece in pieces if piece.startswith(".0")), 0)
    seconds, fraction = divmod(round(abs(value.total_seconds()) * 10**decimals), 10**decimals)
    text = "-" if value < timedelta() else ""
    for piece in pieces:
        field = piece.strip("[]").lower() if ELAPSED.fullmatch(piece) else piece.lower()
        if field[0] in _SECONDS_IN:
            amount, seconds = divmod(seconds, _SECONDS_IN[field[0]])
            text += str(amount).zfill(len(field))
        else:
            text += f".{fraction:0{decimals}}" if piece.startswith(".0") else _literal(piece)
    return text


def _moment(value: date | time, pattern: str) -> str:
    from babel.dates import format_datetime

    pieces = _PIECE.findall(pattern.partition(";")[0])
    fields = [at for at, piece in enumerate(pieces) if piece[0].lower() in "ymdhs" or piece.lower() == "am/pm"]
    letters = "".join(pieces[at][0].lower() for at in fields)
    moment = value if isinstance(value, date) else datetime.combine(date(1900, 1, 1), value)
    texts = [_literal(piece) for piece in pieces]
    for nth, at in enumerate(fields):
        field = pieces[at].lower()
        is_minute = letters[:nth].endswith("h") or letters[nth + 1 :].startswith("s")
        if (field[0] == "m" and not is_minute) or (field[0] == "h" and "a" not in letters):
            field = field.upper()
        texts[at] = format_datetime(moment, _DATE_FIELDS.get(field, field), locale="en")
    for at, piece in enumerate(pieces):
        if piece.startswith(".0") and isinstance(moment, datetime):
            texts[at] = f"{moment.microsecond / 10**6:.{len(piece) - 1}f}"[1:]
    return "".join(texts)
