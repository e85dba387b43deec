"""A table's own rules: seats, claims, votes and its game. Nothing here waits, stores or sends."""
