"""Looking a screen over: axe in both themes, touch targets, 320 px, and no word that is not German."""

import re

from babel.dates import get_day_names, get_month_names

from engine.art.finding import WORDS
from engine.games import GAMES
from engine.language import words
from engine.minister_i_klister.counties import counties
from engine.presenter import lines_in
from tests.support.cutoff import cut_off
from tests.support.hub import ROOT
from tests.support.longest import NAMES

SMALL = {"size": (320, 568), "locale": "de-DE", "reduced_motion": "reduce"}
_AXE = """async () => {
    const found = [];
    for (const dark of [true, false]) {
        document.documentElement.classList.toggle("dark", dark);
        const rules = dark ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
        const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...rules });
        for (const { id, nodes } of violations) found.push(`${id} (dark: ${dark}): ${nodes[0].html.slice(0, 150)}`);
    }
    return found;
}"""
_TOO_SMALL = """() => [...document.querySelectorAll("button, a, select, input, textarea, summary")]
    .map((each) => each.closest("label") ?? each)
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""
_STICKING_OUT = """(size) => {
    const zoom = (to) => { document.documentElement.style.fontSize = to; dispatchEvent(new Event("resize")) };
    zoom(size);
    const found = [...document.querySelectorAll("#app *")]
        .filter((each) => each.getBoundingClientRect().right > 321 && !each.closest(".unseen, svg"));
    zoom("");
    return found.slice(0, 3).map((each) => `at ${size}: ${each.outerHTML.slice(0, 120)}`);
}"""
_WORDS = """() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT), texts = [document.title];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const each of document.querySelectorAll("[aria-label], [alt], [title]")) texts.push(each.ariaLabel, each.alt, each.title);
    return texts.join(" ");
}"""


def split(text):
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"http\S+|\b[A-Z]{4}\b", "", text).lower()))


GERMAN = split(
    " ".join(
        [
            *(form for entry in words("de").entries.values() for form in entry.forms),
            *(card.translations["de"] for game in GAMES.values() for card in game.all_cards),
            *(
                " ".join(each.translations["de"])
                for game in GAMES.values()
                if game.party
                for each in game.party.all_prompts()
            ),
            *(line.split("\t")[1] for line in (WORDS / "de.txt").read_text().splitlines()),
            *(f"{county.name} {county.seat}" for county in counties().values()),
            *(
                line
                for game in GAMES.values()
                for lines in lines_in(game.presenter.lines, "de").values()
                for line in lines
            ),
            *NAMES,
            *get_day_names(locale="de").values(),
            *get_month_names(locale="de").values(),
            "English Deutsch Svenska Letter MakePlayingCards The Game Crafter Clank Bitsy",
            (ROOT / "tests/fixtures/decks/office-party.csv").read_text().replace("kind,text,count", "office party"),
        ]
    )
)


def axe(page):
    if not page.evaluate("!!window.axe"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    return page.evaluate(_AXE)


class Inspector:
    def __init__(self, more_words=frozenset()):
        self.faults, self.seen, self._words = {}, set(), GERMAN | more_words

    def __call__(self, step, page):
        if step in self.seen:
            return
        self.seen.add(step)
        faults = cut_off(page) + axe(page) + sorted(split(page.evaluate(_WORDS)) - self._words)
        if "kiosk" not in step:
            faults += (
                page.evaluate(_TOO_SMALL) + page.evaluate(_STICKING_OUT, "100%") + page.evaluate(_STICKING_OUT, "200%")
            )
        if faults:
            self.faults[step] = faults[:6]
