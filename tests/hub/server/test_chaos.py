import pytest

from tests.support import chaos
from tests.support.hub import Line
from tests.support.polling import PolledLine


@pytest.mark.parametrize("kind", [Line, PolledLine], ids=["sockets", "plain HTTP"])
@pytest.mark.fuzzer
@pytest.mark.long
def test_no_acknowledged_move_is_lost_or_doubled(tmp_path, kind):
    figures = chaos.run(tmp_path, kills=10, cuts=200, kind=kind)
    assert figures["games"] >= 4 and figures["stalls"] and figures["repeats"]
