"""Finished games: writing them, reading them, standings and dates."""
