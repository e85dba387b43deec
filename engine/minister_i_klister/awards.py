"""The awards of Minister i klister: for lying, felling, keeping calm and losing, and last of all for winning."""

from collections.abc import Iterable, Iterator, Sequence

from engine.awards import Award, most_often, shared_out
from engine.game import Seat, Step
from engine.language import Words
from engine.minister_i_klister import blame
from engine.minister_i_klister.events import Planted, Shown, Tipped
from engine.minister_i_klister.leaks import is_truthful
from engine.minister_i_klister.moves import Move
from engine.minister_i_klister.state import State, owner

_Steps = Sequence[Step[State, Move]]


def awards(steps: _Steps, words: Words, first_choices: Iterable[Award] = ()) -> tuple[Award, ...]:
    end = steps[-1].outcome.state
    winners = end.winners or ()
    lost = end.governor_counts[winners[0]]
    text = words.ngettext("Lost only {n} minister.", "Lost only {n} ministers.", lost)
    text = text if lost else words.gettext("Did not lose a single minister.")
    survivor = Award("survivor", words.gettext("The great survivor"), text, winners)
    candidates = (*first_choices, *_candidates(steps, winners, words))
    return (*shared_out(candidates, 3, [survivor]), survivor)


def _is_a_lie(event: object) -> bool:
    return isinstance(event, Planted) and event.card is not None and is_truthful(event.claim, event.card) is False


def _candidates(steps: _Steps, winners: Sequence[Seat], words: Words) -> Iterator[Award]:
    events = [(step.seat, report.seen_by(step.seat)) for step in steps for report in step.outcome.reports]

    seats, n = most_often(seat for seat, event in events if _is_a_lie(event))
    text = words.ngettext("Put {n} lie in writing.", "Put {n} lies in writing.", n)
    yield Award("liar", words.gettext("The longest nose"), text, seats)

    culprits = ((fall.seat, fall.planter if fall.mover is None else fall.mover) for fall in blame.falls(steps))
    seats, n = most_often(culprit for victim, culprit in culprits if culprit is not None and culprit != victim)
    text = words.ngettext("Brought down {n} minister.", "Brought down {n} ministers.", n)
    yield Award("hatchet", words.gettext("The poison pen"), text, seats)

    seats, n = most_often(each.seat for each in steps[-1].outcome.state.governors if each.seat not in winners)
    text = words.ngettext("Booked {n} one-way ticket.", "Booked {n} one-way tickets.", n)
    yield Award("travel-agent", words.gettext("The travel agent"), text, seats)

    seats, n = most_often(seat for seat, event in events if isinstance(event, Shown) and event.after >= event.before)
    text = words.ngettext(
        "Sent the press home with nothing {n} time.", "Sent the press home with nothing {n} times.", n
    )
    yield Award("calm", words.gettext("Nerves of steel"), text, seats)

    seats, n = most_often(owner(event.post) for _, event in events if isinstance(event, Tipped))
    text = words.ngettext("Was pointed at {n} time.", "Was pointed at {n} times.", n)
    yield Award("target", words.gettext("The cover star"), text, seats)
