"""The morning paper of a game of Minister i klister: who felled whom, the biggest lie, the longest scandal."""

from collections.abc import Sequence

from engine.awards import Award
from engine.cards import Card
from engine.game import Step
from engine.language import Words
from engine.minister_i_klister import blame
from engine.minister_i_klister.awards import awards
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.events import Planted, Shown
from engine.minister_i_klister.kinds import OUT, steps_of
from engine.minister_i_klister.leaks import is_truthful
from engine.minister_i_klister.moves import Move
from engine.minister_i_klister.state import State, owner
from engine.paper import Article, Paper

_Steps = Sequence[Step[State, Move]]
_INSIDE_QUOTES = str.maketrans("“”„", "‘’‚")


def paper(steps: _Steps, names: Sequence[str], words: Words) -> Paper:
    articles = (_lie(steps, names, words), longest_scandal(steps, names, words), _felled(steps, names, words))
    return front_page(steps, names, words, articles, awards(steps, words))


def front_page(
    steps: _Steps, names: Sequence[str], words: Words, articles: tuple[Article, ...], given: tuple[Award, ...]
) -> Paper:
    end = steps[-1].outcome.state
    winners = end.winners or ()
    headline = words.ngettext(
        "{names} clings to power",
        "{names} cling to power",
        len(winners),
        names=words.listing([names[seat] for seat in winners]),
    )
    tally = ", ".join(f"{name} {count}" for name, count in zip(names, end.governor_counts, strict=True))
    lead = words.gettext("Governors sent in {turns} turns: {tally}.", turns=end.turns, tally=tally)
    return Paper(words.gettext("The Morning Scandal"), headline, lead, articles, given)


def in_quotes(card: Card, words: Words) -> str:
    """Its headline, to stand between quotation marks."""
    return card.title(words.code).translate(_INSIDE_QUOTES)


def _felled(steps: _Steps, names: Sequence[str], words: Words) -> Article:
    falls = list(blame.falls(steps))
    lines = []
    for fall, governor in zip(falls, steps[-1].outcome.state.governors, strict=False):
        values = {
            "minister": fall.minister.title(words.code),
            "owner": names[fall.seat],
            "county": counties()[governor.county].name,
            "card": in_quotes(fall.card, words),
        }
        culprit = fall.planter if fall.mover is None else fall.mover
        if culprit is None:
            line = words.gettext("Bad luck sent {minister} ({owner}) to {county}: “{card}”", **values)
        elif culprit == fall.seat:
            line = words.gettext("Own goal! {owner} sent {minister} to {county}: “{card}”", **values)
        elif fall.mover is None:
            line = words.gettext(
                "{planter} sent {minister} ({owner}) to {county}: “{card}”", planter=names[culprit], **values
            )
        else:
            line = words.gettext(
                "{mover} moved the dirt that sent {minister} ({owner}) to {county}: “{card}”",
                mover=names[culprit],
                **values,
            )
        lines.append(line)
    facts = [{**fall._asdict(), "minister": fall.minister.id, "card": fall.card.id} for fall in falls]
    return Article("felled", words.gettext("Who felled whom"), tuple(lines), facts={"falls": facts})


def _worth(card: Card) -> int:
    return -4 if card.value == OUT else steps_of(card)


def _lie(steps: _Steps, names: Sequence[str], words: Words) -> Article:
    """The quoted statement furthest in value from the real card. With none, the readers may judge a typed claim."""
    lies = []
    for step in steps:
        for event in (report.seen_by(step.seat) for report in step.outcome.reports):
            if isinstance(event, Planted) and event.card and event.claim and not is_truthful(event.claim, event.card):
                quoted = event.claim if isinstance(event.claim, Card) else None
                text = quoted.title(words.code) if quoted else str(event.claim)
                gap = abs((_worth(quoted) if quoted else 0) - _worth(event.card))
                lies.append((gap, event.seat, step.before.ministers[event.post], text, quoted, event.card))
    title = words.gettext("The biggest lie")
    if not lies:
        return Article(
            "lie", title, (words.gettext("Nobody put a lie in writing. What was said aloud stays at the table."),)
        )
    gap, seat, minister, text, quoted, card = max(lies, key=lambda lie: (lie[4] is not None, lie[0]))
    lines = (
        words.gettext(
            "{name} said of {minister}: “{claim}”",
            name=names[seat],
            minister=minister.title(words.code),
            claim=text.translate(_INSIDE_QUOTES),
        ),
        words.gettext("The card said: “{card}”", card=in_quotes(card, words)),
    )
    title, cards = (title, (quoted, card)) if quoted else (words.gettext("True or false? You decide"), (card,))
    return Article("lie", title, lines, cards, {"seat": seat, "claim": text, "card": card.id, "gap": gap})


def longest_scandal(steps: _Steps, names: Sequence[str], words: Words) -> Article:
    scandals: list[list[tuple[Shown, State]]] = []
    for step in steps:
        for report in step.outcome.reports:
            if isinstance(report.public, Shown):
                if step.before.scandal is None:
                    scandals.append([])
                scandals[-1].append((report.public, step.before))
    longest = max(scandals, key=lambda shown: (len(shown), sum(not event.after for event, _ in shown)))
    first, state = longest[0]
    fired = sum(not event.after for event, _ in longest)
    ministers = tuple(dict.fromkeys(before.ministers[event.post] for event, before in longest))
    lines = (
        words.gettext(
            "It began with {minister} in turn {turn}, on {name}'s watch.",
            minister=ministers[0].title(words.code),
            turn=state.turns,
            name=names[owner(first.post)],
        ),
        words.gettext("Cards shown: {cards}. Ministers fired: {fired}.", cards=len(longest), fired=fired),
    )
    facts: dict[str, object] = {"seat": first.seat, "turn": state.turns, "cards": len(longest), "fired": fired}
    return Article("scandal", words.gettext("The longest scandal"), lines, ministers, facts)
