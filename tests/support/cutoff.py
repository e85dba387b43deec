"""The one check for text that is clipped, covered or overflowing."""

from tests.support.hub import ROOT

_FIND = (ROOT / "tests/scripts/cutoff.js").read_text()
_LAID_OUT = """() => document.fonts.ready
    .then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))"""
TVS = ((800, 480), (1280, 720), (1920, 1080))
PHONES = ((320, 568), (568, 320))


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(_LAID_OUT)


def cut_off(page, sizes):
    """What is wrong with the page's text, at each of these sizes."""
    faults = []
    for size in sizes:
        resize(page, size)
        faults += [f"{size[0]} × {size[1]}: {fault}" for fault in page.evaluate(_FIND)]
    return faults
