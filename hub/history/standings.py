"""Tonight's standings and the household's records, from the games that the history still has."""

from collections import Counter
from collections.abc import Sequence

from engine.keepsake import Feat
from engine.language import ENGLISH, Words
from engine.text import likeness
from hub.history.calendar import Calendar
from hub.history.records import Past
from hub.history.store import HistoryStore


class Standings:
    """Every lobby and TV asks, so they are worked out once for each change."""

    def __init__(self, store: HistoryStore, calendar: Calendar) -> None:
        self._store = store
        self._calendar = calendar
        self._known: dict[str, tuple[object, dict[str, object]]] = {}

    def now(self, words: Words) -> dict[str, object]:
        evening = self._calendar.evening()
        basis, found = self._known.get(words.code, (None, {}))
        if basis != (evening, self._store.changes):
            games = self._store.listed()
            found = {
                "tonight": _ranked([past for past in games if past.evening == evening]),
                "records": _records(games, words),
            }
            self._known[words.code] = (evening, self._store.changes), found
        return found


def _ranked(games: Sequence[Past]) -> list[dict[str, object]]:
    """People by their wins. A name is one person, however it is typed."""
    names = {likeness(name): name for past in reversed(games) for name in past.summary.people}
    played = Counter(likeness(name) for past in games for name in past.summary.people)
    wins = Counter(likeness(name) for past in games for name in past.summary.winners if name in past.summary.people)
    ranked = sorted(names, key=lambda key: (-wins[key], played[key], key))
    return [{"name": names[key], "wins": wins[key], "games": played[key]} for key in ranked]


def _records(games: Sequence[Past], words: Words) -> list[str]:
    """`games` are newest first. A record stays with whoever set it first."""
    best: dict[tuple[str, str], Feat] = {}
    for summary in (past.summary for past in reversed(games)):
        for feat in summary.feats.get(words.code, summary.feats[ENGLISH]):
            if feat.amount > best.get((summary.game, feat.id), Feat("", 0, "")).amount:
                best[summary.game, feat.id] = feat
    champions = [words.gettext("Most wins: {name}, with {wins}.", **row) for row in _ranked(games)[:1] if row["wins"]]
    return champions + [feat.text for feat in best.values()]
