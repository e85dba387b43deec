"""A chat, copied or exported, gives what people wrote in it."""

import pytest

from tests.support.decks import as_zip, read, said, texts
from tests.support.photos import sideways

CARDS = ["Tuba", "Säge, rostig", "Kurt: lång"]
BEFORE = [
    "4/11/26, 6:42\u202fPM - {name}: ",
    "11/04/2026, 18:42 - {name}: ",
    "11.04.26, 18:42 - {name}: ",
    "11.04.26, 6:42 abends - {name}: ",
    "2026-04-11 18:42 - {name}: ",
    "2026-04-11 kl. 18.42 - {name}: ",
    "[11.04.26, 18:42:10] {name}: ",
    "[2026-04-11 18:42:10] ~\u202f{name}: ",
    "[4/11/26, 6:42:10\u202fPM] {name}: ",
    "[11.4., 18:42] {name}: ",
    "[18:42, 11.4.2026] {name}: ",
    "2026-04-11 18:42:10 {name}: ",
]
ABOVE = [
    "{name}, [11.04.2026 18:42]\n",
    "{name}, [11 apr. 2026 kl. 18:42:10]:\n",
    "{name} — Today at 6:42 PM\n",
    "{name} — gestern um 18:42 Uhr\n",
    "{name} — 2026-04-11 18:42\n",
    "{name}  18:42\n",
    "{name}\n  6:42 PM\n",
    "{name}, 11.04.26 18:42\n",
    "{name}\n11. April 2026 um 18:42\n",
    "{name}\nApr 11, 2026 6:42 PM\n",
    "[18:42] {name}\n",
    "{name}:\n",
]


@pytest.mark.parametrize("head", BEFORE + ABOVE)
@pytest.mark.parametrize("gap", ["\n", "\r\n\r\n"])
def test_times_and_senders_are_no_cards(head, gap):
    deck = read(f"{head.format(name='Åsa Ek')}Tuba\nSäge, rostig{gap}{head.format(name='Jörn 🦊')}Kurt: lång", "object")
    assert [row.text for row in deck.rows] == CARDS
    assert "left out" in said(deck)


def test_one_long_message_is_a_chat_and_times_below_the_messages_go_too():
    assert texts("[11.04.26, 18:42:10] Åsa: " + "\n".join(CARDS), "object") == CARDS
    assert texts("\n18:42\n".join([*CARDS, ""]), "object") == CARDS


def test_a_bare_name_and_time_above_each_message_are_no_card():
    assert texts("Åsa Ek 18:42\nTuba\nSäge, rostig\nJörn 18:44\nKurt: lång", "object") == CARDS


def test_one_message_may_be_a_list_and_a_card_may_look_like_a_file():
    chat = "@Mina:\n- Kam\n- Yxa\n@Dr.No (på video)\n@Ur\n@Hatt".replace("@", "2026-04-11 18:42 - Bo: ")
    assert texts(chat, "object") == ["Kam", "Yxa", "Dr.No (på video)", "Ur", "Hatt"]


EXPORTS = {
    "German Android": """\
11.04.26, 18:40 - Nachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt. Mehr erfahren.
11.04.26, 18:40 - Käthe hat den Gruppennamen zu „Fest: Samstag“ geändert.
11.04.26, 18:41 - Jörn: <Medien ausgeschlossen>
11.04.26, 18:42 - Jörn: IMG-20260411-WA0001.jpg (Datei angehängt)
Tuba
11.04.26, 18:43 - Käthe: Diese Nachricht wurde gelöscht.
11.04.26, 18:44 - Käthe: Säge, rostig <Diese Nachricht wurde bearbeitet.>
11.04.26, 18:45 - Käthe: Standort: https://maps.example.org/?q=1,2
11.04.26, 18:46 - +49 000 000: Kurt: lång""",
    "Swedish Android": """\
2026-04-11 18:40 - Åsa skapade gruppen "Lördag"
2026-04-11 18:40 - Åsa lade till Bo
2026-04-11 18:41 - Bo: <Media har utelämnats>
2026-04-11 18:42 - Bo: Min lista.pdf (bifogad fil)
2026-04-11 18:42 - Bo "Bosse" Ek: Tuba
2026-04-11 18:43 - Åsa: Du raderade det här meddelandet
2026-04-11 18:44 - Åsa: Säge, rostig <Det här meddelandet har redigerats>
2026-04-11 18:45 - Åsa: null
2026-04-11 18:46 - Åsa: Kurt: lång""",
    "German iPhone": """\
[11.04.26, 18:40:00] Fest: \u200eNachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt.
[11.04.26, 18:40:01] Jörn: \u200eKäthe hat Jörn hinzugefügt.
\u200e[11.04.26, 18:41:00] Jörn: \u200eBild weggelassen
\u200e[11.04.26, 18:41:30] Jörn: Plan.pdf • \u200e5 Seiten \u200e<Anhang: 00000008-Plan.pdf>
\u200e[11.04.26, 18:42:00] Jörn: Tuba \u200eBild weggelassen
[11.04.26, 18:43:00] Käthe: \u200eVerpasster Sprachanruf. \u200eZum Zurückrufen tippen
[11.04.26, 18:44:00] Käthe: Säge, rostig
Kurt: lång \u200e<Diese Nachricht wurde bearbeitet.>""",
    "Swedish iPhone, pasted without its invisible marks": """\
[2026-04-11 18:40:00] Lördag: Meddelanden och samtal är totalsträckskrypterade.
[2026-04-11 18:40:01] Åsa: Åsa skapade gruppen ”Lördag”
[2026-04-11 18:41:00] Bo: bild utesluten
[2026-04-11 18:42:00] Bo: Tuba
[2026-04-11 18:43:00] Åsa: Det här meddelandet raderades.
[2026-04-11 18:44:00] Åsa: *Säge, rostig*
[2026-04-11 18:45:00] Åsa:
[2026-04-11 18:46:00] Åsa: Kurt: lång""",
    "Telegram": """\
Åsa, [11.04.2026 18:41]
[ Foto ]
Tuba

Jörn, [11.04.2026 18:42]
[Antwort auf Åsa]
Säge, rostig

Åsa, [11.04.2026 18:43]
[👍 Sticker]

Åsa, [11.04.2026 18:44]
Kurt: lång""",
}


@pytest.mark.parametrize("export", EXPORTS)
def test_notices_attachments_and_deleted_messages_are_no_cards(export):
    deck = read(EXPORTS[export], "object")
    assert [row.text for row in deck.rows] == CARDS
    assert "notices, attachments and deleted messages were left out" in said(deck)


@pytest.mark.parametrize(
    "head", ["11/04/2026, 18:42 - Tom: ", "[11.04.26, 18:42:10] Tom: ", "Tom, [11.04.2026 18:42]\n"]
)
def test_a_message_that_only_sounds_like_a_notice_is_a_card(head):
    written = [
        "Bought votes on ebay.com (twice over)",
        "Secretly created group chats about the king",
        "Says he never added you",
        "Tom created group therapy for spies",
        "Had his business card omitted",
        "Missed video calls with the king",
        "This message was deleted by the secret service",
        "Er hat die Gruppe der Steuersünder erstellt",
        "Påstår att hon aldrig lade till dig",
        "Runs bribes.org • and is proud of it",
    ]
    assert texts("".join(f"{head}{each}\n" for each in written), "rumour") == written


def test_an_export_with_its_photos_gives_its_messages_too():
    export = as_zip({"_chat.txt": EXPORTS["German iPhone"], "Kam.jpg": sideways()})
    assert texts(export, "object") == [*CARDS, "Kam"]


@pytest.mark.parametrize(
    "lines",
    [
        ["[18:00] Dinner", "[19:00] Dance"],
        ["Frühstück – 8:00", "Kaffee", "Lunch – 12:00", "Kuchen"],
        ["Åsa 3:42", "Bo 3:58", "Jörn", "Käthe 4:10"],
        ["Åsa  3:42", "Bo  3:58", "Jörn"],
        ["Kettle", "Born 1.2.1990 14:30", "Comb", "Wed 3.4.2020 11:00", "Kite"],
        ["Kettle", "Nap — 14:00", "Comb"],
        ["5:30", "Kettle", "Comb", "<Media omitted>", "null"],
    ],
)
def test_a_list_with_times_in_it_is_no_chat(lines):
    assert texts("\n".join(lines), "object") == [" ".join(line.split()) for line in lines]
