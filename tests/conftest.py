from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.support import plugins
from tests.support.hub import Hub
from tests.support.table import Evening

pytest.register_assert_rewrite("engine.testing")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def hub(tmp_path_factory):
    """One hub for the tests that leave it in good order."""
    with Hub(tmp_path_factory.mktemp("shared") / "data") as running:
        yield running


@pytest.fixture
def own_hub(tmp_path):
    with Hub(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def with_example(tmp_path_factory):
    """The environment of a hub that has the example game installed beside it."""
    return plugins.install_example(tmp_path_factory.mktemp("example"))


@pytest.fixture
def evening(tmp_path):
    with closing(Evening(tmp_path)) as opened:
        yield opened
