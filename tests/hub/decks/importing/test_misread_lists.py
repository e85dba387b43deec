"""Ordinary lists that hold more than their cards, in English, German and Swedish. Chats have a file of their own."""

import io
import json
import random

import pytest
from click.testing import CliRunner
from PIL import Image

from engine.games import GAMES
from hub.commands.deck import command
from hub.decks.card_rows import Row
from hub.decks.importing.examining import examine, squares
from hub.decks.importing.import_options import Choice, ImportOptions
from hub.notes import BadDeck
from tests.support.decks import SAMPLES, as_csv, as_xlsx, as_zip, read, said, texts
from tests.support.hub import ST
from tests.support.photos import sideways

MISREAD = SAMPLES / "misread"
READ = {
    "chat-notices.txt": ("object", ["A one-wheeled pram", "The good scissors", "A jar of buttons"], "Rows: 1, 2, 4, 6"),
    "chat-long-messages.txt": (
        "object",
        ["A dented tuba", "Three left gloves", "A map of the moon", "A folding ladder", "Somebody’s retainer"],
        "times and senders",
    ),
    "guest-names.csv": ("person", ["Ottilie Marsh", "Fenwick Dole", "Fenwick Penn"], "“Title”"),
    "table-numbers.csv": ("person", ["Ottilie Marsh", "Fenwick Dole", "Runa Tarn", "Alaric Penn"], "“Table”"),
    "total-row.xlsx": ("object", [*["Egg timer"] * 2, "Snow shovel", *["Paper lantern"] * 3], "Totals"),
    "hidden-row.xlsx": ("person", ["Ottilie Marsh | Feeds the crows", "Runa Tarn | Whistles hymns"], "Hidden rows"),
    "error-cells.xlsx": ("object", ["A brass doorbell", "A wicker hat"], "Rows: 4, 5"),
    "markdown-list.txt": (
        "object",
        ["A rusty sickle", "Half a beehive", "A stuffed pike", "The old cradle"],
        "Headings",
    ),
    "race-times.xls": ("person", ["Runa Tarn | 3:42:10", "Alaric Penn | 26:05:00"], ""),
    "album-export.zip": ("person", ["Fenwick", "Ottilie"], "there twice"),
    "Lantern.webp": ("object", ["Lantern"], ""),
    "contacts.vcf": ("person", ["Ottilie Marsh", "Runa Tarn"], "only the name"),
    "strict.xlsx": ("object", ["A copper kettle", "A kite with no string"], ""),
    "soft-hyphens.txt": (
        "object",
        ["Küchen\xadrolle", "Schnee\xadschaufel", "Garten\xadschlauch\xadaufroll\xadvorrichtung"],
        "",
    ),
}
REFUSED = {
    "invitations.csv": ("person", "Which column.*“Invitee”, “Side”, “Meal”"),
    "locked.ods": ("object", "password"),
    "long-detail.csv": ("person", "column “Description”.*too long"),
}


def copies(deck):
    return [row.text for row in deck.rows for _ in range(row.count)]


def saved(table):
    return as_xlsx(table), as_csv(table), as_csv(table, delimiter=";").encode("cp1252"), as_csv(table, delimiter="\t")


def cells(text):
    return [line.split(";") for line in text.split("\n")]


def checked(*args, **more):
    return CliRunner().invoke(command, ["check", "--kind", "person", *map(str, args)], **more)


def examined(tmp_path, text, options):
    (tmp_path / "list").write_text(text, "utf-8")
    return examine(tmp_path / "list", options, squares(lambda name, _: name))


@pytest.mark.parametrize("name", sorted(path.name for path in MISREAD.iterdir()))
def test_each_sample_gives_its_right_result(name):
    data = (MISREAD / name).read_bytes()
    if name in REFUSED:
        with pytest.raises(BadDeck, match=REFUSED[name][1]):
            read(data, REFUSED[name][0], name)
        return
    kind, cards, warning = READ[name]
    deck = read(data, kind, name)
    assert copies(deck) == cards
    assert warning in said(deck)
    assert bool(deck.warnings) == bool(warning)


@pytest.mark.parametrize(
    "table",
    [
        "Anrede;Vorname;Nachname\nFrau;Käthe;Öhrling\nHerr Dr.;Jörn;Weiß",
        "Name;Vorname;Tisch\nÖhrling;Käthe;1\nWeiß;Jörn;1",
        "Nachname;Vorname\nÖhrling;Käthe\nWeiß;Jörn",
        "Titel;Name\nDr.;Käthe Öhrling\nProf.;Jörn Weiß",
        "Efternamn;Förnamn;Telefon\nÖhrling;Käthe;070-000 00 01\nWeiß;Jörn;070-000 00 02",
        "Namn;Efternamn\nKäthe;Öhrling\nJörn Weiß;Weiß",
        "Display name;Given name;Family name\nKäthe Ö.;Käthe;Öhrling\nJ;Jörn;Weiß",
        "Vorname des Gastes;Nachname des Gastes\nKäthe;Öhrling\nJörn;Weiß",
        "Surname;First name(s)\nÖhrling;Käthe\nWeiß;Jörn",
        "First;Middle name;Last\nKäthe;;Öhrling\n;Jörn;Weiß",
        "Tidstämpel;Förnamn;Efternamn\n2026-04-11 18:42;Käthe;Öhrling\n2026-04-11 18:43;Jörn;Weiß",
    ],
)
def test_a_name_in_several_columns_is_one_name(table):
    for data in saved(cells(table)):
        assert copies(read(data, "person")) == ["Käthe Öhrling", "Jörn Weiß"], data


def test_a_spread_name_keeps_its_detail_and_is_no_rumour():
    assert texts("Titel;Vorname;Nachname\nFörsterin;Käthe;Öhrling", "person") == ["Käthe Öhrling | Försterin"]
    assert texts("Förnamn;Efternamn;Egenskap\nÅsa;Ek;Visslar", "person") == ["Åsa Ek | Visslar"]
    assert texts("Förnamn;Efternamn;Text\nÅsa;Ek;Sov på mötet", "rumour") == ["Sov på mötet"]


@pytest.mark.parametrize("header", ["Typ;Name;Tisch\n", "Typ;Namn;Bord\n", ""])
def test_a_number_under_an_unknown_header_or_none_is_no_count(header):
    deck = read(f"{header}föremål;Kam;1\nföremål;Yxa;1\nföremål;Ur;3")
    assert [row.count for row in deck.rows] == [1, 1, 1]
    assert "column" in said(deck)


@pytest.mark.parametrize(
    "table",
    [
        "Name;Anzahl\nEieruhr;2\nLaterne;3\nSumme;5",
        "Name;Menge\nEieruhr;2\nZwischensumme;2\nLaterne;3\nGesamt:;5\n\nAlle Angaben ohne Gewähr",
        "Namn;Antal\nEieruhr;2\nLaterne;3\nSumma saker;5",
        "Nr;Namn;Antal\n1;Eieruhr;2\n2;Laterne;3\nTotalt;;5\n* lånad av grannen",
        "Name;Anzahl;Notiz\nEieruhr;2;1,50 €\nLaterne;3;2,00 €\nSumme Einkauf;;3,50 €",
        "Namn;Antal\nEieruhr;2\nLaterne;3\nSumma;",
        "Anzahl;Name\n2;Eieruhr\n3;Laterne\n5;Gesamt",
        "Details;Values\nName;Qty\nEieruhr;2\nLaterne;3\nTotal;5",
        "Name;Qty\nEieruhr;2\nLaterne;3\n\nSource: the attic",
        "Namn;Antal\nEieruhr;2\nLaterne;3\n¹ ungefär",
    ],
)
def test_a_total_or_a_footnote_is_no_card(table):
    for data in saved(cells(table)):
        deck = read(data, "object")
        assert copies(deck) == ["Eieruhr"] * 2 + ["Laterne"] * 3, data
        assert "were left out. Rows" in said(deck)


def test_a_header_alone_has_no_cards():
    with pytest.raises(BadDeck, match="There are no cards"):
        read("Namn;Antal", "object")


def test_a_card_that_only_sounds_like_a_total_stays():
    assert texts("Name,Qty\nComb,1\nKite,1\nTotal eclipse,3\nSum,\nDim sum,1", "object")[2:] == [
        "Total eclipse",
        "Sum",
        "Dim sum",
    ]
    assert texts("Åsa\nBo\nTotalt: 2 gäster", "person") == ["Åsa", "Bo"]


@pytest.mark.parametrize("error", ["#N/A", "#NV", "#BEZUG!", "#SAKNAS!", "#DIVISION/0!"])
def test_a_formulas_error_in_a_csv_is_no_card(error):
    deck = read(f"Name;Detail\nÅsa;{error}\n{error};Visslar\nBo;Jodelt", "person")
    assert copies(deck) == ["Åsa", "Bo | Jodelt"]
    assert "Rows: 2, 3" in said(deck)


@pytest.mark.parametrize(
    "table",
    [
        "Gast;Seite;Essen\nKäthe;Braut;Fisch\nJörn;Bräutigam;Linsen\nÅsa;Braut;Fisch",
        "Inbjuden;Ort;Kost\nKäthe Öhrling;Åre;Fisk\nJörn Weiß;Lund;Linser\nÅsa Ek;Umeå;Allt",
    ],
)
def test_the_question_names_unknown_headers_and_the_answer_makes_no_card_of_them(tmp_path, table):
    header, *rows = cells(table)
    with pytest.raises(BadDeck, match=", ".join(f"“{title}”" for title in header)):
        read(table, "person")
    found = examined(tmp_path, table, ImportOptions("person", columns={"text": "1"}))
    assert [entry.card.text for entry in found.entries] == [row[0] for row in rows]


def test_the_command_line_takes_a_columns_number_and_can_overrule_the_header():
    check = (MISREAD / "invitations.csv", "--column", "text=1", "--json")
    guests = ["Ottilie Marsh", "Fenwick Dole", "Runa Tarn"]
    assert [card["text"] for card in json.loads(checked(*check).stdout)["cards"]] == guests
    assert [card["text"] for card in json.loads(checked(*check, "--header", "no").stdout)["cards"]] == [
        "Invitee",
        *guests,
    ]


@pytest.mark.parametrize(
    "text",
    [
        "# Dachboden\n\n1. *Salz &amp; Pfeffer*\n2. __Omas Wiege__\n\n---\n\n### Keller ###\n3. [Säge](https://example.org)",
        "Vinden\n======\n\n* Salz &#38; Pfeffer\n\n**Källaren**\n* ***Omas Wiege***\n\n**Boden:**\n* `Säge`",
        "# Exportiert am 11.04.2026, 18:42\n# Filter: alle\nName;Anzahl\nSalz & Pfeffer;1\nOmas Wiege;1\nSäge;1\n# Ende",
        "#separator:tab\n#html:true\nSalz &amp; Pfeffer\nOmas&nbsp;Wiege\nS&auml;ge",
        "---\ntitle: Saker\ntags:\n  - fest\n---\n- Salz & Pfeffer\n- Omas Wiege\n- Säge",
        "Schuppen:\nSalz & Pfeffer\nOmas Wiege\n\nKeller:\nSäge",
        "# Salz & Pfeffer\n# Omas Wiege\n# Säge",
    ],
)
def test_headings_comments_emphasis_and_entities_are_no_part_of_a_card(text):
    deck = read(text, "object")
    assert copies(deck) == ["Salz & Pfeffer", "Omas Wiege", "Säge"]
    assert "left out" in said(deck)


def test_what_only_looks_like_markup_stays():
    lines = ["#1 fan", "#blessed", "2*3*4", "f**k it", "snake_case_name", "R&D; or not", "Tom &co", "¯\\(ツ)/¯"]
    assert texts("\n".join(lines), "object") == lines
    assert texts("#,Name\n1,Comb\n2,Kite", "object") == ["Comb", "Kite"]
    assert texts('Name,Detail\nBo,"Tall\n# 1 at darts"', "person") == ["Bo | Tall # 1 at darts"]


def test_a_heading_that_names_a_kind_begins_its_section():
    deck = read("## Personer\n- Åsa\n\n## Föremål\n- Kam")
    assert deck.rows == [Row("person", "Åsa"), Row("object", "Kam")]


def test_contacts_give_their_names_however_a_phone_writes_them():
    cards = (
        "VERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C3=96hrling;K=\n=C3=A4the;;;\nTEL:0",
        "VERSION:3.0\nN:Ek;Åsa;;;\nFN:Åsa Ek\\, grannen\n  mittemot\nNOTE:FN:Nobody",
        "VERSION:4.0\nTEL:0",
    )
    deck = read("".join(f"BEGIN:VCARD\n{card}\nEND:VCARD\n" for card in cards).replace("\n", "\r\n"), "person")
    assert copies(deck) == ["Käthe Öhrling", "Åsa Ek, grannen mittemot"]
    assert "no name were left out. Rows: 3" in said(deck)


@pytest.mark.parametrize(
    ("data", "way_out"),
    [
        ("BEGIN:VCALENDAR\nVERSION:2.0", "iCalendar.*copy the list"),
        ("From: a@example.org\nSubject: Gäste\nMIME-Version: 1.0\n\nÅsa", "EML.*copy the list"),
        (b"SQLite format 3\0\x10\0\1\1", "SQLite"),
        (b"7z\xbc\xaf\x27\x1c\0\4", "7z.*Unpack"),
        (as_zip({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "XLSB"),
    ],
    ids=range(5),
)
def test_another_programs_file_is_refused_by_name_with_a_way_out(data, way_out):
    with pytest.raises(BadDeck, match=way_out):
        read(data, "person")


@pytest.mark.parametrize("header", ["Name;Beschreibung", "Namn;Beskrivning"])
def test_a_text_that_is_too_long_is_blamed_on_its_longer_column(header):
    name, detail = header.split(";")
    with pytest.raises(BadDeck, match=f"Row 2, column “{detail}”.*\n.*Row 3, column “{name}”"):
        read(f"{header}\nÅsa;{'lång ' * 70}\n{'lång ' * 70};Visslar", "person")


def test_a_photo_that_is_there_twice_is_one_card_and_a_namesake_is_another():
    one, other = sideways(), sideways("PNG")
    files = {"A/Åsa.jpg": one, "A/Åsa (1).jpg": one, "A/Åsa - Kopie.jpg": one, "B/Åsa.jpg": one, "C/Åsa.png": other}
    deck = read(as_zip(files), "person")
    assert [row.picture for row in deck.rows] == ["A/Åsa.jpg", "C/Åsa.png"]
    assert said(deck).count("there twice") == 3


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("block", [b"not a TIFF block", b"II*\0\xff\xff\xff\x7f", b"MM\0*\0\0\0\x08\0\x09\x01"])
def test_metadata_that_cannot_be_read_costs_no_picture(format, block):
    Image.new("RGB", (40, 30), "red").save(file := io.BytesIO(), format, exif=b"Exif\0\0" + block)
    assert read(file.getvalue(), "object", "Lykta.jpg").rows == [Row("object", "Lykta", picture="Lykta.jpg")]


MIA = "Mia - Sings in lifts\nJörn: Jodelt - leise\nAnna-Lena – Vaknar 5:30\nBo\nÅsa | Hör: allt"


def test_a_dash_or_a_colon_is_split_only_when_that_is_chosen(tmp_path):
    offered = examined(tmp_path, MIA, ImportOptions("person"))
    assert [entry.card.text for entry in offered.entries] == MIA.split("\n")
    assert offered.parts[0].splits == {"detail": "Mia | Sings in lifts"}
    chosen = examined(tmp_path, MIA, ImportOptions("person", parts={"": Choice(split="detail")}))
    assert [entry.card.text for entry in chosen.entries] == [
        "Mia | Sings in lifts",
        "Jörn | Jodelt - leise",
        "Anna-Lena | Vaknar 5:30",
        "Bo",
        "Åsa | Hör: allt",
    ]
    assert chosen.parts[0].splits == offered.parts[0].splits
    assert examined(tmp_path, MIA, ImportOptions("rumour")).parts[0].splits == {}


def test_a_name_that_comes_twice_before_a_colon_may_be_a_sender(tmp_path):
    chat = "Åsa: Kam\nBo: Yxa\nÅsa: Ur"
    found = examined(tmp_path, chat, ImportOptions("object", otherwise=Choice(split="sender")))
    assert found.parts[0].splits == {"detail": "Åsa | Kam", "sender": "Kam"}
    assert [entry.card.text for entry in found.entries] == ["Kam", "Yxa", "Ur"]


def test_the_command_line_offers_the_split_and_takes_it():
    assert "With --split detail, a card would read “Mia | Sings in lifts”" in checked("-", input=MIA).stderr
    assert "Mia | Sings in lifts" in checked("-", "--split", "detail", input=MIA).stdout


@pytest.mark.parametrize(
    ("text", "encoding", "is_said"),
    [
        ("Tante Käthe\nOnkel Jürgen\nOpa Weiß", "cp850", True),
        ("Farbror Åke\xa0\nSnöskyffel\xa0\nÄggklocka", "cp1252", False),
        ("Ciocia Bożena\nWujek Łukasz\nDziadek Michał Wąsik", "cp1250", True),
        ("Тётя Маша\nДядя Борис", "cp1251", True),
    ],
)
def test_an_old_encoding_is_read_and_a_rare_one_is_said(text, encoding, is_said):
    deck = read(text.encode(encoding), "person")
    assert copies(deck) == text.replace("\xa0", "").split("\n")
    assert ("encoding" in said(deck)) == is_said


@pytest.mark.parametrize(
    "special",
    [
        "Pat O’Neill/Dad’s mug/Seán O’Brien/Owes £5/Zoë/Chloé/Says “never”/Tom – hums/Wait…/Nan’s ½ pint",
        "Oma’s Tasse/sagt „nie“/Jörg/Änne/Weiß/Tasse 5 €/Öztürk/André/»Chef«",
        "Åsa/Örjan/Linnéa/Pär/Säger ”aldrig”/Søren/Sjunger på toa",
    ],
)
def test_what_excel_saves_on_windows_is_read_as_it_was_typed(special):
    dice = random.Random(0)
    for line in special.split("/") * 4:
        lines = [line, *dice.sample(["Tom Hill", "Sue", "Ute", "Nils", "Toaster", "Always late"], dice.randint(0, 6))]
        dice.shuffle(lines)
        assert texts("\r\n".join(["Name", *lines]).encode("cp1252"), "person") == lines


@pytest.mark.parametrize(
    "table",
    [
        "Name;RSVP\nAnn;Yes\nBo;No\nCy;?",
        "Name;Zusage\nAnn;ja\nBo;nein\nCy;",
        "Namn;Kommer\nAnn;Ja\nBo;Nej\nCy;Kanske",
        "Ann;yes\nBo;no\nCy;yes",
    ],
)
def test_a_column_of_yes_and_no_is_no_detail(table):
    for data in saved(cells(table)):
        deck = read(data, "person")
        assert copies(deck) == ["Ann", "Bo", "Cy"]
        assert "skipped" in said(deck)


def test_yes_and_no_may_be_cards_or_a_named_detail():
    assert texts("Yes\nNo\nMaybe", "object") == ["Yes", "No", "Maybe"]
    assert texts("Name,Detail\nAnn,Yes\nBo,No", "person") == ["Ann | Yes", "Bo | No"]


def test_a_name_with_nothing_after_its_colon_is_a_card_among_its_like(tmp_path):
    typed = "Mia: Sings\nJon:\nBo: Snores\n\nNeighbours:\nCy: Hums"
    assert texts(typed, "person") == ["Mia: Sings", "Jon:", "Bo: Snores", "Cy: Hums"]
    found = examined(tmp_path, typed, ImportOptions("person", otherwise=Choice(split="detail")))
    assert [entry.card.text for entry in found.entries] == ["Mia | Sings", "Jon", "Bo | Snores", "Cy | Hums"]


@pytest.mark.parametrize("header", ["Count", "Anzahl", "Antal"])
def test_a_guest_lists_count_is_copies_and_that_is_said(header):
    deck = read(f"Name;{header}\nFamilie Meier;4\nCan;0\nUte;1", "person")
    assert copies(deck) == [*["Familie Meier"] * 4, "Ute"]
    assert f"“{header}”: Taken for the copies" in said(deck)
    assert "0 copies were left out. Rows: 3" in said(deck)


@pytest.mark.parametrize(
    "typed", ["1.Anna\n2.Jon\n3)Åsa", "✅ Anna\n❌ Jon\n☐ Åsa", "Anna\nJon\n◦ Åsa", "☑ Anna\nJon\nÅsa"]
)
def test_a_checklists_marks_are_no_part_of_a_name(typed):
    assert texts(typed, "person") == ["Anna", "Jon", "Åsa"]


def test_one_name_that_begins_with_a_number_keeps_it():
    assert texts("1.FC Köln\nJon\nÅsa", "person") == ["1.FC Köln", "Jon", "Åsa"]


def test_a_letter_far_down_a_long_list_is_read():
    lines = [card.text for card in GAMES[ST].cards if card.text.isascii()] * 40
    data = "\n".join([*lines, "Crème brûlée"]).encode("cp1252")
    assert len(data) > 200_000
    assert texts(data, "object")[-1] == "Crème brûlée"
