"""All that the hub must do differently on Linux, macOS and Windows. Everything else uses calls that all three have."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NoReturn

if sys.platform != "win32":
    import fcntl
    import resource

Name = Literal["linux", "wsl", "macos", "windows"]
_SIOCGIFFLAGS, _IFF_POINTOPOINT, _IFF_RUNNING = 0x8913, 0x10, 0x40
_SHARING_VIOLATION = 32

if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGINT, signal.SIGBREAK)
    OUT_OF_MEMORY: tuple[int, ...] = ()
    """How a process ends that the system has killed for its memory. Windows kills none."""
    HAS_COLOURS = "WT_SESSION" in os.environ
    """Windows' older console would print the codes themselves."""
else:
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
    OUT_OF_MEMORY: tuple[int, ...] = (-signal.SIGKILL, -signal.SIGABRT)
    HAS_COLOURS = True


def name() -> Name:
    if sys.platform == "win32":
        return "windows"
    elif sys.platform == "darwin":  # noqa: RET505
        return "macos"
    else:
        return "wsl" if "microsoft" in os.uname().release.lower() else "linux"


def has_a_clock() -> bool:
    """A board such as the Pi has none that runs while it is off."""
    return not Path("/proc/device-tree/model").exists()


def has_network_time() -> bool:
    """systemd-timesyncd makes this file once it has set the clock."""
    return Path("/run/systemd/timesync/synchronized").exists()


def sync(descriptor: int) -> None:
    """On macOS a plain sync stops at the drive's cache. Some of its file systems know no other."""
    if sys.platform == "darwin":
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def is_in_use(error: OSError) -> bool:
    """Whether a file was refused only because someone has it open."""
    return getattr(error, "winerror", None) == _SHARING_VIOLATION


def allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, wanted)), hard))


def cap_memory(most: int) -> None:
    """At `most` bytes, or with 0 at 60% of the machine's, and be the first to be killed. Only Linux offers either."""
    if sys.platform == "linux":
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000", "ascii")
        with suppress(OSError, ValueError):
            most = most or os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") * 6 // 10
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def start_in_the_background(command: Sequence[str], environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """At a low priority, with a pipe each way, and out of the reach of the terminal's Ctrl-C."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, creationflags=flags)
    else:
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, 10)
    return child


def become(command: Sequence[str]) -> NoReturn:
    """Run it in this process's place. Windows has no such call, so there this one waits."""
    if sys.platform == "win32":
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: None)
        os._exit(subprocess.call(command))
    else:
        os.execv(command[0], list(command))


def link(interface: str, ip: str) -> Literal["down", "tunnel", "up"]:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        if sys.platform == "linux":
            answer = fcntl.ioctl(probe, _SIOCGIFFLAGS, interface.encode()[:16].ljust(40, b"\0"))
            if (flags := int.from_bytes(answer[16:18], sys.byteorder)) & _IFF_RUNNING:
                return "tunnel" if flags & _IFF_POINTOPOINT else "up"
        else:
            # Windows goes on listing the address of an adapter that is unplugged, but lends it to no socket.
            probe.bind((ip, 0))
            return "up"
    return "down"


def with_default_route() -> set[str]:
    """The interfaces, where there is a `/proc` to ask."""
    try:
        rows = [line.split() for line in Path("/proc/self/net/route").read_text("utf-8", "replace").splitlines()[1:]]
    except OSError:
        return set()
    return {row[0] for row in rows if row[1] == row[7] == "00000000"}
