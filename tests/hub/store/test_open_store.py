"""Writes that wait together share a transaction, and each is still whole or not at all."""

import random
from contextlib import closing

import gevent
import pytest

from hub.errors import NotSaved
from hub.store.folder import DataFolder
from hub.store.open_store import OpenStore


@pytest.mark.parametrize("seed", range(5))
def test_a_write_is_stored_whole_if_it_returns_and_not_at_all_if_it_raises(tmp_path, seed):
    dice, kept, lost = random.Random(seed), set(), set()
    with closing(OpenStore(DataFolder(tmp_path))) as store:

        def write(name, fault):
            try:
                with store.writing() as db:
                    db.execute("INSERT INTO places VALUES (?, '1')", (f"{name} first",))
                    if fault == "ours":
                        raise LookupError
                    if fault:
                        db.execute(f"INSERT OR {fault} INTO places VALUES (?, '1')", (f"{name} first",))
                    db.execute("INSERT INTO places VALUES (?, '1')", (f"{name} second",))
                kept.add(name)
            except (NotSaved, LookupError):
                lost.add((name, fault))

        faults = [None] * 6 + ["ours", "ABORT"] + (["ROLLBACK"] if seed % 2 else [])
        gevent.joinall(
            [gevent.spawn_later(dice.choice([0, 0, 0.001, 0.01]), write, n, dice.choice(faults)) for n in range(60)],
            raise_error=True,
        )
        stored = {name for (name,) in store.db.execute("SELECT folded_name FROM places")}
    assert stored == {f"{name} {half}" for name in kept for half in ("first", "second")}
    assert kept
    assert lost
    assert seed % 2 or all(fault for _, fault in lost), "a neighbour's fault cost a sound write"
