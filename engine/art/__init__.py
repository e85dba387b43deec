"""The pictures on our own cards, and words that describe each portrait."""

import csv
from functools import cache
from pathlib import Path

from engine.language import N_, Words

FOLDER = Path(__file__).parent
PICTURES = FOLDER / "pictures"

_HAIR = {
    N_("short hair"): "short1 short2 short3 short4 short5 grayShort pomp flatTop flatTopLong shaved1 shaved2 shaved3",
    N_("long hair"): "long longBangs longCurly mediumStraight",
    N_("shoulder-length hair"): "bangs bangs2 grayMedium medium1 medium2 medium3 mediumBangs mediumBangs2 mediumBangs3",
    N_("pinned-up hair"): "bun bun2 buns grayBun bantuKnots",
    N_("braids or twists"): "cornrows cornrows2 dreads1 dreads2 twists twists2",
    N_("an afro"): "afro longAfro",
    N_("a mohawk"): "mohawk mohawk2",
    N_("a bald head"): "noHair1 noHair2 noHair3",
    N_("a hat"): "hatBeanie hatHip",
    N_("a headscarf"): "hijab",
    N_("a turban"): "turban",
}
_MOOD = {
    N_("a smile"): "smile calm cute eatingHappy cheeky",
    N_("a broad grin"): "smileBig smileLOL smileTeethGap lovingGrin1 lovingGrin2",
    N_("a stern look"): "serious driven contempt old suspicious",
    N_("a worried look"): "concerned concernedFear fear hectic solemn",
    N_("an angry look"): "rage veryAngry angryWithFang",
    N_("a faraway look"): "blank eyesClosed tired",
    N_("an eager look"): "awe explaining",
}
_EXTRAS = {
    "chin": N_("a beard"),
    "full": N_("a beard"),
    "goatee": N_("a beard"),
    "moustache": N_("a moustache"),
    "glasses": N_("glasses"),
    "sunglasses": N_("sunglasses"),
    "eyepatch": N_("an eye patch"),
}


@cache
def cast() -> dict[str, dict[str, str]]:
    """Each portrait's file name, and the parts that it is drawn from."""
    with (FOLDER / "cast.csv").open(encoding="utf-8", newline="") as file:
        return {f"{row['id']}.svg": row for row in csv.DictReader(file)}


def describe(picture: str | None, words: Words) -> str:
    """A portrait in words, for someone who can't see it. Empty for any other picture."""
    role = cast().get(picture or "")
    if role is None:
        return ""
    parts = [
        *(phrase for phrase, heads in _HAIR.items() if role["head"] in heads.split()),
        *(_EXTRAS[role[part].rstrip("0123456789")] for part in ("beard", "glasses") if role[part]),
        *(phrase for phrase, faces in _MOOD.items() if role["expression"] in faces.split()),
    ]
    return words.gettext("Portrait: {features}", features=words.listing([words.gettext(part) for part in parts]))


@cache
def names() -> frozenset[str]:
    return frozenset(path.name for path in PICTURES.iterdir())
