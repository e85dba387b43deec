"""The players' tokens and the reactions, each with the OpenMoji picture that it is drawn from."""

_TOKEN_PICTURES = {
    "frog": "1F438",
    "fox": "1F98A",
    "octopus": "1F419",
    "chick": "1F424",
    "ladybird": "1F41E",
    "penguin": "1F427",
    "bear": "1F43B",
    "rabbit": "1F430",
    "panda": "1F43C",
    "pig": "1F437",
    "whale": "1F433",
    "lion": "1F981",
}
_REACTION_PICTURES = {"liar": "1F925", "typical": "1F644", "gasp": "1F631", "laugh": "1F602", "applause": "1F44F"}

TOKENS = tuple(_TOKEN_PICTURES)
REACTIONS = tuple(_REACTION_PICTURES)
PICTURES = _TOKEN_PICTURES | _REACTION_PICTURES
