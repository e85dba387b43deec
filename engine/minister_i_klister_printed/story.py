"""The paper, the awards and the album of a game with printed cards. The hub knows who tipped, but not who planted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import astuple, replace

from engine.awards import Award, most_often
from engine.cards import Card
from engine.game import Outcome, Seat, Step
from engine.keepsake import Gift, Keepsake
from engine.language import Words
from engine.minister_i_klister import story
from engine.minister_i_klister.awards import awards
from engine.minister_i_klister.counties import counties
from engine.minister_i_klister.events import Shown
from engine.minister_i_klister.keepsake import from_the_paper
from engine.minister_i_klister.moves import Appoint, Show, Tip
from engine.minister_i_klister.moves import Move as BoardMove
from engine.minister_i_klister.state import State
from engine.minister_i_klister_printed.moves import Enter, Move
from engine.minister_i_klister_printed.rumours import unnamed
from engine.minister_i_klister_printed.state import Printed
from engine.paper import Article, Paper

_Steps = Sequence[Step[Printed, Move]]


class _Answer(NamedTuple):
    event: Shown
    minister: Card
    rumour: Card | None
    """None if only its value was entered."""
    tipsters: tuple[Seat, ...]
    """Whose hands began this scandal."""


def _answers(steps: _Steps) -> Iterator[_Answer]:
    tipsters: tuple[Seat, ...] = ()
    for step in steps:
        boards, event = step.before.boards, step.outcome.reports[0].public
        if isinstance(event, Shown):
            if boards.scandal is None:
                tipsters = tuple(seat for seat, post in enumerate(boards.pointing) if post == event.post)
            yield _Answer(
                event, boards.ministers[event.post], None if event.card in unnamed() else event.card, tipsters
            )


def _on_the_boards(steps: _Steps) -> list[Step[State, BoardMove]]:
    """As the story of the game on phones reads them: each is made by the player whose turn it was."""
    return [
        Step(before.boards, before.boards.turn, _board_move(move), Outcome(outcome.state.boards, outcome.reports))
        for before, _, move, outcome in map(astuple, steps)
    ]


def _board_move(move: Move) -> BoardMove:
    if isinstance(move, Enter):
        return Show(move.post)
    return move if isinstance(move, Tip) else Appoint(move.county)


def paper(steps: _Steps, names: Sequence[str], words: Words) -> Paper:
    boards = _on_the_boards(steps)
    falls = [answer for answer in _answers(steps) if not answer.event.after]
    articles = (
        story.longest_scandal(boards, names, words),
        _felled(falls, steps[-1].outcome.state.boards, names, words),
    )
    return story.front_page(boards, names, words, articles, awards(boards, words, [_best_source(falls, words)]))


def _best_source(falls: Sequence[_Answer], words: Words) -> Award:
    seats, n = most_often(seat for fall in falls for seat in fall.tipsters)
    text = words.ngettext("Their tips brought down {n} minister.", "Their tips brought down {n} ministers.", n)
    return Award("source", words.gettext("The well-placed source"), text, seats)


def _felled(falls: Sequence[_Answer], end: State, names: Sequence[str], words: Words) -> Article:
    lines = []
    for fall, governor in zip(falls, end.governors, strict=True):
        line = words.gettext(
            "A tip from {names} sent {minister} ({owner}) to {county}.",
            names=words.listing([names[seat] for seat in fall.tipsters]),
            minister=fall.minister.title(words.code),
            owner=names[governor.seat],
            county=counties()[governor.county].name,
        )
        claim = fall.rumour and words.gettext("“{claim}”", claim=story.in_quotes(fall.rumour, words))
        lines.append(f"{line} {claim}" if claim else line)
    facts = [{"seat": fall.event.seat, "minister": fall.minister.id, "tipsters": fall.tipsters} for fall in falls]
    return Article("felled", words.gettext("Who felled whom"), tuple(lines), facts={"falls": facts})


def keepsake(steps: _Steps, names: Sequence[str], guests: Mapping[str, str], words: Words) -> Keepsake:
    """A player's spread has the ministers whom they lost, and the rumours that were entered by number."""
    gifts = [
        Gift(
            names[each.seat], each.minister, words.gettext("Governor of {county}", county=counties()[each.county].name)
        )
        for each in steps[-1].outcome.state.boards.governors
    ]
    gifts += [
        Gift(names[each.event.seat], each.rumour, each.minister.title(words.code))
        for each in _answers(steps)
        if each.rumour
    ]
    return replace(from_the_paper(_on_the_boards(steps), names, words, paper(steps, names, words)), gifts=tuple(gifts))
