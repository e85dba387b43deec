"""What a game of Minister i klister leaves for the album: what the papers wrote about whom, and who told them."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from engine.game import Step
from engine.keepsake import Feat, Gift, Keepsake, Moment
from engine.language import Words
from engine.minister_i_klister import blame, plays, story
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.events import Shown
from engine.minister_i_klister.moves import Move
from engine.minister_i_klister.state import State
from engine.paper import Paper

_Steps = Sequence[Step[State, Move]]


def keepsake(steps: _Steps, names: Sequence[str], guests: Mapping[str, str], words: Words) -> Keepsake:
    end = steps[-1].outcome.state
    gifts = tuple(_gifts(steps, names, guests, words))
    drawn = set(plays.all_rumours(end)) - set(end.undrawn)
    own_cards = sorted((card for card in drawn if guests and card.is_surprise), key=lambda card: card.id)
    told = from_the_paper(steps, names, words, story.paper(steps, names, words))
    return replace(told, gifts=gifts, own_cards=tuple(own_cards))


def from_the_paper(steps: _Steps, names: Sequence[str], words: Words, paper: Paper) -> Keepsake:
    """With no card on anyone's spread."""
    end = steps[-1].outcome.state
    winners = tuple(names[seat] for seat in end.winners or ())
    articles = {article.id: article for article in paper.articles}
    victory = words.ngettext("{names} won!", "{names} share the victory!", len(winners), names=words.listing(winners))
    moments = [Moment(victory, paper.lead)]
    moments += [Moment(each.title, " ".join(each.lines), each.cards[:4]) for each in articles.values() if each.cards]
    first = end.governors[0]
    farewell = words.gettext(
        "{minister} was the first to go, and is said to be very happy in {county}.",
        minister=first.minister.title(words.code),
        county=counties()[first.county].name,
    )
    moments.append(Moment(words.gettext("A new start"), farewell, (first.minister,)))
    scandal = articles["scandal"].facts
    longest = words.gettext(
        "Longest scandal: {cards} cards in a row, shown by {name}.", cards=scandal["cards"], name=names[scandal["seat"]]
    )
    feats = [Feat("scandal", scandal["cards"], longest, (names[scandal["seat"]],))] if scandal["cards"] > 1 else []
    culprits = [fall.planter for fall in blame.falls(steps) if fall.planter not in (None, fall.seat)]
    if culprits and (most := culprits.count(seat := max(culprits, key=culprits.count))) > 1:
        text = words.gettext("Most ministers felled in one game: {n}, by {name}.", n=most, name=names[seat or 0])
        feats.append(Feat("felled", most, text, (names[seat or 0],)))
    headline = words.gettext("The finest government that we ever brought down")
    return Keepsake(headline, winners, moments=tuple(moments), feats=tuple(feats))


def _gifts(steps: _Steps, names: Sequence[str], guests: Mapping[str, str], words: Words) -> Iterator[Gift]:
    """With no guests in office, the players' spreads show what was written about their ministers."""
    laid_by: dict[str, str] = {}
    for step in steps:
        before, after = step.before, step.outcome.state
        for event in (report.public for report in step.outcome.reports):
            if isinstance(event, Shown) and (card := event.card):
                minister, name = before.ministers[event.post], None if event.place is None else laid_by.get(card.id)
                source = words.gettext("From {name}", name=name) if name else words.gettext("The press found it")
                if minister.id in guests:
                    yield Gift(guests[minister.id], card, source)
                elif not guests:
                    yield Gift(names[event.seat], card, f"{minister.title(words.code)}: {source}")
        laid_by |= {card.id: names[step.seat] for card in set(before.hands[step.seat]) - set(after.hands[step.seat])}
    end = steps[-1].outcome.state
    for minister, pile in zip(end.ministers, end.piles, strict=True):
        for card in (card for card in pile if minister.id in guests and card.id in laid_by):
            yield Gift(
                guests[minister.id], card, words.gettext("From {name}. It never came out!", name=laid_by[card.id])
            )
