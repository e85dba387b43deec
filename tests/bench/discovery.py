"""How soon a new address is announced, and is in the QR code."""

import tempfile
import time
from contextlib import closing

from tests.bench.report import spread, table
from tests.support.network import Network, read_until


def main():
    runs = []
    with closing(Network()) as network, tempfile.TemporaryDirectory() as folder:
        box, phone = network.host("192.168.77.10"), network.host("192.168.77.9")
        hub, browser = box.serve(folder), phone.browse("192.168.77.9")
        read_until(browser, "found")
        for number in range(11, 17):
            time.sleep(number * 0.3)
            box.ip(f"addr del 192.168.77.{number - 1}/24 dev eth0", f"addr add 192.168.77.{number}/24 dev eth0")
            began = time.perf_counter()
            runs.append(
                [read_until(process, f"77.{number}:") and time.perf_counter() - began for process in (hub, browser)]
            )
    rows = zip(("The hub's QR code", "A second host, by mDNS"), map(spread, zip(*runs, strict=True)), strict=True)
    table(["After a change of address", "Seconds"], list(rows))
