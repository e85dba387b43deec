"""The awards of So typisch!: who read the others, who was read, and who did the work."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.awards import Award, best, most_often, shared_out
from engine.game import Step
from engine.language import Words
from engine.so_typisch.chips import OBJECTS
from engine.so_typisch.moves import Agree, Chip, Decide, Guess, Move
from engine.so_typisch.rounds import Round, rounds_of
from engine.so_typisch.state import State

_Steps = Sequence[Step[State, Move]]


def awards(steps: _Steps, words: Words) -> tuple[Award, ...]:
    """The best comes last. Taps count only in rounds in which each guesser made their own."""
    rounds = rounds_of(steps)
    own = [step for step in steps if not step.before.guessing_aloud]
    candidates = (_mind_reader(rounds, words), *_givers(rounds, words), _hands(own, words), _peacemaker(own, words))
    return tuple(reversed(shared_out(candidates, 4)))


def _mind_reader(rounds: Sequence[Round], words: Words) -> Award:
    seats, most = most_often(seat for each in rounds for seat in each.readers)
    text = words.ngettext("Saw through the Clue Giver {n} time.", "Saw through the Clue Giver {n} times.", most)
    return Award("mind-reader", words.gettext("The mind reader"), text, seats)


def _givers(rounds: Sequence[Round], words: Words) -> Iterator[Award]:
    given = Counter(each.state.giver for each in rounds)
    matched = Counter(each.state.giver for each in rounds for hit in each.hits if hit)
    shares = {seat: matched[seat] / (OBJECTS * clues) for seat, clues in given.items()}
    open_books = best(shares)
    if open_books:
        text = words.gettext("The others guessed {share}% of the clues.", share=round(100 * shares[open_books[0]]))
        yield Award("open-book", words.gettext("An open book"), text, open_books)
    mysteries = best({seat: 1 - share for seat, share in shares.items() if seat not in open_books})
    if mysteries:
        text = words.gettext("The others missed {share}% of the clues.", share=round(100 - 100 * shares[mysteries[0]]))
        yield Award("mystery", words.gettext("The family mystery"), text, mysteries)


def _hands(steps: _Steps, words: Words) -> Award:
    seats, most = most_often(step.seat for step in steps if isinstance(step.move, Chip | Guess))
    text = words.ngettext("Rearranged the guess {n} time.", "Rearranged the guess {n} times.", most)
    return Award("hands", words.gettext("The busiest hands"), text, seats)


def _peacemaker(steps: _Steps, words: Words) -> Award:
    first_to_agree: dict[int, int] = {}
    for step in steps:
        if isinstance(step.move, Agree | Decide):
            first_to_agree.setdefault(step.before.round, step.seat)
    seats, most = most_often(first_to_agree.values())
    text = words.ngettext("First to say yes in {n} round.", "First to say yes in {n} rounds.", most)
    return Award("peacemaker", words.gettext("The peacemaker"), text, seats)
