"""Minister i klister with printed cards, held against the game on phones and against the rulings."""

import pytest
from msgspec.structs import replace

from engine.cards import Card, of_kind
from engine.chance import Dice
from engine.game import LEVELS, Setup, Step
from engine.language import words
from engine.minister_i_klister.events import Appointed, Fired, Shown, Tipped
from engine.minister_i_klister.moves import Tip
from engine.minister_i_klister_printed.moves import Enter, Send
from engine.refusal import Illegal
from engine.simulation import play
from engine.storage import cards_in
from tests.support.games import MINISTER, ON_PAPER

ON_THE_BOARDS = ("turn", "turns", "steps", "pointing", "due", "scandal", "governors", "winners")


def entry(event, is_by_number):
    """What someone at the table would tap for it."""
    match event:
        case Shown(card=None):
            return Enter(event.post, value=0)
        case Shown():
            return Enter(event.post, event.card.number) if is_by_number else Enter(event.post, value=event.card.value)
        case Appointed():
            return Send(event.county)
        case Tipped():
            return Tip(event.post)


def happenings(outcome):
    events = (report.public for report in outcome.reports)
    return [
        (type(event), event.seat, event.post, getattr(event, "before", None), getattr(event, "after", None))
        for event in events
        if isinstance(event, Shown | Fired | Appointed | Tipped)
    ]


def boards(game, state):
    view = game.public(state)
    return [getattr(view, name) for name in ON_THE_BOARDS] + [(each.county, each.seat) for each in view.map]


@pytest.mark.long
def test_200_games_entered_from_their_shown_cards_counties_and_tips_agree_on_every_step_sacking_and_winner():
    sackings = 0
    for number in range(200):
        dice = Dice(f"entered/{number}")
        players = 2 + number % 3
        options = {"counties": dice.pick([5, 11, 21]), "first": dice.below(players)}
        options["pack"] = dice.pick(["standard", "children"])
        table = ON_PAPER.start(Setup(players, options, dice.next_seed()))
        for step in play(MINISTER, [dice.pick(LEVELS) for _ in range(players)], dice.next_seed(), options):
            if move := entry(step.outcome.reports[0].public, is_by_number=dice.below(2)):
                outcome = ON_PAPER.apply(table, dice.below(players), move)
                table = outcome.state
                assert happenings(outcome) == happenings(step.outcome), (number, move)
                assert boards(ON_PAPER, table) == boards(MINISTER, step.outcome.state), (number, move)
        assert ON_PAPER.result(table) == MINISTER.result(step.outcome.state) is not None
        assert len(ON_PAPER.public(table).map) == options["counties"]
        sackings += options["counties"]
    assert sackings > 2000


def tipped(*home_made, **options):
    """Seat 1 is to show a card for its first minister, who is post 5."""
    table = ON_PAPER.start(Setup(2, {"first": 0, **options}, "a", home_made))
    return ON_PAPER.apply(table, 0, Tip(5)).state


def shown(table, move):
    return ON_PAPER.apply(table, 0, move).reports[0].public


def own(key, number, value):
    return Card(f"h{key}", "rumour", f"Our rumour {key}", value, "check", number=f"H{number}")


@pytest.mark.parametrize(("value", "step"), [("OUT", 0), (-2, 2), (-1, 3), (0, 4), (1, 4)])
def test_a_value_alone_moves_the_minister_under_a_headline_of_no_real_card(value, step):
    event = shown(tipped(), Enter(5, value=value))
    assert (event.seat, event.before, event.after) == (1, 4, step)
    assert event.card.value == value
    assert event.card not in MINISTER.all_cards


@pytest.mark.parametrize("typed", ["R1", "r1", " R 1 ", "1"])
def test_a_number_is_read_as_people_type_it(typed):
    assert shown(tipped(), Enter(5, typed)).card.id == "r1"


def test_every_rumour_of_ours_can_be_entered_with_either_pack():
    rumours = of_kind(MINISTER.all_cards, "rumour")
    assert len(rumours) == 250
    for table in (tipped(), tipped(pack="children")):
        assert [shown(table, Enter(5, card.id.upper())).card for card in rumours] == list(rumours)


def test_a_home_made_card_has_the_number_of_its_deck_and_not_of_the_hub():
    table = tipped(card := own(907, 3, -2))
    assert shown(table, Enter(5, "H3")).card is card
    assert [(each.letters, each.highest) for each in ON_PAPER.public(table).series] == [("R", 150), ("H", 3)]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Enter(5, "R151"), "No rumour"),
        (Enter(5, "M1"), "No rumour"),
        (Enter(5, "V1"), "No rumour"),
        (Enter(5, "H907"), "No rumour"),
        (Enter(5, ""), "No rumour"),
        (Enter(5, "3"), "Several"),
        (Enter(5, "H4"), "Several"),
        (Enter(5), "or its value"),
        (Enter(5, value=2), "or its value"),
        (Enter(6, "R1"), "not asking"),
        (Tip(0), "face the press"),
        (Send("01"), "face the press"),
    ],
)
def test_what_can_not_lie_on_the_table_is_refused_with_the_reason(move, why):
    with pytest.raises(Illegal, match=why):
        shown(tipped(own(907, 3, -2), own(1, 4, 0), own(2, 4, -1)), move)


def test_the_same_card_twice_in_a_row_is_refused_unless_its_deck_has_copies():
    single, copied = own(1, 1, -1), own(2, 2, -1)
    table = tipped(single, copied, copied)
    with pytest.raises(Illegal, match="just been entered"):
        shown(ON_PAPER.apply(table, 0, Enter(5, "H1")).state, Enter(6, "H1"))
    assert shown(ON_PAPER.apply(table, 0, Enter(5, "H2")).state, Enter(6, "H2")).after == 3


def test_a_surprise_can_not_be_read_by_typing_its_numbers():
    secret = Card("h1", "rumour", "Not before the party", -1, "take", is_surprise=True)
    table = tipped(secret)
    assert secret not in cards_in(table)
    with pytest.raises(Illegal, match="still a surprise"):
        shown(table, Enter(5, "H1"))


def test_the_hub_tells_of_no_pile_and_no_hand():
    view = ON_PAPER.public(tipped())
    assert (view.pile_sizes, view.hand_sizes) == ((), ())


def test_the_paper_the_awards_and_the_album_tell_whose_tips_felled_whom():
    table, steps = ON_PAPER.start(Setup(2, {"first": 0, "counties": 5}, "a")), []
    table = replace(table, boards=replace(table.boards, counties=2))
    moves = [Tip(5), Enter(5, "R1"), Send("25"), Enter(6, value="OUT"), Send("09")]
    for move in moves:
        steps.append(Step(table, 0, move, outcome := ON_PAPER.apply(table, 0, move)))
        table = outcome.state
    first, second = (each.minister.title("en") for each in table.boards.governors)
    paper = ON_PAPER.paper(steps, ["Ann", "Bo"], words("en"))
    assert paper.headline == "Ann clings to power"
    assert next(each for each in paper.articles if each.id == "felled").lines == (
        f"A tip from Ann sent {first} (Bo) to Norrbottens län. “SOLD GOTLAND! Minister thought it was a lease”",
        f"A tip from Ann sent {second} (Bo) to Gotlands län.",
    )
    given = {award.id: award.seats for award in paper.awards}
    assert (given["source"], given["travel-agent"], given["survivor"]) == ((0,), (1,), (0,))
    album = ON_PAPER.keepsake(steps, ["Ann", "Bo"], {}, words("en"))
    assert album.winners == ("Ann",)
    assert [(gift.to, gift.card.title("en")) for gift in album.gifts] == [
        ("Bo", first),
        ("Bo", second),
        ("Bo", "SOLD GOTLAND! Minister thought it was a lease"),
    ]
