from tests.support import chaos


def test_no_acknowledged_move_is_lost_or_doubled(tmp_path):
    figures = chaos.run(tmp_path, kills=10, cuts=200)
    assert figures["games"] >= 4 and figures["stalls"] and figures["repeats"]
