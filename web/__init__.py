"""What runs in a browser, and the few lines that hand it out. There is no build step."""

import base64
import hashlib
import html
import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from string import Template

from engine.game import AnyGame
from engine.games import GAMES, folder_of
from engine.language import ENGLISH, languages, words, words_in

_FOLDER = Path(__file__).parent
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[\w\s{},*$]*\bfrom\s)?\s*["']([\w./-]+)["']""", re.MULTILINE)
_OPTIONAL = ("look.css", "phone.css", "kiosk.css", "cards.css", "cards.js", "music.js")
"""The pages ask every game for these. One that a game leaves out is empty."""
_GAMES = {folder_of(game): game for game in GAMES.values()}
_PAGES = {
    "home": "home/page",
    "table": "table/page",
    "closed": "closed/page",
    "kiosk": "kiosk/page",
    "print": "print/page",
    "decks": "decks/page",
    "deck": "decks/deck_page",
    "gift": "gift/page",
    "history": "history/page",
    "past": "history/game_page",
    "owner": "owner/page",
    "credits": "credits/page",
}
"""Each page's script. Its style is the `page.css` beside it."""


@cache
def _files() -> dict[str, Path]:
    """By address. A game's screens lie beside `core/`, wherever they are installed."""
    roots = {"": _FOLDER, **{f"{folder}/": game.screens for folder, game in _GAMES.items()}}
    return {
        prefix + path.relative_to(root).as_posix(): path
        for prefix, root in roots.items()
        for path in sorted(root.rglob("*"))
        if path.suffix in _TYPES
    }


@cache
def stamp() -> str:
    """Part of each file's address. It changes with any script, style or catalogue, so phones may cache for ever."""
    folders = (_FOLDER.parent / "engine" / "locale", *(game.catalogues for game in GAMES.values() if game.catalogues))
    catalogues = (path for folder in folders for path in sorted(folder.glob("*.po")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in (*_files().values(), *catalogues))).hexdigest()[:8]


def page(name: str, language: str, boot: str, not_started: str, game: AnyGame | None = None, content: str = "") -> str:
    """The shell of a page. `boot` is JSON for its script, kept from closing its own element.

    `not_started` is what the page says if its scripts can't run, and `content` is HTML that it shows until they do.
    """
    shell = Template((_FOLDER / "page.html").read_text("utf-8"))
    static = f"/static/{stamp()}"
    script = _PAGES[name]
    ahead = "".join(f'<link {how} href="{static}/{path}" />' for how, path in _needed_soon(script, language, game))
    return shell.substitute(
        name=name,
        script=script,
        inline="".join(f"<{tag}>{source}</{tag}>" for tag, source in _inline(name).items()),
        language=language,
        static=static,
        ahead=ahead,
        content=content,
        not_started=html.escape(not_started),
        boot=boot.replace("<", "\\u003c"),
    )


@cache
def inline_hashes(name: str) -> dict[str, str]:
    """What a content security policy must name for the page's own `style` and `script` to count."""
    digests = {tag: hashlib.sha256(source.encode()).digest() for tag, source in _inline(name).items()}
    return {tag: f"'sha256-{base64.b64encode(digest).decode()}'" for tag, digest in digests.items()}


@cache
def _inline(name: str) -> dict[str, str]:
    """By element, what the first frame waits for. Fetched apart, it would cost a new connection and a round trip."""
    sheets = ("core/base.css", f"{posixpath.dirname(_PAGES[name])}/page.css")
    return {"style": "".join(map(_sheet, sheets)), "script": _files()["core/starting.js"].read_text("utf-8")}


def _sheet(path: str) -> str:
    """A style sheet whose addresses hold from any page."""
    return _files()[path].read_text("utf-8").replace('url("', f'url("/static/{stamp()}/{posixpath.dirname(path)}/')


def name_form(game: AnyGame, code: str, names: Sequence[str], language: str) -> str:
    """The first screen of `table/join.js`, so that a guest can type while the scripts load. They then take it over."""
    their = words(language)
    company = their.gettext("At the table: {names}", names=their.listing(names))
    texts = {
        "title": game.title,
        "welcome": their.gettext("Welcome to table {code}", code=code),
        "company": company if names else their.gettext("You are the first, so you will be the host."),
        "label": their.gettext("Your name"),
        "button": their.gettext("Take a seat"),
    }
    form = Template((_FOLDER / "name_form.html").read_text("utf-8"))
    return form.substitute({key: html.escape(text) for key, text in texts.items()})


def _needed_soon(script: str, language: str, game: AnyGame | None) -> Iterator[tuple[str, str]]:
    """Named in the page, these come together. Found one by one, each would cost a round trip of its own."""
    about = [f"{folder_of(game)}/about"] if game else []
    for module in dict.fromkeys(each for root in (script, *about) for each in _modules(f"{root}.js")):
        yield 'rel="modulepreload"', module
    if not game:
        return
    if language != ENGLISH:
        for parts in (f"core+{script}", *about):
            yield 'rel="preload" as="fetch" crossorigin', f"words/{language}/{parts}.json"
    yield 'rel="preload" as="style"', f"{folder_of(GAMES[game.printed_edition_of or game.id])}/look.css"


def imports(script: str, source: str) -> list[str]:
    """The addresses of the scripts that must be there before this one can run.

    >>> imports("table/page.js", 'import { h } from "../core/dom.js";')
    ['core/dom.js']
    """
    folder = posixpath.dirname(script)
    return [posixpath.normpath(posixpath.join(folder, name)) for name in _IMPORT.findall(source)]


@cache
def _modules(first: str) -> list[str]:
    """A script, and all that it imports."""
    found = [first]
    for script in found:
        for path in imports(script, _files()[script].read_text("utf-8", "replace")):
            if path in _files() and path not in found:
                found.append(path)
    return found


def asset(name: str) -> tuple[bytes, str] | None:
    """A file and its type."""
    if found := re.fullmatch(r"words/([\w-]+)/([\w+/]+)\.json", name):
        return (_catalogue(found[1], found[2].split("+")), "application/json") if found[1] in languages() else None
    if path := _files().get(name):
        return path.read_bytes(), _TYPES[path.suffix]
    folder, _, file = name.partition("/")
    return (b"", _TYPES[Path(file).suffix]) if folder in _GAMES and file in _OPTIONAL else None


def _scripts_of(part: str) -> list[str]:
    """A folder's own scripts, a page's, or a late script with those that it imports from its folder or a game's."""
    if part in _PAGES.values():
        return [script for script in _modules(f"{part}.js") if posixpath.dirname(script) != "core"]
    if f"{part}.js" in _files():
        folders, scripts = {posixpath.dirname(part), *_GAMES}, _modules(f"{part}.js")
    else:
        folders, scripts = {part}, list(_files())
    return [script for script in scripts if posixpath.dirname(script) in folders]


def _catalogue(language: str, parts: list[str]) -> bytes:
    """The sentences that some folders or scripts use, and the plural form of each number below 200."""
    catalogue = words(language)
    places = {f"web/{script}" for part in parts for script in _scripts_of(part)}
    used = {key: entry.forms for key, entry in catalogue.entries.items() if places.intersection(entry.used_in)}
    for game in (_GAMES.get(part.partition("/")[0]) for part in parts):
        if game and game.catalogues:
            # A page has one catalogue, so a plug-in must not reword a sentence of ours.
            used |= {key: catalogue.entries[key].forms for key in words_in(game.catalogues, language).entries}
    plural = "".join(str(catalogue.plural(n)) for n in range(200))
    return json.dumps({"plural": plural, "words": used}, ensure_ascii=False, separators=(",", ":")).encode()
