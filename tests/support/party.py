"""A party through the socket: guests, their cards and their faces."""

from tests.support.hub import ST, settle
from tests.support.photos import SKINS, figure

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ines", "Jon", "Kit", "Lou", "Mo", "Nell")
IN_ORDER = [[1], [2], [3], [4]]


def in_audience(hub, code, name):
    """A member's line, with their id as its `player`."""
    device = hub.device()
    status, body = device.post(f"/api/tables/{code}/audience", {"name": name})
    assert status == 201, body
    line = device.line(code, query=f"player={body['player']}")
    line.player = body["player"]
    return line


def party(hub, game=ST, seated=3, watching=2, **options):
    """The lines of a lobby in which the cards are asked for."""
    lines = hub.seated(game, seated, **options)
    for line, seat in zip(lines, lines[0].table["seats"], strict=True):
        line.player = seat["id"]
    lines += [in_audience(hub, lines[0].code, name) for name in NAMES[seated : seated + watching]]
    lines[0].do("party", on=True)
    up_to_date(lines)
    return lines


def up_to_date(lines):
    """The audience hears a moment later."""
    rev = lines[0].device.get(f"/api/tables/{lines[0].code}")[1]["rev"]
    for line in lines:
        line.wait_until(lambda line: line.state["rev"] >= rev)
    settle(lines)


def write_all(lines):
    """Each text begins with “Secret”, and has its author's place in `lines` and its task."""
    prompts = lines[0].device.get(f"/api/games/{lines[0].table['game']}/prompts")[1]["prompts"]
    for at, line in enumerate(lines):
        for task, wanted in enumerate(line.state["writing"]):
            fitting = [number for number, each in enumerate(prompts) if each["kind"] == wanted["kind"]]
            line.do(
                "write", task=task, prompt=fitting[(7 * at + 11 * task) % len(fitting)], text=f"Secret {at}-{task}!"
            )
    up_to_date(lines)


def wear(line, number=0):
    photo = figure((300, 300), 0.5, 0.1, 3, SKINS[number % 3])
    status, body = line.device.request("PUT", f"/api/tables/{line.code}/faces/{line.player}", photo)
    assert status == 201, body
    return body["face"]


def round_of(lines, guess=IN_ORDER):
    """So typisch! up to the last reveal. Returns the Clue Giver's line."""
    view = lines[0].sync().view
    giver, decider = lines[view["giver"]], lines[view["decider"]]
    moves = [(giver, "clue", {"chips": IN_ORDER}), (decider, "guess", {"chips": guess}), (decider, "decide", {})]
    for line, move, fields in moves + [(giver, "reveal", {})] * 4:
        assert line.sync().move(move, **fields)["type"] == "ack"
    return giver
