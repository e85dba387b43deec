"""The hub's owner: who that is, and what they have chosen."""
