from contextlib import closing

import pytest

from tests.support.house import House, run_jobs_here


@pytest.fixture
def house(tmp_path, monkeypatch):
    run_jobs_here(monkeypatch)
    with closing(House(tmp_path / "data")) as opened:
        yield opened
