"""Text that shrinks to its box."""

_DRAW = """async () => {
    const core = document.querySelector("[href$='boot.js']").href;
    const [{ mount, redraw }, { fitted }] = await Promise.all(
        ["dom.js", "fit.js"].map((name) => import(new URL(name, core))),
    );
    mount(() => fitted("p.box", "A headline that is far too long for one line of a narrow box"));
    window.redraw = redraw;
}"""
_RESIZE = "(box, width) => Object.assign(box.style, { width: `${width}px`, height: '30px' })"
_MEASUREMENTS_IN_A_REDRAW = """(box) => {
    let count = 0;
    Object.defineProperty(box, "clientHeight", { get: () => ++count, configurable: true });
    redraw();
    delete box.clientHeight;
    return count;
}"""


def test_a_text_follows_its_box_and_a_redraw_that_leaves_it_alone_measures_nothing(room):
    page = room.open("/", (1000, 800))
    page.wait_for_selector(".games")
    page.evaluate(_DRAW)
    box = page.locator(".box")
    box.evaluate(_RESIZE, 150)
    page.wait_for_function("() => document.querySelector('.fitted').style.fontSize")
    assert box.evaluate(_MEASUREMENTS_IN_A_REDRAW) == 0
    box.evaluate(_RESIZE, 900)
    page.wait_for_function("() => !document.querySelector('.fitted').style.fontSize")
