"""The table tent: a sheet to fold in half, with the join QR on both sides."""

from print import emoji
from print.pen import GREY, INK, Box, Pen
from print.qr import qr
from print.sheets import CARD_STOCK, Section, Sheet


def tent(pen: Pen, url: str, wifi: tuple[str, str] | None, place: str = "") -> Section:
    """`wifi` is the text of the Wi-Fi's QR, and its name and password in plain words."""
    say = pen.words.gettext
    steps = [(say("Scan to join"), url, url)]
    if wifi:
        steps = [(say("1. Join the Wi-Fi"), *wifi), (say("2. Scan to join"), url, url)]
    advice = (
        say("No internet? Stay connected anyway, and turn off mobile data.")
        if wifi
        else say("Be on the same Wi-Fi as the hub.")
    )

    def side() -> None:
        pen.text(place or say("Come and play!"), Box(15, 8, pen.width - 30, 18), 13, INK, bold=True)
        width = (pen.width - 20) / len(steps)
        for number, (title, text, caption) in enumerate(steps):
            x = 10 + number * width
            pen.text(title, Box(x, 29, width, 8), 6, "#1f5fbf", bold=True)
            qr(pen, text, x + width / 2 - 35, 37, 70)
            pen.text(caption, Box(x + 3, 107, width - 6, 10), 4.6)
        pen.text(" ".join((say("Scan with the Camera app."), advice)), Box(15, 119, pen.width - 30, 7), 4, GREY)
        if emoji.found_in(" ".join((place, *(caption for _, _, caption in steps)))):
            pen.text(emoji.CREDIT, Box(15, 127, pen.width - 30, 4), 2.4, GREY)

    def draw() -> None:
        pen.line((6, pen.height / 2), (pen.width - 6, pen.height / 2), GREY, dash=2)
        for x, turn in ((0, 0), (pen.width, 180)):
            with pen.at(x, pen.height / 2, turn):
                side()

    return Section("", CARD_STOCK, [Sheet(draw)])
