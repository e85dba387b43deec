"""The hub's owner: who that is, what they have chosen, and their backups."""
