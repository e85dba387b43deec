"""Asking every route that the app has, for everything that the hub holds."""

import itertools
import re

from tests.hub.whose.model import words_in
from tests.support.house import text_of
from tests.support.routes import ROUTES

_SLOW = re.compile(r"\.(pdf|jpg|zip)$|/doctor$")
_BODY = {
    **{
        "name": "Eve",
        "kind": "object",
        "text": "Eve's",
        "private": False,
        "hidden": False,
        "player": 1,
        "screen": "tv",
    },
    **{"approve": True, "drafts": []},
}


def addresses(model, device):
    """Each route, filled in in every way that names something, and whether that is something that the device may see."""
    for method, rule in ROUTES:
        rule = re.sub(r"<any\(photos, drawings\):what>", "drawings", rule)
        rule = re.sub(
            r"<[^>]*:(\w+)>", lambda found: "<ending>" if found[0].startswith("<any") else f"<{found[1]}>", rule
        )
        things = {
            "code": [(table.code, model.sees_table(device, table)) for table in model.tables],
            "game": [(game.id, model.sees_game(device, game)) for game in model.games]
            if not re.search("/games/|^/new/", rule)
            else [("so-typisch", True)],
            "deck": [(deck.id, model.adds_to(device, deck)) for deck in model.decks],
            "name": [(face, face in model.may_know(device)) for face in model.faces]
            if rule.endswith("<name>")
            else [("x", True)],
            "ending": [("jpg" if "/drafts/" in rule else "pdf", True)],
        }
        names = re.findall(r"<(\w+)>", rule)
        for chosen in itertools.product(*(things.get(name, [(1, True)]) for name in names)):
            path = re.sub(r"<(\w+)>", r"{\1}", rule).format(
                **{name: value for name, (value, _) in zip(names, chosen, strict=True)}
            )
            is_theirs = all(may for _, may in chosen) and (device is model.owner or not path.startswith("/api/owner"))
            yield method, path, is_theirs


def sweep(model, device, with_pdfs=False):
    """It learns no word that is not for it, and changes nothing that is not its own."""
    known = model.may_know(device)
    for method, path, is_theirs in addresses(model, device):
        is_slow = _SLOW.search(path) and not path.startswith("/photos/")
        is_the_whole_store = path.startswith("/api/owner") and is_slow
        if is_theirs and (method != "GET" or is_the_whole_store or (is_slow and not with_pdfs)):
            continue
        if method != "GET" and path.endswith("/claims"):
            continue
        response = device.ask(method, f"{path}?all&evening", _BODY)
        assert words_in(text_of(response)) - words_in(path) <= known, (device, method, path)
        # These two hold the table's code and nothing more.
        tells_nothing = re.fullmatch(r"/kiosk/\w+|/qr/\w+\.svg", path)
        assert is_theirs or tells_nothing or response.status_code in (403, 404), (device, method, path)
