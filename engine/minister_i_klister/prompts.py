"""What the guests write for Minister i klister: three rumours, and an office for one another."""

from engine.cards import Value
from engine.language import N_
from engine.minister_i_klister.kinds import OUT
from engine.party import Party, Prompt

_OFFICES = (
    N_("What should {name} be Minister for?"),
    N_("Which ministry should {name} never be given?"),
    N_("Invent a tiny ministry for {name}."),
    N_("What is {name} in charge of at home? Make it a ministry."),
    N_("Turn a habit that {name} has into a government post."),
    N_("What grand title would {name} insist on?"),
)
_RUMOURS: dict[Value, tuple[str, ...]] = {
    OUT: (
        N_("What could no minister ever survive?"),
        N_("What did the minister sell that belonged to the nation?"),
    ),
    -2: (
        N_("What turned up on the minister's expenses?"),
        N_("What was the government jet really used for?"),
        N_("What was said while the microphone was still on?"),
        N_("Who got a job that they were quite unfit for?"),
        N_("What went wrong at the royal banquet?"),
        N_("Where were the secret papers found?"),
        N_("What did the minister build with our taxes?"),
        N_("What in the minister's CV was made up?"),
        N_("Where was the minister during the crisis?"),
        N_("What is unforgivable in this family? Make it a headline."),
    ),
    -1: (
        N_("What did the minister cheat at?"),
        N_("What was the minister caught eating?"),
        N_("Where did the minister fall asleep?"),
        N_("What do the minister's neighbours complain about?"),
        N_("What everyday thing can the minister not do?"),
        N_("What went wrong on the visit to a nursery school?"),
        N_("What did the minister send to the wrong person?"),
        N_("What did the minister wear to the summit?"),
        N_("What did the minister take from the hotel?"),
        N_("What does the minister's driver know?"),
        N_("Turn your own most embarrassing moment into a headline."),
        N_("What happened at the office party?"),
        N_("Which chore has the minister never done?"),
        N_("What did the minister lose, and where?"),
        N_("What was the minister's silliest excuse?"),
        N_("Make a headline of a mishap on your last holiday."),
    ),
    0: (
        N_("Write the dullest headline ever printed."),
        N_("What did the minister have for breakfast? It is big news."),
        N_("What did the two-year inquiry find out?"),
        N_("Reveal the minister's harmless hobby."),
        N_("What nearly happened, but didn't?"),
        N_("What did the minister's pet tell the press?"),
        N_("Make a scoop of what you did this morning."),
    ),
    1: (
        N_("What did the minister rescue?"),
        N_("Which new law does everybody love?"),
        N_("What kind deed was the minister caught doing?"),
        N_("Which hidden talent amazed the nation?"),
        N_("What did the minister mend with their own hands?"),
        N_("Which everyday nuisance did the minister abolish?"),
        N_("Make a headline of something nice that {name} has done. No names!"),
    ),
}
PARTY = Party(
    "minister",
    ("rumour", "rumour", "rumour", "minister"),
    (
        *(Prompt("minister", text) for text in _OFFICES),
        *(Prompt("rumour", text, value) for value, texts in _RUMOURS.items() for text in texts),
    ),
)
