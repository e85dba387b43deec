"""Tonight's standings and the records, of some of the history's games."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache

from msgspec import Struct

from engine.keepsake import Feat
from engine.language import ENGLISH, Words
from engine.text import likeness
from hub.history.records import Past

_person = lru_cache(maxsize=4096)(likeness)
"""A name is one person, however it is typed."""


class Rank(Struct):
    name: str
    wins: int
    games: int


class Standings(Struct):
    tonight: list[Rank]
    records: list[str]


def of(games: Sequence[Past], tonight: Container[str], words: Words) -> Standings:
    """`games` are newest first."""
    ranks = _ranked([past for past in games if past.evening in tonight])
    return Standings(ranks, _champions(_ranked(games), words) + _records(games, words))


def _ranked(games: Sequence[Past]) -> list[Rank]:
    names = {_person(name): name for past in reversed(games) for name in past.summary.people}
    played = Counter(_person(name) for past in games for name in past.summary.people)
    wins = Counter(_person(name) for past in games for name in past.summary.winners if name in past.summary.people)
    ranked = sorted(names, key=lambda key: (-wins[key], played[key], key))
    return [Rank(names[key], wins[key], played[key]) for key in ranked]


def _champions(ranks: Sequence[Rank], words: Words) -> list[str]:
    most = ranks[0].wins if ranks else 0
    if not most:
        return []
    names = words.listing([rank.name for rank in ranks if rank.wins == most])
    return [words.gettext("Most wins: {name}, with {wins}.", name=names, wins=most)]


def _records(games: Sequence[Past], words: Words) -> list[str]:
    """A record stays with whoever set it first."""
    best: dict[tuple[str, str], Feat] = {}
    for summary in (past.summary for past in reversed(games)):
        bots = set(summary.names).difference(summary.people)
        for feat in summary.feats.get(words.code, summary.feats[ENGLISH]):
            is_better = feat.amount > best.get((summary.game, feat.id), Feat("", 0, "")).amount
            if is_better and bots.isdisjoint(feat.holders):
                best[summary.game, feat.id] = feat
    return [feat.text for feat in best.values()]
