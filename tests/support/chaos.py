"""Both games, played through a bad network against a hub that keeps being killed.

`python -m tests.support.chaos KILLS CUTS [http]` makes a long run.
"""

import json
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import websocket

from tests.support.hub import MIK, PATIENCE, ST, Device, Hub, Line, until
from tests.support.polling import PolledLine
from tests.support.proxy import Proxy

NETWORK_TROUBLE = (OSError, websocket.WebSocketException)


class Ledger:
    """One table's players, and all that the hub has ever told them."""

    def __init__(self, hub, proxy, game, kind):
        self.kind = kind
        seated = hub.playing(game, 3, **({"counties": 5} if game == MIK else {}))
        self.code, self.rev = seated[0].code, seated[0].state["rev"]
        self.devices = [Device(proxy.port, line.device.cookie) for line in seated]
        self.lines, self.views, self.acks, self.games = {}, {}, {}, 0

    def ask(self, seat, message):
        """Send until it is answered, on as many sockets as it takes. Returns the newest state too."""
        deadline = time.monotonic() + 5 * PATIENCE
        while time.monotonic() < deadline:
            try:
                line = self.lines.get(seat) or self.lines.setdefault(
                    seat, self.kind(self.devices[seat], self.code, seat)
                )
                line.socket.send(json.dumps(message))
                while (answer := line.wait("ack", "error"))["id"] != message["id"]:
                    assert answer["type"] == "error" or answer["rev"] == self.acks[answer["id"]][2], (
                        "a repeat was applied"
                    )
                self.check(seat, line)
                return answer, line.state
            except NETWORK_TROUBLE:
                if seat in self.lines:
                    self.check(seat, self.lines.pop(seat))
                time.sleep(0.01)
        raise AssertionError("the hub did not come back")

    def check(self, seat, line):
        """A rev that was shown once must mean the same for ever, so nothing was shown before it was saved."""
        for state in (message for raw in line.received if (message := json.loads(raw))["type"] == "state"):
            assert self.views.setdefault((state["rev"], seat), hash(json.dumps(state["view"]))) == hash(
                json.dumps(state["view"])
            )
        line.received.clear()

    def play(self, stop):
        state = {"waiting": [0]}
        while not stop.is_set():
            seat = (state["waiting"] or [0])[0]
            message = {"type": "auto" if state["waiting"] else "rematch", "id": str(self.rev)}
            answer, state = self.ask(seat, message)
            assert answer["type"] == "ack", answer
            assert answer["rev"] == state["rev"] == self.rev + 1, (
                f"a move was lost or doubled: {answer} after {self.rev}"
            )
            self.rev += 1
            self.acks[message["id"]] = (seat, message, self.rev)
            self.games += not state["waiting"]

    def audit(self):
        """The hub still knows each recent move by its id, and applies none of them again."""
        for seat, message, rev in list(self.acks.values())[-300:]:
            answer, state = self.ask(seat, message)
            assert (answer.get("rev"), state["rev"]) == (rev, self.rev)


def wait_for_moves(ledgers, players):
    """Until each table has made one more, or a player has failed."""
    revs = [(ledger, ledger.rev) for ledger in ledgers]
    until(lambda: all(ledger.rev > rev for ledger, rev in revs) or any(player.done() for player in players))


def run(folder, kills, cuts, seed=1, kind=Line):
    dice, stop = random.Random(seed), threading.Event()
    env = {"TABLEHUB_LIMIT_MESSAGES_PER_SECOND": "100000"}
    with Hub(folder / "data", env=env) as hub, ThreadPoolExecutor() as pool:
        proxy = Proxy(hub.port, seed, trouble=0.08)
        ledgers = [Ledger(hub, proxy, game, kind) for game in (ST, MIK, ST, MIK)]
        players = [pool.submit(ledger.play, stop) for ledger in ledgers]
        killed = 0
        try:
            while killed < kills or proxy.cuts < cuts or not all(ledger.games for ledger in ledgers):
                # On a slow machine, kills by the clock alone could come too fast for any game to end.
                wait_for_moves(ledgers, players)
                time.sleep(dice.uniform(0.02, 0.5))
                if any(player.done() for player in players):
                    break
                hub.restart()
                killed += 1
        finally:
            stop.set()
        for player in players:
            player.result()
        hub.restart()
        proxy.trouble = 0
        for ledger in ledgers:
            ledger.audit()
        proxy.close()
    played = {"moves": sum(len(each.acks) for each in ledgers), "games": sum(each.games for each in ledgers)}
    return {"kills": killed, "cuts": proxy.cuts, "stalls": proxy.stalls, "repeats": proxy.repeats, **played}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(run(Path(scratch), int(sys.argv[1]), int(sys.argv[2]), kind=PolledLine if sys.argv[3:] else Line))
