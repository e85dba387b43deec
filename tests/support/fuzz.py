"""Coverage-guided fuzzing of the deck reader: `pip install atheris`, then `python -m tests.support.fuzz SECONDS FOLDER`."""

import io
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hub", "xlrd", "openpyxl.worksheet", "openpyxl.reader"]):
    import xlrd  # noqa: F401

    from engine.games import KINDS
    from engine.language import words
    from engine.refusal import Refusal
    from hub.decks.importing import examining
    from hub.decks.importing.formats.workbooks import ods, xls, xlsx  # noqa: F401
    from hub.decks.importing.import_options import ImportOptions
    from hub.photos import cropping  # noqa: F401
    from tests.support.decks import SAMPLES, as_zip
    from tests.support.photos import figure

FILES = [path.read_bytes() for path in sorted(SAMPLES.rglob("*.*")) if path.parent.name != "fuzzed"] + [
    figure((48, 80), 0.5),
    figure((80, 48), 0.2),
]


def members():
    """A zip's checksums would stop nearly every change at the door, so each of its members is changed by itself too."""
    for data in (data for data in FILES if data.startswith(b"PK")):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        yield from (
            (files, name) for name in files if any(part in name for part in ("sheet", "content", "draw", "book", "txt"))
        )


def main(seconds, folder):
    inner, kinds, path = list(members()), [None, *KINDS], folder / "deck"
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    seeds = [b"\xff\1" + data for data in FILES] + [
        bytes([at, 1]) + files[name] for at, (files, name) in enumerate(inner)
    ]
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)

    def read(data):
        place, kind, data = *data[:2].ljust(2), data[2:]
        path.write_bytes(as_zip(inner[place][0] | {inner[place][1]: data}) if place < len(inner) else data)
        with suppress(Refusal):
            found = examining.examine(
                path, ImportOptions(kinds[kind % len(kinds)]), examining.squares(lambda name, _: name), "deck"
            )
            assert found.entries or found.faults
            assert all(note.sentence(words("de")) for note in (*found.warnings, *found.all_faults()))

    options = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=1000", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], str(corpus), *options], read)
    atheris.Fuzz()


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
