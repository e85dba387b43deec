"""What a game of So typisch! leaves for the album: who was given what, and the moments worth telling again."""

from collections.abc import Iterator, Mapping, Sequence

from engine.cards import Card
from engine.game import Step
from engine.keepsake import Feat, Gift, Keepsake, Moment
from engine.language import Words
from engine.so_typisch.moves import Move
from engine.so_typisch.rounds import Round, best_reader_line, best_readers, owners, rounds_of
from engine.so_typisch.state import State


def keepsake(
    steps: Sequence[Step[State, Move]], names: Sequence[str], guests: Mapping[str, str], words: Words
) -> Keepsake:
    end, rounds = steps[-1].outcome.state, rounds_of(steps)
    headline = {
        "won": words.gettext("We know each other by heart"),
        "drawn": words.gettext("Half mind readers, half happy surprises"),
        "lost": words.gettext("Still full of surprises, after all this time"),
    }[end.result or "drawn"]
    team = words.gettext(
        "Most matches in So typisch!: {plus} of {all}, by {names}.",
        plus=end.plus,
        all=end.plus + end.minus,
        names=words.listing(names),
    )
    feats, (readers, most) = [Feat("matches", end.plus, team, tuple(names))], best_readers(rounds, names)
    moments = list(_moments(rounds, names, words))
    if readers:
        feats.append(Feat("reader", most, best_reader_line(readers, most, words), tuple(readers)))
        moments.append(Moment(words.gettext("Who read whom best"), feats[-1].text))
    winners = tuple(names) if end.result == "won" else ()
    return Keepsake(headline, winners, tuple(_gifts(rounds, names, guests, words)), tuple(moments), tuple(feats))


def _gifts(rounds: list[Round], names: Sequence[str], guests: Mapping[str, str], words: Words) -> Iterator[Gift]:
    """With no guests among the cards, the players' spreads show what they gave."""
    for state, hits, _ in rounds:
        giver, persons = names[state.giver], state.persons[state.dealt]
        for card, laid, hit in zip(state.objects[state.dealt], state.clue, hits, strict=True):
            for person in (persons[chip - 1] for chip in laid if chip):
                if person.id in guests:
                    note = words.gettext("From {name}. Everyone knew it!", name=giver)
                    yield Gift(guests[person.id], card, note if hit else words.gettext("From {name}", name=giver))
                elif not guests:
                    yield Gift(giver, card, words.gettext("Given to {name}", name=person.title(words.code)))


def _cards(state: State, place: int) -> tuple[Card, ...]:
    return state.objects[state.dealt][place], *(
        state.persons[state.dealt][chip - 1] for chip in state.clue[place] if chip
    )


def _moments(rounds: list[Round], names: Sequence[str], words: Words) -> Iterator[Moment]:
    """The match and the miss on which the room's hunches were most and least right."""

    def agreement(state: State, place: int) -> tuple[bool, float]:
        laid = [bool({*layout[place]} & {*state.clue[place]}) for _, layout in (*state.hunches, *state.audience)]
        return any(state.clue[place]), sum(laid) / max(1, len(laid))

    turned = [(state, place, hit) for state, hits, _ in rounds for place, hit in enumerate(hits)]
    if matches := [(state, place) for state, place, hit in turned if hit]:
        state, place = max(matches, key=lambda each: agreement(*each))
        text = words.gettext(
            "{giver} gave “{object}” to {owner}, and nobody was surprised.",
            giver=names[state.giver],
            object=_cards(state, place)[0].title(words.code),
            owner=owners(state, state.clue[place], words),
        )
        yield Moment(words.gettext("So typical!"), text, _cards(state, place))
    if misses := [(state, place) for state, place, hit in turned if not hit]:
        state, place = max(misses, key=lambda each: (agreement(*each)[0], -agreement(*each)[1]))
        text = words.gettext(
            "{object}: the group said {guess}, but {giver} said {clue}.",
            object=_cards(state, place)[0].title(words.code),
            guess=owners(state, state.guess[place], words),
            giver=names[state.giver],
            clue=owners(state, state.clue[place], words),
        )
        yield Moment(words.gettext("Who would have thought it?"), text, _cards(state, place))
    state, hits, _ = max(rounds, key=lambda each: sum(each.hits))
    if sum(hits) >= 3:
        text = words.gettext(
            "Round {round}, {giver}: {hits} of 4", round=state.round, giver=names[state.giver], hits=sum(hits)
        )
        yield Moment(words.gettext("An open book"), text, state.objects[state.dealt])
