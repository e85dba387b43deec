"""What a table does by itself about people who stay away."""

from collections.abc import Collection

from msgspec.structs import replace

from hub.table import seating
from hub.table.record import Table


def with_host_here(table: Table, present: Collection[int], gone: Collection[int]) -> Table:
    """Once the host is gone, the first person who is present takes over."""
    heir = next((player.id for player in table.seats if player.device and player.id in present), None)
    return replace(table, host=heir) if table.host in gone and heir is not None else table


def with_lone_claim_granted(table: Table, gone: Collection[int]) -> Table:
    """A claim that nobody is left to approve: the table has no person, or its only one is gone and asked for."""
    people = [player.id for player in table.seats if player.device]
    for claim in table.claims:
        if not people or (people == [claim.player] and claim.player in gone):
            return seating.answer_claim(table, claim.id, approve=True, by=None)
    return table
