"""Reading decks as people save them."""

import csv
import io
import itertools
import json
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from engine.games import KINDS
from engine.minister_i_klister.kinds import INSTRUCTIONS, VALUE_COUNTS
from engine.refusal import Refusal
from engine.text import plain
from hub.decks.card_rows import Row
from hub.decks.export import export
from hub.decks.importing.faults import KindNeeded
from hub.notes import BadDeck
from hub.photos import preparing
from tests.support.decks import SAMPLES, as_csv, as_xlsx, as_zip, read, read_deck, said
from tests.support.hub import ROOT, refused, run
from tests.support.photos import is_upright, sideways

TABLE = [
    ["kind", "text", "value", "instruction", "count"],
    ["rumour", 'Said “öh”, then; left a 12" record', "-2", "swap-piles", "2"],
    ["rumour", "Grüße från Åre", "OUT", "check", "1"],
    ["person", "Zoë", "", "", "1"],
]
ROWS = [
    Row("rumour", TABLE[1][1], -2, "swap-piles", count=2),
    Row("rumour", TABLE[2][1], "OUT", "check"),
    Row("person", "Zoë"),
]


def checked(name):
    return json.loads(run("deck", "check", SAMPLES / name, "--json").stdout)


def test_each_sample_gives_its_stated_result():
    office = checked("office-party.csv")
    assert Counter(card["kind"] for card in office["cards"]) == {"person": 4, "object": 4} and office["warnings"] == []
    assert [card["text"] for card in office["cards"] if card["count"] == 2] == ["Crème brûlée torch"]
    rumours = checked("rumours.csv")
    assert [(card["value"], card["instruction"], card["count"]) for card in rumours["cards"]] == [
        (-2, "shuffle", 1), (-1, "check", 2), (1, "take", 1), (0, "move", 1), ("OUT", "swap-piles", 1),
    ]  # fmt: skip
    assert checked("geruechte-excel.csv") == checked("rykten-pasted.tsv") == rumours


def test_a_bad_deck_gets_all_its_faults_and_stores_nothing(tmp_path):
    errors = refused("deck", "import", SAMPLES / "rumours-bad-value.csv", "--data", tmp_path / "data")
    assert "Row 3, column “value”: “-5”" in errors and "Row 4, column “text”" in errors
    assert not (tmp_path / "data").exists()


RESHAPED = {
    "plain": lambda table: table,
    "titled": lambda table: [["Our deck, for Saturday"], [], *table],
    "gaps": lambda table: [row for each in table for row in (["", *each[:2], "", *each[2:], ""], [""] * 8)],
    "reversed": lambda table: [row[::-1] for row in table],
    "padded": lambda table: [[f" {cell}\xa0" for cell in row] for row in table],
    "shouted": lambda table: [
        [cell if at == 1 and n else cell.upper() for at, cell in enumerate(row)] for n, row in enumerate(table)
    ],
    "headless": lambda table: [row[:-1] for row in table[1:]],
}


GUESSED_ENCODING = "The file's encoding had to be guessed. If letters look wrong, save it as “CSV UTF-8”."


@pytest.mark.parametrize("shape", RESHAPED)
def test_every_way_of_saving_gives_the_same_deck(shape):
    table = RESHAPED[shape](TABLE)
    # Only a header makes a number a count.
    cards = [replace(row, count=1) for row in ROWS] if shape == "headless" else ROWS
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman")
    for separator, ending, quoting, encoding in itertools.product(",;\t|", ("\n", "\r\n", "\r"), (0, 1), encodings):
        data = as_csv(table, delimiter=separator, lineterminator=ending, quoting=quoting).encode(encoding)
        deck = read(data)
        assert deck.rows == cards, data
        assert said(deck) == (GUESSED_ENCODING if encoding == "mac_roman" else ""), data
    assert read(as_xlsx(table), name="wrongly named.csv").rows == cards
    assert read(unicodedata.normalize("NFD", "sep=;\n" + as_csv(table, delimiter=";"))).rows == cards


def test_what_comes_along_with_a_copy_from_a_chat_or_a_terminal_is_dropped():
    assert read("```csv\r\n" + as_csv(TABLE).replace("Zoë", "\x1b[32mZo\x00ë\x1b[0m") + "```\r\n") == (ROWS, [], None)


def test_numbers_as_a_workbook_stores_them_and_several_sheets():
    deck = read(
        as_xlsx(
            [["Text", "Wert", "Anweisung", "Anzahl"], [1984, -2.0, "Stapel tauschen", 2.0]],
            [["Typ", "Namn"], ["Föremål", "Kam"]],
        )
    )
    assert deck.rows == [Row("rumour", "1984", -2, "swap-piles", count=2), Row("object", "Kam")]


def test_a_plain_list_is_one_card_a_line_commas_and_all():
    lines = ["Grandpa Jürgen, retired", '"Honest" John; a lawyer', "Aunt Bea | Never on time", '"Unclosed']
    for header in ([], ["Text"]):
        assert [row.text for row in read("\n".join(header + lines), "person").rows] == lines
    with pytest.raises(KindNeeded):
        read("\n".join(lines))
    assert (
        json.loads(run("deck", "check", "-", "--kind", "object", "--json", input="Comb\n").stdout)["cards"][0]["text"]
        == "Comb"
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("kind,text\nperson,Bea, my aunt", "Row 2: This row has more cells"),
        ("kind,text\nanimal,Rex", "Row 2, column “kind”"),
        ("kind,text,count\nperson,Bea,1.000", "“1.000” is not a number of copies"),
        ("kind,text,count\nperson,Bea,0", "“0” is not a number of copies"),
        ("text,instruction\nOops,dance", "“dance” is not an instruction"),
        ("kind,text,text\nperson,a,b", "twice"),
        ("kind,count\nperson,1", "No column is called"),
        ("rumour\tInes\tAte it all\nrumour\tOlle\tSlept", "Which column holds the cards' text.*“2”, “3”"),
        ("kind,text\n", "no cards"),
        ("kind,text\nperson," + "x" * 301, "too long"),
        ("kind,text,count\nperson,a,9000\nperson,b,9000", "at most 10000"),
        ("%PDF-1.4", "not a list of cards"),
    ],
    ids=range(12),
)
def test_what_is_wrong_or_ambiguous_is_named(text, fault):
    with pytest.raises(BadDeck, match=fault):
        read(text)


def test_rumours_with_no_value_or_instruction_are_dealt_them_in_the_ruled_proportions():
    deck = read("\n".join(f"Rumour {n}" for n in range(150)), "rumour")
    assert Counter(row.value for row in deck.rows) == {"OUT": 6, -2: 36, -1: 54, 0: 30, 1: 24}
    assert set(Counter(row.instruction for row in deck.rows).values()) == {30}
    assert "proportions" in deck.warnings[0].message


def test_a_character_that_no_font_can_print_is_a_warning():
    assert read("I 🎉 猫 \ue123", "object").warnings[0].values == {"letters": "\ue123"}


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIC"])
def test_a_photo_is_turned_upright_cropped_shrunk_and_stripped_whatever_its_name(format):
    data = (ROOT / "tests/fixtures/sideways.heic").read_bytes() if format == "HEIC" else sideways(format)
    kept = []
    assert read(data, "person", "Aunt_Bea.jpg", lambda _, picture: kept.append(picture)).rows[0].text == "Aunt Bea"
    image = Image.open(io.BytesIO(kept[0]))
    assert is_upright(image) and image.width == image.height <= 640 and b"Secret" in data and b"Secret" not in kept[0]


def test_a_48_megapixel_photo_works_and_a_far_larger_one_is_refused():
    def photo(size, format):
        Image.new("L", size).save(file := io.BytesIO(), format)
        return file.getvalue()

    assert Image.open(io.BytesIO(preparing.prepare_square(photo((8000, 6000), "JPEG")))).size == (640, 640)
    with pytest.raises(BadDeck, match="megapixels"):
        read(photo((9000, 9000), "PNG"), "person")


def test_clutter_in_a_folder_or_a_zip_is_ignored(tmp_path):
    clutter = (
        "__MACOSX/Personen/._Bo.jpg",
        ".DS_Store",
        "Personen/._Bo.jpg",
        "Personen/Thumbs.db",
        "desktop.ini",
        "~$deck.xlsx",
    )
    files = {
        "Personen/Bo 10.jpg": sideways(),
        "Personen/Bo 9.JPG": sideways(),
        "saker/A\u030ara.png": sideways("PNG"),
    } | dict.fromkeys(clutter, b"x")
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    for deck in (
        read_deck(tmp_path, None, lambda name, _: name),
        read(as_zip({f"Party/{name}": data for name, data in files.items()})),
    ):
        assert [(row.kind, row.text) for row in deck.rows] == [
            ("person", "Bo 9"),
            ("person", "Bo 10"),
            ("object", "Åra"),
        ]
        assert deck.warnings == []


def test_a_deck_cannot_name_a_file_outside_itself(tmp_path):
    (tmp_path / "secret.jpg").write_bytes(sideways())
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck/link.jpg").symlink_to(tmp_path / "secret.jpg")
    for name in ("../secret.jpg", tmp_path / "secret.jpg", "link.jpg", "..\\secret.jpg"):
        (tmp_path / "deck/list.csv").write_text(text := f"kind,text,picture\nperson,Bea,{name}")
        (tmp_path / "deck.zip").write_bytes(as_zip({"list.csv": text}))
        for path in ("deck", "deck/list.csv", "deck.zip"):
            with pytest.raises(BadDeck, match="not among the deck's files"):
                read_deck(tmp_path / path, None, lambda name, _: name)


def test_five_thousand_cards_work_and_a_bomb_is_refused():
    assert len(read("\n".join(f"Card {n}" for n in range(5000)), "rumour").rows) == 5000
    for data in ("x\n" * 20_000, as_zip({"deck.csv": "x" * 50_000_000}), as_xlsx([["text"], *[["x"]] * 10_100])):
        with pytest.raises(BadDeck, match=r"at most 10000|larger than"):
            read(data, "person")


LOOK_ALIKES = [
    *("text", "kind", "Name", "Persons:", "sep=;", "007", "0", "1.000", "TRUE", "Bea.jpg", "BEGIN:VCARD", "%PDF", '["a"]'),
    *("- Comb", "• Comb", "1. Comb", "[x] Comb", "# Shed", "#separator:tab", "---", "|---|---|", "Shed:", "```csv"),
    *("**Comb**", "_Comb_", "[Comb](https://example.org)", "Salt &amp; pepper", "&#39;", "a\\*b"),
    *("[11.04.26, 18:42:10] Bo: Comb", "4/11/26, 6:40 PM - Bo added Cy", "Bo, [11.04.2026 18:42]", "<Media omitted>"),
    *("Total", "Summe: 12", "Totalt 3", "* borrowed", "Note: late", "Mia - Sings", "Mia: Sings", "Mia | Sings", "|"),
    *("=SUM(A1:A2)", "'=1", "''", "#REF!", "#N/A", "#VALUE!", "_x000D_", "_x005F_x0041_", 'a" ,b', '<row r="2" hidden="1">'),
]  # fmt: skip
PIECES = st.text(max_size=30) | st.text("=+-@'\",;|#*_ a1\t", max_size=8) | st.sampled_from(LOOK_ALIKES)
TEXTS = st.lists(PIECES, min_size=1, max_size=2).map(" ".join).map(plain).filter(bool)
PICTURES = [preparing.prepare_square(sideways(format)) for format in ("JPEG", "PNG")]


@st.composite
def rows(draw):
    kind = draw(st.sampled_from(list(KINDS)))
    rumour = (
        (draw(st.sampled_from(list(VALUE_COUNTS))), draw(st.sampled_from(INSTRUCTIONS)))
        if kind == "rumour"
        else (None, None)
    )
    return Row(kind, draw(TEXTS), *rumour, draw(st.sampled_from([None, 0, 1])), draw(st.integers(1, 1200)))


@seed(1)
@settings(max_examples=150)
@given(st.lists(rows(), min_size=1, max_size=5), st.sampled_from([".zip", ".csv", ".tsv", ".xlsx"]))
def test_export_then_import_changes_nothing(drawn, ending):
    with tempfile.TemporaryDirectory() as folder:
        names = {at: preparing.keep(picture, Path(folder)) for at, picture in enumerate(PICTURES) if ending == ".zip"}
        deck = [Row(row.kind, row.text, row.value, row.instruction, names.get(row.picture), row.count) for row in drawn]
        export(deck, Path(folder), ending, file := io.BytesIO())
        assert read(file.getvalue(), keep=lambda _, picture: preparing.keep(picture, Path(folder))).rows == deck


@pytest.mark.parametrize("ending", [".zip", ".csv", ".tsv", ".xlsx"])
def test_an_export_of_texts_that_all_look_like_something_else_is_read_as_written(tmp_path, ending):
    for texts in (LOOK_ALIKES, LOOK_ALIKES[::-1], *([text, "Comb", text] for text in LOOK_ALIKES if ending == ".csv")):
        deck = [Row("person", text) for text in texts]
        export(deck, tmp_path, ending, file := io.BytesIO())
        assert read(file.getvalue()) == (deck, [], None)


def test_an_exported_text_is_no_formula(tmp_path):
    deck = [Row("person", text) for text in ("=1+1", "+x", "-x", "@x")]
    export(deck, tmp_path, ".csv", file := io.BytesIO())
    assert [row[1] for row in csv.reader(io.StringIO(file.getvalue().decode()))][1:] == ["'=1+1", "'+x", "'-x", "'@x"]
    export(deck, tmp_path, ".xlsx", file := io.BytesIO())
    assert {cell.data_type for cell in openpyxl.load_workbook(file).active["B"]} == {"s"}


WHOLE = [
    as_csv(TABLE).encode(),
    as_xlsx(TABLE),
    as_zip({"a.csv": as_csv(TABLE), "b.jpg": PICTURES[0]}),
    PICTURES[0],
    (ROOT / "tests/fixtures/sideways.heic").read_bytes(),
]


@pytest.mark.fuzzer
@settings(max_examples=600)
@given(st.sampled_from([b"", *WHOLE]), st.integers(0, 10**6), st.binary(max_size=40), st.booleans())
def test_arbitrary_bytes_give_a_deck_or_a_clear_refusal(whole, place, noise, cut):
    at = place % (len(whole) + 1)
    try:
        assert read(whole[:at] + noise + (b"" if cut else whole[at + len(noise) :]), "person").rows
    except Refusal as refusal:
        assert len(str(refusal).splitlines()) > 1


@pytest.mark.parametrize("names", [("Jörg", "Tom"), ("Märta", "Björn", "Nils"), ("Jürgen Müller", "Ute", "Max")])
def test_a_short_list_as_an_old_macs_excel_saves_it_is_read_right(names):
    assert tuple(row.text for row in read("\r".join(names).encode("mac_roman"), "person").rows) == names
