"""The SQLite file: connecting, its formats, its copies and backups. Each feature has its own SQL."""
