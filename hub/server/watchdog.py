"""Telling systemd how the hub is (sd_notify). The beats come from the event loop, so a hung hub misses them."""

import os
import socket
import sys
from contextlib import suppress


def notify(state: str) -> None:
    if sys.platform == "linux" and (address := os.environ.get("NOTIFY_SOCKET")):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.settimeout(1)
            line.connect("\0" + address[1:] if address.startswith("@") else address)
            line.send(state.encode())


def allow(seconds: float | None) -> None:
    """So long without a beat, or with None as long as the unit says."""
    if interval():
        notify(f"WATCHDOG_USEC={int(seconds * 1e6) if seconds else os.environ['WATCHDOG_USEC']}")


def interval() -> float | None:
    """Seconds between beats, or None if systemd wants none."""
    timeout = os.environ.get("WATCHDOG_USEC", "")
    if not timeout.isdecimal() or os.environ.get("WATCHDOG_PID", str(os.getpid())) != str(os.getpid()):
        return None
    return int(timeout) / 3e6
