"""What a table does by itself about people who stay away."""

from collections.abc import Collection

from msgspec.structs import replace

from hub.table.record import Table


def with_host_here(table: Table, present: Collection[int], gone: Collection[int]) -> Table:
    """Once the host is gone, the first player who is present takes over."""
    heir = next((player.id for player in table.players if player.id in present), None)
    return replace(table, host=heir) if table.host in gone and heir is not None else table
