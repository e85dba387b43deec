"""How the cards of an upload compare with a deck: each is new, the same, changed, or a repeat.

A file says only what it has: an empty cell, or a missing column, changes nothing. Each card of the deck answers for
at most one card of the upload, so two cards with one name stay two cards. What a file has said before changes nothing
either, so a card that was edited or removed on the page stays so.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.language import ENGLISH
from engine.text import likeness
from hub.decks.card_rows import TEXT_LENGTH, Row
from hub.decks.store.cards import Stored

Aspect = Literal["text", "detail", "value", "instruction", "picture", "count"]
ASPECTS: tuple[Aspect, ...] = ("text", "detail", "value", "instruction", "picture", "count")
_Trait = Aspect | Literal["kind", "name"]
_Traits = Mapping[_Trait, Sequence[Hashable]]
"""For each trait, the values that it may go by."""
_LIKELIEST_FIRST: tuple[tuple[_Trait, ...], ...] = (("picture",), ("detail",), ("value",), ("instruction",), ())
"""What decides between the cards of one name."""


class Offered(NamedTuple):
    """A card of an upload."""

    row: Row
    file: int = 0
    unsaid: frozenset[Aspect] = frozenset()
    """What `row` has, though the file did not give it: a dealt value, one copy, or a camera's name for a photo."""
    photo_names: tuple[str, ...] = ()
    """Beside `row.picture`, the names that the deck may have its photo under."""
    is_photo: bool = False
    """It is a photo by itself, and no row of a list."""


class Verdict(NamedTuple):
    state: Literal["new", "same", "changed", "repeated", "edited", "removed"]
    row: Row
    """What the card would be. For an edited one, that is if the file is to win after all."""
    match: Stored | None = None
    changes: tuple[Aspect, ...] = ()
    imported: Row | None = None
    """The match as files have given it, this one included."""

    @property
    def may_be_a_namesake(self) -> bool:
        """The change would replace what tells two people of one name apart."""
        if self.state != "changed" or self.match is None:
            return False
        old = self.match.row
        return bool(("detail" in self.changes and _wording(old)[1]) or ("picture" in self.changes and old.picture))


def compare(offered: Sequence[Offered], deck: Sequence[Stored]) -> list[Verdict]:
    said = [_said(each) for each in offered]
    held = {at: _held(card) for at, card in enumerate(deck) if not card.is_removed}
    before_edits = {at: _with_name(row) for at in held if (row := deck[at].imported) and row != deck[at].row}
    removed = {at: _with_name(_as_imported(card)) for at, card in enumerate(deck) if card.is_removed}
    repeats = _repeats(offered, said)
    pairs = _Pairs([at for at in range(len(offered)) if at not in repeats])
    photos = [_only(traits, "picture") if each.is_photo else None for each, traits in zip(offered, said, strict=True)]

    pairs.join([_traits(each.row) for each in offered], held)
    pairs.join(said, held)
    pairs.join(photos, held)
    same = set(pairs.found)
    for cards in (before_edits, removed):
        pairs.join(said, cards)
        pairs.join(photos, cards)
    for telling in _LIKELIEST_FIRST:
        by_name = [_only(traits, "kind", "name", *telling) for traits in said]
        pairs.join(by_name, held)
        pairs.join(by_name, before_edits)
    # A photo that several cards share tells nothing of which one has been renamed.
    shared = _shared_photos(said) | _shared_photos(held.values())
    pairs.join(
        [_only(each, "kind", "picture") if shared.isdisjoint(each.get("picture", ())) else None for each in said], held
    )

    def verdict(at: int) -> Verdict:
        if at not in pairs.found:
            return Verdict("repeated" if at in repeats else "new", offered[at].row)
        card = deck[pairs.found[at]]
        if card.is_removed:
            return Verdict("removed", offered[at].row, card)
        changes = () if at in same else _differing(said[at], held[pairs.found[at]])
        return _judged(offered[at].row, said[at], card, changes)

    return [verdict(at) for at in range(len(offered))]


def _judged(row: Row, said: _Traits, card: Stored, changes: tuple[Aspect, ...]) -> Verdict:
    """Of the `changes` between a row and its card, only those count that are news in the file."""
    before = _as_imported(card)
    news = changes if before == card.row else _differing(said, _with_name(before))
    imported = _changed(before, row, news)
    if not changes:
        return Verdict("same", card.row, card, (), imported)
    if mended := tuple(each for each in changes if each in news):
        return Verdict("changed", _changed(card.row, row, mended), card, mended, imported)
    return Verdict("edited", _changed(card.row, row, changes), card, changes, imported)


def _differing(said: _Traits, traits: _Traits) -> tuple[Aspect, ...]:
    return tuple(each for each in ASPECTS if each in said and set(said[each]).isdisjoint(traits[each]))


def twins(returning: Sequence[Stored], deck: Sequence[Stored]) -> dict[int, int]:
    """By id, the deck's card that each returning one would double. Values are dealt by lot, so they may differ."""
    pairs = _Pairs(range(len(returning)))
    for ours, theirs in product((_as_now, _as_imported), repeat=2):
        cards = {at: _with_name(theirs(card)) for at, card in enumerate(deck)}
        traits = [_with_name(ours(card)) for card in returning]
        pairs.join(traits, cards)
        pairs.join([_only(each, "kind", "name", "detail", "picture") for each in traits], cards)
    return {returning[at].id: deck[twin].id for at, twin in pairs.found.items()}


def _as_now(card: Stored) -> Row:
    return card.row


def _as_imported(card: Stored) -> Row:
    return card.imported or card.row


class _Pairs:
    """Which of the deck's cards each offered card is, both by their places."""

    def __init__(self, offered: Sequence[int]) -> None:
        self.found: dict[int, int] = {}
        self._offered = offered
        self._taken: set[int] = set()

    def join(self, wanted: Sequence[_Traits | None], among: Mapping[int, _Traits]) -> None:
        """Pairs each that is still alone with the oldest free card that has its `wanted` traits. The choosiest go first."""
        free = {card: traits for card, traits in among.items() if card not in self._taken}
        askers: defaultdict[tuple[_Trait, ...], list[tuple[int, _Traits]]] = defaultdict(list)
        for at in self._offered:
            if free and at not in self.found and (traits := wanted[at]):
                askers[tuple(traits)].append((at, traits))
        for names in sorted(askers, key=len, reverse=True):
            cards: defaultdict[Hashable, deque[int]] = defaultdict(deque)
            for card, traits in free.items():
                for key in _keys(traits, names):
                    cards[key].append(card)
            for at, traits in askers[names]:
                self._take(at, [cards[key] for key in _keys(traits, names)])

    def _take(self, at: int, queues: Iterable[deque[int]]) -> None:
        for queue in queues:
            while queue:
                if (card := queue.popleft()) not in self._taken:
                    self._taken.add(card)
                    self.found[at] = card
                    return


def _keys(traits: _Traits, names: Sequence[_Trait]) -> Iterable[Hashable]:
    return product(*(traits[name] for name in names))


def _only(traits: _Traits, *names: _Trait) -> _Traits | None:
    return {name: traits[name] for name in names} if traits.keys() >= set(names) else None


def _wording(row: Row) -> tuple[str, str]:
    return row.card(0).wording(ENGLISH)


def _traits(row: Row) -> dict[_Trait, Sequence[Hashable]]:
    text, detail = _wording(row)
    return {
        "kind": [row.kind],
        "text": [text],
        "detail": [detail or None],
        "value": [row.value],
        "instruction": [row.instruction],
        "picture": [row.picture],
        "count": [row.count],
    }


def _with_name(row: Row) -> dict[_Trait, Sequence[Hashable]]:
    return {**_traits(row), "name": [likeness(_wording(row)[0])]}


def _held(card: Stored) -> _Traits:
    """A photo is the same one however it is cropped."""
    traits = _with_name(card.row)
    if card.framing:
        traits["picture"] = [card.row.picture, card.framing.whole]
    return traits


def _said(offered: Offered) -> _Traits:
    traits = {name: values for name, values in _with_name(offered.row).items() if values != [None]}
    if offered.row.picture:
        traits["picture"] = list(dict.fromkeys([offered.row.picture, *offered.photo_names]))
    if "text" in offered.unsaid:
        del traits["name"]
    # A file's name is enough to find a card by, but says nothing of how it is spelt.
    unsaid = {*offered.unsaid, "text", "detail"} if offered.is_photo else offered.unsaid
    return {name: values for name, values in traits.items() if name not in unsaid}


def _repeats(offered: Sequence[Offered], said: Sequence[_Traits]) -> set[int]:
    """The places of those that say what an earlier one says. A file that gives the copies means each of its rows."""
    met: set[Hashable] = set()
    in_its_file: Counter[Hashable] = Counter()
    repeats = set()
    for at, each in enumerate(offered):
        telling = ("picture",) if each.is_photo else said[at].keys() - {"text"}
        card = frozenset((name, values[0]) for name, values in said[at].items() if name in telling)
        if "count" in said[at]:
            in_its_file[each.file, card] += 1
        key = card, in_its_file[each.file, card]
        if key in met:
            repeats.add(at)
        met.add(key)
    return repeats


def _shared_photos(cards: Iterable[_Traits]) -> set[Hashable]:
    uses = Counter(name for traits in cards for name in traits.get("picture", ()))
    return {name for name, count in uses.items() if count > 1}


def _changed(old: Row, new: Row, changes: Sequence[Aspect]) -> Row:
    row = replace(old, **{name: getattr(new, name) for name in changes if name not in ("text", "detail")})
    if "text" not in changes and "detail" not in changes:
        return row
    name, _ = _wording(new if "text" in changes else old)
    _, detail = _wording(new if "detail" in changes else old)
    if (name, detail) == _wording(new):
        return replace(row, text=new.text)
    return replace(row, text=" | ".join(filter(None, (name, detail)))[:TEXT_LENGTH].strip())
