"""Bots for Minister i klister. The levels differ in memory and planning, never in what they may know."""

from engine.game import Bot, Level
from engine.minister_i_klister.bots.at_random import AtRandom
from engine.minister_i_klister.bots.schemer import Schemer, Skill
from engine.minister_i_klister.moves import Move
from engine.minister_i_klister.views import Private, Public

_SKILLS = {
    "easy": Skill(forgets=0.5, blunders=0.8, tracks_others=False, slips=0.9, muddles=0.9),
    "normal": Skill(forgets=0.08, blunders=0.25, tracks_others=False),
    "hard": Skill(forgets=0, blunders=0, tracks_others=True),
}


def bot_for(level: Level) -> Bot[Move, Public, Private]:
    return AtRandom() if level == "random" else Schemer(_SKILLS[level])
