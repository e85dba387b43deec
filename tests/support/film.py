"""Stopping a game at each of its scenes, on real pages at a real hub."""

# A scene lasts as long as its timers take. These stand still from the first frame of a scene that has not been seen.
STOP_AT_NEW_SCENES = """{
    const later = setTimeout, seen = new Set();
    window.film = { held: null, waiting: [], seen };
    window.setTimeout = (action, wait) =>
        later(() => (film.held && wait > 0 ? film.waiting.push(action) : action()), wait);
    new MutationObserver(() => {
        const scene = document.querySelector("[data-scene]:not(.replay *)")?.dataset.scene;
        if (scene && !seen.has(scene)) seen.add((film.held = scene));
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-scene"] });
}"""
_STOPPED = """rev => film.held
    ?? (document.querySelector("main")?.dataset.rev >= rev && !document.querySelector("[data-scene]") && "none")"""
_GO_ON = "() => { film.held = null; for (const action of film.waiting.splice(0)) action() }"
_MOST_BEHIND = 8
"""A TV that is much further behind skips scenes."""


def watch(pages, rev, look):
    """Let the pages play up to a rev, and call `look(scene, page)` at each new scene."""
    for page in pages:
        while (scene := page.wait_for_function(_STOPPED, arg=rev).json_value()) != "none":
            look(scene, page)
            page.evaluate(_GO_ON)


def open_screen(room, line, language, size, **options):
    """A TV, or with a small size the phone of this line's player."""
    options["prefs"] = {"pace": 0.01, **options.get("prefs", {})}
    if size[0] >= 800:
        return room.open(f"/kiosk/{line.code}?lang={language}", size, script=STOP_AT_NEW_SCENES, **options)
    name, _, value = line.device.cookie.partition("=")
    cookie = {"name": name, "value": value, "domain": "tablehub.local", "path": "/"}
    state = {"cookies": [cookie], "origins": []}
    return room.open(f"/j/{line.code}?lang={language}", size, script=STOP_AT_NEW_SCENES, storage_state=state, **options)


def film(pages, lines, steps, look):
    """Calls `look(name, page)` for each page, once at each scene and once at each table that the tour names."""
    seen, watched = {None}, 0
    for name in steps:
        rev = lines[0].state["rev"]
        if name in seen and rev - watched < _MOST_BEHIND:
            continue
        watch(pages, watched := rev, look)
        for page in pages if name not in seen else ():
            if name == "paper":
                page.wait_for_selector(".article")
            look(name, page)
        seen.add(name)
