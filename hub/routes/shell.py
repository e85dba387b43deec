"""A page: one shell, with what its script in `web/` needs to begin."""

from flask import Response

import web
from engine.game import AnyGame
from engine.games import GAMES, KINDS
from engine.kinds import CardKind
from engine.language import N_, Words, languages, words
from hub import wording
from hub.routes.guards import page_policy
from hub.routes.visitor import language

_NOT_STARTED = N_(
    "This page can't start. Reload it. If that does not help, this browser is too old: update it, or use another "
    "device. For a TV from before 2022, plug in a laptop."
)


def page(name: str, status: int = 200, game: AnyGame | None = None, content: str = "", /, **data: object) -> Response:
    code = language("kiosk_lang" if name == "kiosk" else "lang")
    kinds = _card_kinds(words(code))
    boot = {"language": code, "languages": languages(), "games": games(), "kinds": kinds, "stamp": web.stamp(), **data}
    shell = web.page(
        name, code, wording.encoder(code).encode(boot).decode(), words(code).gettext(_NOT_STARTED), game, content
    )
    headers = {"Content-Security-Policy": page_policy(**web.inline_hashes(name))}
    return Response(shell, status, headers, mimetype="text/html")


def games() -> list[dict[str, object]]:
    return [
        {
            "id": game.id,
            "title": game.title,
            "min_players": game.min_players,
            "max_players": game.max_players,
            "options": game.options,
            "kinds": game.kind_ids,
            "has_party": game.party is not None,
            "has_lesson": game.lesson is not None,
            "has_bots": game.has_bots,
            "needs_a_phone_each": game.needs_a_phone_each,
            "printed_edition_of": game.printed_edition_of,
        }
        for game in GAMES.values()
    ]


def _card_kinds(words: Words) -> dict[str, object]:
    """What the pages call each kind of card and its parts."""
    say = words.gettext

    def worded(kind: CardKind) -> dict[str, object]:
        fields = [
            {
                "column": field.column,
                "label": say(field.label),
                "marks": [(mark.value, say(mark.shown)) for mark in field.marks],
            }
            for field in kind.fields
        ]
        detail = kind.detail_label and say(kind.detail_label)
        worded = {"title": say(kind.title), "text": say(kind.text_label), "detail": detail, "fields": fields}
        return {**worded, "is_a_thing": kind.is_a_thing}

    return {kind.id: worded(kind) for kind in KINDS.values()}
