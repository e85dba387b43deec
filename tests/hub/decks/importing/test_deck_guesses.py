"""Ordinary files that invite a wrong guess."""

import io
import itertools
import json

import pytest
from PIL import Image

from hub.decks.card_rows import Row
from hub.notes import BadDeck
from hub.photos import preparing
from tests.support.decks import SAMPLES, as_csv, as_xlsx, as_zip, read, read_deck, said, texts
from tests.support.hub import refused, run
from tests.support.photos import SKINS, figure, has_whole_head, sideways

GUESSED = SAMPLES / "guessed"
FAMILY = ["Aunt Berit | never on time", "Uncle Osk | collects spoons"]
READ = {
    "name-and-text.csv": ("person", FAMILY, ""),
    "art.csv": ("person", ["The night baker", "The ferry pilot"], "column “Art”: Not a column"),
    "ages.txt": ("person", ["Aunt Berit, 67", "Uncle Osk, 71", "Little Pim, 8"], ""),
    "one-column.csv": ("object", ["Kettle with a dent", "Ladder with no rungs", "Sledge"], ""),
    "numbered.txt": ("object", ["Snow shovel", "Egg timer", "Rubber boots"], "numbers were left out"),
    "chat-table.txt": ("object", ["Snow shovel", "Egg timer"], ""),
    "one-line.txt": ("object", ["kettle", "ladder", "sledge", "kite", "compass", "harmonica"], "into 6 cards"),
    "cards.json": ("object", ["Kettle", "Ladder"], ""),
    "shown.xlsx": ("object", ["007", "100%", "5:30"], ""),
    "merged.xlsx": ("person", ["Aunt Berit", "Uncle Osk", "Kettle", "Ladder"], ""),
    "pictures.xlsx": ("person", ["Aunt Berit", "Uncle Osk"], ""),
    "album.zip": ("person", ["Ines", "Olle"], "credits.txt: Skipped"),
    "motion-photo.zip": ("person", ["Ines", "Olle"], "Olle.MP: Skipped"),
    "p3.jpg": ("object", ["p3"], ""),
}
REFUSED = {
    "form-answers.csv": ("rumour", "Which column holds the cards' text.*“Who are you\\?”, “Tell us a rumour”"),
    "party.numbers": ("object", "Numbers.*Export To › Excel"),
}


def sample(name):
    """With each picture's bytes in place of its name."""
    return read_deck(GUESSED / name, (READ | REFUSED)[name][0], lambda _, picture: picture)


@pytest.mark.parametrize("name", sorted(path.name for path in GUESSED.iterdir()))
def test_each_sample_gives_its_right_result(name):
    if name in REFUSED:
        with pytest.raises(BadDeck, match=REFUSED[name][1]):
            sample(name)
        return
    deck, (_, cards, warning) = sample(name), READ[name]
    assert [(row.text, row.count) for row in deck.rows] == [(text, 1) for text in cards]
    assert warning in said(deck) and len(deck.warnings) == bool(warning)


def test_what_the_samples_hold_beside_their_texts():
    assert [row.kind for row in sample("merged.xlsx").rows] == ["person", "person", "object", "object"]
    assert len({row.picture for row in sample("pictures.xlsx").rows} - {None}) == 2
    image = Image.open(io.BytesIO(sample("p3.jpg").rows[0].picture))
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx((220, 53, 48), abs=4)


def test_the_command_line_says_its_guesses_and_takes_columns(tmp_path):
    form = ("deck", "check", GUESSED / "form-answers.csv", "--kind", "rumour", "--json")
    for column in ("tell us a RUMOUR", "3"):
        done = run(*form, "--column", f"text={column}")
        assert [card["text"] for card in json.loads(done.stdout)["cards"]][
            1
        ] == "Minister of Sleep works nights, loudly"
        assert "“Who are you?” = skip, “Tell us a rumour” = text" in done.stderr
    assert "There is no column “Gossip”. Choose from: “Timestamp”" in refused(*form, "--column", "text=Gossip")
    assert "--column text=HEADER" in refused(*form)
    assert "FIELD is one of: text, detail" in refused(*form, "--column", "headline=3")
    by_hand = ("--kind", "person", "--column", "text=1", "--column", "count=2", "--data", tmp_path)
    assert "Cards in all: 146" in run("deck", "import", GUESSED / "ages.txt", *by_hand).stdout


@pytest.mark.parametrize("name", ["office-party.csv", "rumours.csv"])
@pytest.mark.parametrize("header", ["", "Spalte {n}", "Question {n}?", "Was{letter}immer", "{letter}"])
def test_our_samples_saved_again_with_unknown_headers_or_none(name, header):
    rows = read((SAMPLES / name).read_bytes()).rows
    table = [
        [row.kind, row.text, *([row.value, row.instruction] if row.instruction else []), row.count] for row in rows
    ]
    titles = [[header.format(n=n, letter="QRSTU"[n]) for n in range(len(table[0]))]] if header else []
    for shape in (titles + table, [row[::-1] for row in titles + table]):
        for data in (as_xlsx(shape), *(as_csv(shape, delimiter=each) for each in ",;\t")):
            deck = read(data)
            assert [
                (row.kind, row.text.partition(" | ")[0], row.value, row.instruction, row.count) for row in deck.rows
            ] == [(row.kind, row.text, row.value, row.instruction, 1) for row in rows], data
            assert "column" in said(deck)


@pytest.mark.parametrize(
    "header",
    [None, "Name,Text", "Name,Detail", "Person,Macke", "Vem,Kännetecken", "Who?,What about them?", "Column A,Column B"],
)
def test_a_name_and_a_detail_are_one_card(header):
    table = [header.split(",")] if header else []
    table += [text.split(" | ") for text in FAMILY]
    for data in (as_xlsx(table), *(as_csv(table, delimiter=each) for each in ",;\t")):
        assert texts(data, "person") == FAMILY, data


STAMP = "2026/03/01 18:02:11"


@pytest.mark.parametrize(
    ("table", "kind", "cards"),
    [
        ([["Timestamp", "Tell us!"], [STAMP, "Ate it, all"], [STAMP, "Slept"]], "rumour", ["Ate it, all", "Slept"]),
        ([["Zeit", "Name", "Text"], [STAMP, "Ines", "Kettle"]], "object", ["Kettle"]),
        ([["Name", "Text"], ["Ines", "Ate it all"]], "rumour", ["Ate it all"]),
        ([["Name", "Gerücht"], ["Ines", "Ate it all"]], None, ["Ate it all"]),
        ([["Name", "Age"], ["Berit", "67"]], "person", ["Berit"]),
        ([["Berit", "67"], ["Pim", "8"]], "person", ["Berit | 67", "Pim | 8"]),
        ([["person", "Berit", "67"], ["person", "Pim", "8"]], None, ["Berit | 67", "Pim | 8"]),
        ([["1", "Kite"], ["2", "Comb"]], "object", ["Kite", "Comb"]),
        ([["Name", "Type", "Image"], ["Owl", "Bird", "https://example.org/owl.png"]], "object", ["Owl"]),
        ([["Erna", "bakes"], ["Name", "Detail"], ["Max", "dances"]], "person", ["Erna | bakes", "Max | dances"]),
        ([["Zeitstempel", "Name", "Person"], [STAMP, "Anna", "Erna"]], None, ["Erna"]),
        ([["Name", "Notes"], ["Erna", "bakes"]], "person", ["Erna | bakes"]),
        ([["Name", "Typ"], ["Erna", "bakes"]], "person", ["Erna | bakes"]),
        ([["Name", "Email", "Description"], ["Erna", "e@example.org", "bakes"]], "person", ["Erna | bakes"]),
        ([["Erna", "12.03.1940"], ["Kurt", "01.05.1950"]], "person", ["Erna | 12.03.1940", "Kurt | 01.05.1950"]),
        ([["object", "Title"], ["object", "Comb"]], None, ["Title", "Comb"]),
    ],
)
def test_a_table_gives_its_cards_once_each_and_says_what_it_left(table, kind, cards):
    for data in (as_xlsx(table), as_csv(table), as_csv(table, delimiter="\t")):
        deck = read(data, kind)
        assert [(row.text, row.count) for row in deck.rows] == [(text, 1) for text in cards], data
        assert deck.warnings or table[0][1] == "Title"


@pytest.mark.parametrize("kind", ["rumour", "object"])
def test_a_forms_names_are_never_its_text(kind):
    with pytest.raises(BadDeck, match=r"Which column.*“Name”, “Your idea”"):
        read(as_csv([["Timestamp", "Name", "Your idea"], [STAMP, "Ines", "Kettle"]]), kind)


@pytest.mark.parametrize(
    "lines",
    [
        ["Late, as always", "Slow, but sure", "Loud, and proud"],
        ["Who, me?", "Late, as always", "Slow, but sure"],
        ["Kettle", "Title", "Name", "Person", "Comb"],
        ["1. FC Köln scarf", "Kettle", "Comb"],
        ["2,5 kg of flour", "1,000 reasons"],
        ["[redacted]", "{name} was here"],
        ["Title"],
        ["Bild", "Sofa", "Lampe"],
    ],
)
def test_plain_lines_stay_one_card_each(lines):
    assert texts("\n".join(lines), "object") == lines


def test_a_kind_as_a_header_is_no_card_and_names_the_kind():
    deck = read("Person\nBerit\nOsk")
    assert deck.rows == [Row("person", "Berit"), Row("person", "Osk")] and "“Person” was taken for a header" in said(
        deck
    )
    both = [Row("person", "Berit"), Row("object", "Comb"), Row("person", "Osk")]
    assert read("Personen;Gegenstände\nBerit;Comb\nOsk;").rows == both
    assert read("Persons:\nBerit\n\nObjects:\nComb\nPersons:\nOsk").rows == both


def test_a_heading_in_the_middle_changes_the_kind_and_a_chats_senders_are_left_out():
    assert read("Oma\n\nGegenstände:\nSofa", "person").rows == [Row("person", "Oma"), Row("object", "Sofa")]
    assert texts("[24.12.26, 18:01:22] Anna: Aunt Erna\n12/24/26, 6:02 PM - Bo B: Kurt: tall", "person") == [
        "Aunt Erna",
        "Kurt: tall",
    ]


@pytest.mark.parametrize("path", sorted((SAMPLES / "fuzzed").iterdir()), ids=lambda path: path.name)
def test_what_once_broke_the_reader_gives_a_deck_or_a_refusal(path):
    try:
        assert read(path.read_bytes(), "person").rows
    except BadDeck as bad:
        assert bad.faults


def test_sheets_and_folders_named_after_kinds_keep_them_whatever_kind_is_given():
    book = as_xlsx([["Name"], ["Berit"]], [["Comb"]], titles=("Persons", "Objects"))
    album = as_zip({"Persons/Berit.jpg": sideways(), "Things/Comb.jpg": sideways()})
    for data in (book, album):
        assert [(row.kind, row.text) for row in read(data, "person").rows] == [("person", "Berit"), ("object", "Comb")]


@pytest.mark.parametrize(
    "mark",
    [
        "{n}. ",
        "{n}) ",
        "({n}) ",
        "{n}.\t",
        "{n} - ",
        "{a}) ",
        "- ",
        "* ",
        "• ",
        "•\t",
        "\uf0b7\t",
        "o\t",
        "– ",
        "- [ ] ",
        "☐ ",
    ],
)
def test_list_marks_are_left_out(mark):
    cards = ["Snow shovel, red", "Egg timer", "3 boots"]
    assert texts("\n".join(mark.format(n=n + 1, a="abc"[n]) + card for n, card in enumerate(cards)), "object") == cards


@pytest.mark.parametrize(
    "text",
    [
        "Here you go:\n\n| **Wer** | Tick |\n|:--|--:|\n| Aunt Berit | never on time |\n| Uncle Osk | collects spoons |\n\nEnjoy!",
        "+---+---+\n| Name | Text |\n+---+---+\n| Aunt Berit | never on time |\n| Uncle Osk | collects spoons |\n+---+---+",
        json.dumps({"cards": [dict(zip(("name", "description"), each.split(" | "), strict=True)) for each in FAMILY]}),
        "\n".join(json.dumps({"text": each}) for each in FAMILY),
        json.dumps(FAMILY, indent=1),
    ],
)
def test_drawn_tables_and_json_give_their_cards_and_no_markup(text):
    assert texts(text, "person") == FAMILY


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ('[{"text": "Kettle"', "JSON"),
        ('// exported today\n[{"text": "Kettle"}]', "JSON"),
        ("<html><ul><li>Kettle", "HTML"),
        ("{\\rtf1 Kettle}", "RTF"),
        (as_zip({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (as_zip({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}), "OpenDocument"),
    ],
    ids=range(6),
)
def test_a_document_is_refused_by_its_formats_name(data, name):
    with pytest.raises(BadDeck, match=name):
        read(data, "object")


def test_one_file_that_cannot_be_read_refuses_no_album():
    files = {"Bea.jpg": sideways(), "Cut.jpg": sideways()[:300], "Empty.png": b"", "notes.csv": b"\0\1\2\3" * 9}
    deck = read(as_zip(files), "person")
    assert [row.text for row in deck.rows] == ["Bea"] and {note.file for note in deck.warnings} == files.keys() - {
        "Bea.jpg"
    }
    with pytest.raises(BadDeck, match=r"Cut\.jpg: This picture can't be read"):
        read(files["Cut.jpg"], "person", "Cut.jpg")


@pytest.mark.parametrize(("skin", "wall"), list(itertools.product(SKINS, ("#9db7c9", "#e8d5b5"))))
def test_the_first_crop_keeps_the_head(skin, wall):
    tall = [((900, 1600), 0.5, 0.04, 0.92), ((1200, 1600), 0.3, 0.03, 0.95), ((900, 1600), 0.5, 0.5, 0.45)]
    wide = [((1600, 900), x, 0.1, 1.6) for x in (0.1, 0.3, 0.9)]
    for place in tall + wide:
        assert has_whole_head(preparing.prepare_square(figure(*place, skin, wall, grain=0.08))), place
