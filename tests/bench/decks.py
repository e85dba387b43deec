"""Time and memory of importing decks."""

import os
import tempfile
from pathlib import Path

from tests.bench.report import measure, table, write_photo
from tests.support.hub import run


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
        rows.append(
            ["One 48-megapixel JPEG", *measure("deck", "import", folder / "large.jpg", "--kind", "person", *data)]
        )
    table(["Import", "Seconds", "Peak memory, MB"], rows)
