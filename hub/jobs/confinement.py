"""What keeps a worker from hurting the hub: a cap on its memory, the first place to be killed, and no life after its hub."""

import os
import resource
import threading
from contextlib import suppress
from pathlib import Path

from hub import limits


def confine(channel: int) -> None:
    """The hub writes nothing more to `channel`, so a read of it ends when the hub does."""
    threading.Thread(target=_leave_with_the_hub, args=(channel,), daemon=True).start()
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000", "ascii")
    with suppress(OSError, ValueError):
        most = limits.WORKER_BYTES or os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") * 6 // 10
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _leave_with_the_hub(channel: int) -> None:
    with suppress(OSError):
        os.read(channel, 1)
    os._exit(1)
