"""Cuts each game's and each gift theme's face down to Latin letters, for the screens and for paper. Run it with `make art`.

The results are kept in the packages, so that a hub needs neither npm nor fontTools. All are under the OFL, and
none has a Reserved Font Name, so the cut-down files keep their names.
"""

import io
from collections.abc import Iterator
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parents[2]
_SOURCES = ROOT / "node_modules" / "@fontsource"
_FACES = {"so_typisch": ("fredoka", 600), "minister_i_klister": ("anton", 400)}
_THEMES = {"festive": ("pacifico", 400), "elegant": ("cormorant-garamond", 700), "playful": ("grandstander", 800)}
_WANTED = frozenset((*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "‘’‚“”„‹›–—−…•€")))
"""Latin-1, Latin Extended-A and punctuation, as far as a face has them."""
_NAMES = [0, 1, 2, 3, 4, 5, 6, 13, 14]
"""What a font is called, with its copyright notice and its licence."""


def files() -> Iterator[tuple[Path, bytes]]:
    """Each file's path from the root, and its contents."""
    for game, (family, weight) in _FACES.items():
        font = _joined(family, weight)
        yield Path("print", game, "display.ttf"), _saved(font, None)
        yield Path("print", game, "display-OFL.txt"), (_SOURCES / family / "LICENSE").read_bytes()
        yield Path("web", game, "display.woff2"), _saved(font, "woff2")
    for theme, (family, weight) in _THEMES.items():
        yield Path("print", "gift", f"{theme}.ttf"), _saved(_joined(family, weight), None)
        yield Path("print", "gift", f"{theme}-OFL.txt"), (_SOURCES / family / "LICENSE").read_bytes()


def _joined(family: str, weight: int) -> TTFont:
    """Fontsource has one file for Latin-1 and another for the rest."""
    latin, extended = (
        TTFont(_SOURCES / family / "files" / f"{family}-{part}-{weight}-normal.woff2", recalcTimestamp=False)
        for part in ("latin", "latin-ext")
    )
    _cut(latin, _WANTED)
    _cut(extended, _WANTED.difference(latin.getBestCmap()))
    font = Merger().merge([io.BytesIO(_saved(part, None)) for part in (latin, extended)])
    # Merging stamps the font with the time of day.
    font.recalcTimestamp = False
    font["head"].created, font["head"].modified = latin["head"].created, latin["head"].modified
    _cut(font, _WANTED)
    return font


def _cut(font: TTFont, characters: frozenset[int]) -> None:
    options = Options(layout_features=["kern"], hinting=False, name_IDs=_NAMES, notdef_outline=True)
    options.drop_tables += ["GSUB", "STAT"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def _saved(font: TTFont, flavour: str | None) -> bytes:
    font.flavor = flavour
    file = io.BytesIO()
    # fontTools would pack the tables another way wherever HarfBuzz is installed.
    font.cfg["fontTools.ttLib.tables.otBase:USE_HARFBUZZ_REPACKER"] = False
    font.save(file)
    return file.getvalue()


if __name__ == "__main__":
    for path, contents in files():
        (ROOT / path).write_bytes(contents)
