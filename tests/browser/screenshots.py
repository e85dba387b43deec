"""Takes the README's pictures from games in progress: `make screenshots`."""

import io
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import Room, caught_up, do, launch
from tests.support.hub import MIK, ROOT, ST, Hub
from tests.support.players import Players, by_click

PHONE = {"prefs": {"hints": False}, "device_scale_factor": 1.5}


def save(page, name):
    page.wait_for_timeout(1500)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(255, method=2).save(
        ROOT / f"docs/images/{name}.png", optimize=True
    )


def begin(room, hub, game, names):
    code = hub.new_table(game, first=0)
    kiosk = room.open(f"/kiosk/{code}", (1280, 720))
    phones = [room.join(code, name, **PHONE) for name in names]
    players = Players(phones, by_click)
    players.commit(phones[0], do("add-bot"))
    if game == ST:
        save(phones[0], "lobby")
    players.commit(phones[0], do("start"))
    return kiosk, phones, players


def main():
    (ROOT / "docs/images").mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder, "data"), "--address", "tablehub.local") as hub,
        sync_playwright() as playwright,
        closing(Room(launch(playwright), hub.port)) as room,
    ):
        kiosk, (_, bo, _), players = begin(room, hub, ST, ("Ada", "Bo", "Cleo"))
        players.to_the_end(players.so_typisch, stop=lambda: bo.locator(".chip.blue").count() == 3)
        save(bo, "so-typisch-phone")
        players.to_the_end(players.so_typisch, stop=lambda: bo.locator(".chip.turned").count() == 2)
        save(kiosk, "so-typisch-kiosk")

        kiosk, (ada, *_), players = begin(room, hub, MIK, ("Ada", "Bo", "Cleo"))

        def far_enough():
            return kiosk.locator(".map text").count() >= 6 and ada.locator("[data-need=card]").count()

        players.to_the_end(players.minister, stop=far_enough)
        for step in (".hand button", do("plant"), f"{do('post')} >> nth=1"):
            by_click(ada, step)
        caught_up([ada, kiosk])
        save(ada, "minister-i-klister-phone")
        save(kiosk, "minister-i-klister-kiosk")


if __name__ == "__main__":
    main()
