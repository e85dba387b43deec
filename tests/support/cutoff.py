"""The one check for text that is clipped, covered or overflowing."""

from tests.support.hub import ROOT

_FIND = (ROOT / "tests/scripts/cutoff.js").read_text()

TVS = ((800, 480), (1280, 720), (1920, 1080))
PHONES = ((320, 568), (568, 320))


def cut_off(page, sizes=None):
    """What is wrong with the page's text, at each of these sizes or at its own."""
    own, faults = tuple(page.viewport_size.values()), []
    for width, height in sorted(sizes or [own], key=lambda size: size != own):
        if (width, height) != own:
            page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width} × {height}: {fault}" for fault in page.evaluate(_FIND)]
    return faults
