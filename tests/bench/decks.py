"""Time and memory of importing decks."""

import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hub.decks.card_rows import Row
from hub.decks.store.decks import DeckStore
from hub.store.folder import DataFolder
from tests.bench.report import measure, table, write_photo
from tests.support.decks import as_xlsx, new_deck, with_empty_rows
from tests.support.hub import MIK, Hub, run
from tests.support.tours import open_table


def main():
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        data = ("--data", folder / "data")
        write_photo(folder / "small.jpg", (160, 120))
        write_photo(folder / "large.jpg", (8000, 6000))
        for count in (500, 5000):
            text, book, photos = folder / f"{count}.txt", folder / f"{count}.xlsx", folder / f"photos-{count}"
            text.write_text("".join(f"Rumour {n} is about as long as one of ours\n" for n in range(count)))
            photos.mkdir()
            for number in range(count):
                os.link(folder / "small.jpg", photos / f"Person {number}.jpg")
            rows.append([f"{count} rumours, text", *measure("deck", "import", text, "--kind", "rumour", *data)])
            run("deck", "export", count, "-o", book, *data)
            rows.append([f"{count} rumours, XLSX", *measure("deck", "import", book, *data)])
            rows.append([f"{count} small photos, checked only", *measure("deck", "check", photos, "--kind", "person")])
        cards = [["kind", "text"], *(["object", f"Thing {n}"] for n in range(20))]
        (folder / "empty.xlsx").write_bytes(with_empty_rows(as_xlsx(cards), 900_000))
        (folder / "far.xlsx").write_bytes(as_xlsx([*cards, [None] * 16_383 + ["stray"]]))
        (folder / "plain.xlsx").write_bytes(as_xlsx(cards))
        for book, label in (("plain", ""), ("far", " and a cell in column XFD"), ("empty", " and 900,000 empty rows")):
            rows.append([f"20 cards{label}, XLSX", *measure("deck", "import", folder / f"{book}.xlsx", *data)])
        rows.append(
            ["One 48-megapixel JPEG", *measure("deck", "import", folder / "large.jpg", "--kind", "person", *data)]
        )
    table(["Import", "Seconds", "Peak memory, MB"], rows)
    table(["With 60 decks of 10,000 cards, ms", "Median", "Worst"], list(beside_large_decks()))


def beside_large_decks():
    """Another table's moves, alone, while a game starts with all the decks, and while eight phones add cards."""
    with tempfile.TemporaryDirectory() as name:
        store = DeckStore(DataFolder(Path(name, "data")))
        rows = [Row("rumour", f"Rumour {n} is about as long as one of ours", -1, "take") for n in range(10_000)]
        decks = [store.create(f"Deck {n}", None, rows) for n in range(60)]
        with Hub(Path(name, "data")) as hub, ThreadPoolExecutor(8) as pool:
            (other,), lines, small = (
                hub.seated(players=1),
                open_table(hub, MIK, ["Ada", "Bo"], *decks),
                new_deck(hub.device()),
            )

            def start():
                for _ in range(10):
                    lines[0].do("start")
                    lines[0].do("lobby")

            def add():
                for _ in range(30):
                    hub.device().post(f"{small}/cards", {"kind": "rumour", "text": "One more"})

            for label, jobs in (
                ("alone", [lambda: time.sleep(2)]),
                ("while games start", [start]),
                ("while cards are added", [add] * 8),
            ):
                running, times = [pool.submit(job) for job in jobs], []
                while not all(job.done() for job in running):
                    began = time.perf_counter()
                    other.do("resume")
                    times.append(1000 * (time.perf_counter() - began))
                    time.sleep(0.01)
                assert not any(job.exception() for job in running)
                yield [f"Another table's message, {label}", f"{statistics.median(times):.1f}", f"{max(times):.0f}"]
