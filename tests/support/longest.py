"""The longest names, claim and cards that the hub takes."""

import csv
import io

from engine.minister_i_klister.moves import CLAIM_LENGTH
from hub.decks.card_rows import TEXT_LENGTH
from hub.table.names import NAME_LENGTH

NAMES = [f"{'W' * (NAME_LENGTH - 1)}{letter}" for letter in "ABCDEFGH"]
_PROSE = "Die Rindfleischetikettierungsüberwachung wurde über Nacht nach Örnsköldsvik verlegt, und Åke weiß warum. " * 4
CLAIM = _PROSE[:CLAIM_LENGTH]


def longest_deck(hub):
    """Enough of each kind to fill a game. Every other card is all title, with no detail."""
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    rows.writerow(["kind", "text"])
    for kind, count in (("person", 40), ("object", 40), ("minister", 30), ("rumour", 150)):
        for number in range(count):
            title = f"{number} {_PROSE[:42]} | " if number % 2 else f"{number} "
            rows.writerow([kind, (title + _PROSE)[:TEXT_LENGTH].rpartition(" ")[0]])
    device = hub.device()
    deck = device.post("/api/decks", {"name": "W" * 40})[1]["id"]
    status, answer = device.post(f"/api/decks/{deck}/import?name=long.csv", sheet.getvalue().encode())
    assert status == 201, answer
    return deck
