"""What keeps a worker from hurting the hub: a cap on its memory, the first place to be killed, and no life after its hub."""

import os
import threading
from contextlib import suppress

from hub import limits, system


def confine(channel: int) -> None:
    """The hub writes nothing more to `channel`, so a read of it ends when the hub does."""
    # On Windows a library that looks at standard input as it loads would wait behind that read for ever.
    watched = os.dup(channel)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), channel)
    threading.Thread(target=_leave_with_the_hub, args=(watched,), daemon=True).start()
    system.cap_memory(limits.WORKER_BYTES)


def _leave_with_the_hub(channel: int) -> None:
    with suppress(OSError):
        os.read(channel, 1)
    os._exit(1)
