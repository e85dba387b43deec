"""A stored value that can't be read costs only itself, and is logged. Any other error is a bug, and is not caught."""

import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from msgspec import DecodeError

_log = logging.getLogger(__name__)


@contextmanager
def skipped_if_damaged(what: str) -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeDecodeError, zlib.error) as error:
        _log_once(what, str(error))


@lru_cache(maxsize=256)
def _log_once(what: str, why: str) -> None:
    """A list that a screen asks for every few seconds meets the same row each time."""
    _log.error("Damaged in the store: %s (%s)", what, why)
