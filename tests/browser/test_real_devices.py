"""What old TVs, Android and WebKit do differently, as far as Chromium can act it."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

import web
from tests.support.browser import do, in_view, open_the_paper, scan
from tests.support.film import open_screen
from tests.support.hub import ST, autoplay, until
from tests.support.photos import figure

TV = (1280, 720)
NOTE = "#not-started"
_NO_FONT_EVENTS = "document.fonts.addEventListener = () => {}"


def garble(route):
    route.fulfill(content_type="text/javascript", body="const a = b ?!? c;")


def after_a_game(room, hub):
    lines = hub.playing()
    autoplay(lines)
    page = open_screen(room, lines[0], "en", (390, 780), prefs={"pace": 0})
    page.wait_for_selector(".awards")
    return lines[0], page


def test_with_scripts_that_do_not_parse_every_page_says_what_to_do_in_its_language(room, own_hub):
    line, page = after_a_game(room, own_hub)
    past = page.get_attribute(do("album"), "href")
    line.device.post("/api/decks", {"name": "Ours"})
    paths = [
        "/",
        f"/j/{line.code}",
        "/kiosk",
        "/print",
        "/decks",
        "/decks/1",
        "/decks/1/gift",
        "/history",
        past,
        "/owner",
        "/credits",
    ]
    page.route("**/*.js", garble)
    seen = set()

    def look(path):
        page.goto(f"{room.url}{path}?lang=de")
        expect(page.locator(NOTE)).to_be_visible()
        expect(page.locator(NOTE)).to_contain_text("ist dieser Browser zu alt")
        seen.add(page.get_attribute("body", "class").removeprefix("page-"))

    for path in paths:
        look(path)
    page.goto("about:blank")
    own_hub.restart()
    page.context.clear_cookies()
    look(f"/j/{line.code}")
    assert seen == set(web._PAGES)
    room.errors.clear()


@pytest.mark.parametrize("spoil", [garble, lambda route: route.abort()], ids=["garbled", "lost"])
def test_it_says_so_too_if_only_one_script_fails(room, spoil):
    page = room.open("/healthz", TV)
    page.route("**/core/dom.js", spoil)
    page.goto(f"{room.url}/kiosk")
    expect(page.locator(NOTE)).to_be_visible()
    room.errors.clear()


def test_a_slow_phone_never_sees_the_note(room):
    watch = f"""(function look() {{
        window.sawNote ||= !!document.querySelector("{NOTE}")?.checkVisibility();
        requestAnimationFrame(look);
    }})()"""
    page, held = room.open("/healthz", script=watch), []
    page.route("**/core/dom.js", lambda route: held.append(route))
    page.goto(room.url, wait_until="commit")
    until(lambda: page.wait_for_timeout(300) or held)
    held[0].continue_()
    page.wait_for_selector(".games")
    assert page.evaluate("sawNote") is False
    expect(page.locator(NOTE)).to_have_count(0)


@pytest.mark.parametrize("dark", [False, True])
def test_a_browsers_own_dark_mode_changes_no_qr_code_and_no_colour(room, own_hub, dark):
    code = own_hub.new_table(ST)
    tv = room.open(f"/kiosk/{code}", TV, prefs={"dark": dark}, device_scale_factor=1, color_scheme="dark")
    tv.wait_for_function("() => document.querySelector('.qr')?.naturalWidth")
    corner = Image.open(io.BytesIO(tv.screenshot())).getpixel((1, 1))
    code_before = tv.locator(".qr").screenshot()
    tv.context.new_cdp_session(tv).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert Image.open(io.BytesIO(tv.screenshot())).getpixel((1, 1)) == corner
    assert tv.locator(".qr").screenshot() == code_before
    assert scan(code_before)[0].endswith(f"/j/{code}")


def test_a_selfie_asks_for_the_camera_and_a_photo_can_be_chosen_instead(room, own_hub):
    page = room.join(own_hub.new_table(ST), "Ada", size=(320, 568), locale="de-DE")
    page.tap("[name=party]")
    expect(page.locator("[name=selfie]")).to_have_attribute("capture", "user")
    assert page.get_attribute("[name=photo]", "capture") is None
    page.locator(do("draw")).scroll_into_view_if_needed()
    assert in_view(page, ".selfie")
    photo = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": figure((300, 300), 0.5, 0.1, 3)}
    page.set_input_files("[name=photo]", photo)
    page.wait_for_selector(".portrait")


def test_the_paper_and_the_album_say_what_to_do_about_a_warning(room, own_hub):
    _, page = after_a_game(room, own_hub)
    below_the_paper = page.locator(f".row:has({do('paper-pdf')}) + .download-hint")
    album = page.get_attribute(do("album"), "href")
    open_the_paper(page)
    expect(below_the_paper).to_contain_text("choose “Keep”")
    page.goto(room.url + album)
    expect(below_the_paper).to_be_visible()
    expect(page.locator(".album .download-hint")).to_be_visible()


def test_a_text_is_fitted_again_when_its_font_comes_with_no_event(room):
    page, held = room.open("/", (1000, 800), script=_NO_FONT_EVENTS), []
    page.wait_for_selector(".games")
    page.route("**/display.woff2?late", lambda route: held.append(route))
    page.evaluate("""async () => {
        const core = document.querySelector("[href$='boot.js']").href;
        const [{ mount }, { fitted }] = await Promise.all(["dom.js", "fit.js"].map((name) => import(new URL(name, core))));
        const narrow = new URL("../minister_i_klister/display.woff2?late", core);
        document.fonts.add(new FontFace("Late", `url(${narrow})`, { display: "swap" }));
        document.styleSheets[0].insertRule(".box { width: 200px; height: 30px; font: 20px/1 Late, monospace }");
        mount(() => fitted("p.box", "lililililililililililili"));
    }""")
    until(lambda: page.wait_for_timeout(200) or held)
    assert page.evaluate("document.querySelector('.fitted').style.fontSize")
    held[0].continue_()
    page.wait_for_function("() => !document.querySelector('.fitted').style.fontSize")
