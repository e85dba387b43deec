"""Tables in use: the lock, presence, bots, broadcast and catching up."""
