"""A request's body as a file for the worker. Files are read there, never in the hub's own process."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gevent
from flask import request

from hub.errors import NOT_SAVED, NotSaved
from hub.files import discard, must_have_room
from hub.running_hub import hub


@contextmanager
def in_the_queue() -> Iterator[None]:
    hub().imports.reserve()
    try:
        yield
    except OSError:
        raise NotSaved(NOT_SAVED) from None
    finally:
        hub().imports.release()


@contextmanager
def scratch_file() -> Iterator[Path]:
    """A place in the worker's queue, and a file that is gone afterwards."""
    path = hub().folder.scratch / secrets.token_hex(8)
    with in_the_queue():
        path.parent.mkdir(exist_ok=True)
        try:
            yield path
        finally:
            discard(path)


def receive(path: Path) -> None:
    stream = request.stream
    with path.open("wb") as file:
        while chunk := stream.read(65536):
            must_have_room(path.parent, len(chunk))
            file.write(chunk)
            gevent.sleep(0.001)
