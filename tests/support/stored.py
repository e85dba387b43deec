"""What a data folder holds, looked at from outside."""

from hub.photos import uses
from hub.photos.deleting import Sweeper


def photos_in_use(folder):
    with folder.reading() as db:
        return uses.of_anyone(db)


def sweeper(folder, erase_from_the_copies=lambda: None):
    """Each call is one sweep."""
    made = Sweeper(folder)
    return lambda: made.sweep(lambda step: step(), erase_from_the_copies)
