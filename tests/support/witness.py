"""Judges what a shared phone has drawn, in any of its tabs, by the rules on secrets and on seeing each move once."""

import json

from tests.support.hub import ROOT, settle

SCRIPT = "if (location.host) ({})()".format((ROOT / "tests/scripts/witness.js").read_text().rstrip(";\n"))
_DRAIN = "() => { const notes = sessionStorage.witness ?? ''; sessionStorage.witness = ''; return notes }"
_FOR_ONE_SEAT = ("taken", "laid-out")
_WITH_A_SCENE = {"revealed", "took_back", "planted", "swapped", "used", "tipped", "shown", "appointed"}


def _states(line):
    return [state for state in map(json.loads, line.received) if state["type"] == "state" and state["view"]]


class _Tab:
    def __init__(self):
        self.holder = None
        self.held_from = 0
        self.playing = None
        """The rev of the move whose scene is on."""


class Witness:
    """The truth comes from scripted lines: a watcher's, and by name one for each of the phone's seats."""

    def __init__(self, watcher, own_lines):
        self.watcher, self.own_lines = watcher, own_lines
        self.seats = {name: line.state["you"] for name, line in own_lines.items()}
        self.seen = []
        """The revs whose scenes have been looked at to their end."""
        self.secrets_drawn = set()
        self._tabs = {}
        self._is_shared = True
        """Until the last one left at the phone has taken it up."""

    def moves_with_a_scene(self):
        states = _states(self.watcher.sync())
        return [
            state["rev"]
            for state in states
            if state["events"] and (state["events"][0]["type"] in _WITH_A_SCENE or state["table"]["status"] == "over")
        ]

    def hear(self, page):
        """A failing test shows what is printed here."""
        notes = page.evaluate(_DRAIN).splitlines()
        self._waiting = {state["rev"]: state["waiting"] for state in _states(self.watcher.sync())}
        self._moves = self.moves_with_a_scene()
        settle(self.own_lines[name] for name in self.seats)
        tab = self._tabs.setdefault(page, _Tab())
        for note in map(json.loads, notes):
            print(f"tab {list(self._tabs).index(page)}:", *note.values())
            if note["type"] == "page":
                self._check_secrets(tab, note)
                self._follow_scenes(tab, note)
                continue
            tab.holder = note["by"].removeprefix("I am ") if note["type"] == "taken" else None
            tab.held_from = note.get("rev", 0)
            tab.playing = None
            self._is_shared = self._is_shared and not (tab.holder and self.seats.keys() == {tab.holder})

    def has_left(self, name):
        del self.seats[name]

    def _check_secrets(self, tab, note):
        if not self._is_shared:
            return
        others = [name for name in self.own_lines if name != tab.holder]
        is_for_another = any(name in text for name in others for text in note["addressed"])
        if is_for_another or (tab.holder and self._has_passed(tab, note["rev"])):
            tab.holder = None
        if not note["has_secrets"]:
            return
        assert tab.holder, f"secrets are drawn for nobody: {note}"
        line = self.own_lines[tab.holder]
        states = _states(line)
        assert note["you"] == states[0]["you"], f"{tab.holder} sees another's secrets: {note}"
        ever_held = {card["text"] for state in states for card in state["view"].get("hand", ())}
        assert set(note["cards"]) <= ever_held, f"{tab.holder} sees another's cards: {note}"
        self.secrets_drawn.add(tab.holder)

    def _has_passed(self, tab, rev):
        """Whether the turn has gone to the phone's other seat, since the holder took it up."""
        before, now = (set(self._waiting.get(each, ())) for each in (rev - 1, rev))
        others = set(self.seats.values()) - {self.seats.get(tab.holder)}
        return rev > tab.held_from and self.seats.get(tab.holder) not in now and bool(others & (now - before))

    def _follow_scenes(self, tab, note):
        if note["is_unwatched"]:
            tab.playing = None
            return
        if tab.playing and note["rev"] >= tab.playing:
            assert tab.playing not in self.seen, f"move {tab.playing} was played again"
            self.seen.append(tab.playing)
            tab.playing = None
        if note["scene"] and note["scene"] not in _FOR_ONE_SEAT:
            tab.playing = next((rev for rev in self._moves if rev > note["rev"]), None)
