"""A table's own rules: people, seats, claims, votes and its game. Nothing here waits, stores or sends."""
