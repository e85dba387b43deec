"""Tables in use: the lock, presence, bots, broadcast and the clock."""
