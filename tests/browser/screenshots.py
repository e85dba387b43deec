"""Takes the README's pictures from games in progress: `make screenshots`. Given a folder, it saves every scene there."""

import io
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import Room, do, launch
from tests.support.cutoff import cut_off
from tests.support.film import film, open_screen
from tests.support.hub import MIK, PRINTED, ROOT, ST, Hub
from tests.support.players import Players, by_click
from tests.support.tours import open_table, tour

NAMES = ("Ada", "Bo", "Cleo", "Grandpa")
STRIPS = {
    "minister-i-klister-kiosk": (2, 800, [f"{MIK} tv {scene}" for scene in ("leak", "recall", "sacking", "journey")]),
    "so-typisch-kiosk": (2, 800, [f"{ST} tv {scene}" for scene in ("guessing", "breath", "match", "miss")]),
    "evening": (2, 800, [f"{ST} tv lobby", f"{MIK} tv welcome", f"{ST} tv tense-match", f"{MIK} tv ending"]),
    "phones": (
        5,
        320,
        [
            f"{MIK} phone lobby",
            f"{ST} phone agreeing",
            *(f"{MIK} phone {each}" for each in ("play", "recall", "award")),
        ],
    ),
}


def frames(room, hub, game, seat, **options):
    lines, taken = open_table(hub, game, NAMES, first=0, **options), {}
    tv = open_screen(room, lines[0], "en", (1920, 1080))
    phone = open_screen(room, lines[seat], "en", (390, 780), prefs={"hints": False}, device_scale_factor=1.5)

    def look(scene, page):
        assert cut_off(page) == []
        name = f"{game} {'tv' if page is tv else 'phone'} {scene}"
        taken[name] = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        if page is phone and scene == "play":
            for step in (".hand button", f".own {do('post')}"):
                by_click(page, step)
            look("place", page)

    film([tv, phone], lines, tour(lines, claim=None), look)
    return taken


def with_paper(room, hub):
    """A TV and two phones, side by side."""

    def table(game, steps, first):
        (line,) = hub.seated(game, 1, first=first)
        for name in ("Grandma", *NAMES[1:3]):
            line.do("add_guest", name=name)
        line.do("start")
        tv = room.open(f"/kiosk/{line.code}", size=(1387, 780))
        phone = room.open_as(line.device, f"/j/{line.code}", prefs={"hints": False})
        tv.wait_for_selector(".tabletop, .newsroom")
        tv.wait_for_timeout(1000)
        at_first = tv.screenshot()
        for step in steps:
            Players([phone], by_click).commit(phone, step)
        phone.wait_for_timeout(1000)
        return [Image.open(io.BytesIO(each)).convert("RGB") for each in (at_first, phone.screenshot())]

    guess = [f'[data-chip="{at}-{at + 1}"]' for at in range(4)]
    tv, turning = table(ST, [do("laid"), *guess, do("agree"), '[data-turned="1"]'], first=1)
    _, entering = table(PRINTED, [f'{do("post")}[data-post="7"]', '[data-value="-1"]'], first=0)
    sheet = Image.new("RGB", (1387 + 2 * 400, 780), "#8a8a8a")
    for left, picture in ((0, tv), (1397, turning), (1797, entering)):
        sheet.paste(picture, (left, 0))
    return sheet.resize((1610, 574), Image.LANCZOS)


def strip(pictures, columns, width, gap=10):
    height = round(width * pictures[0].height / pictures[0].width)
    size = (columns * (width + gap) - gap, len(pictures) // columns * (height + gap) - gap)
    sheet = Image.new("RGB", size, "#8a8a8a")
    for at, picture in enumerate(pictures):
        corner = (at % columns * (width + gap), at // columns * (height + gap))
        sheet.paste(picture.resize((width, height), Image.LANCZOS), corner)
    return sheet


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder, "data"), "--address", "tablehub.local") as hub,
        sync_playwright() as playwright,
        closing(Room(launch(playwright), hub.port, sharpness=1)) as room,
    ):
        taken = frames(room, hub, ST, 1) | frames(room, hub, MIK, 0, counties=11)
        paper = with_paper(room, hub)
    if sys.argv[1:]:
        Path(sys.argv[1]).mkdir(exist_ok=True)
        for number, (name, picture) in enumerate(taken.items()):
            picture.save(Path(sys.argv[1], f"{number:02} {name}.png"))
        return
    sheets = {
        name: strip([taken[each] for each in names], columns, width) for name, (columns, width, names) in STRIPS.items()
    }
    for name, sheet in (*sheets.items(), ("paper", paper)):
        sheet.quantize(255, method=2).save(ROOT / f"docs/images/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
