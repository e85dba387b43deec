import pytest
from hypothesis import HealthCheck, settings

from tests.support.hub import Hub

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
