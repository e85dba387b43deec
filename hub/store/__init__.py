"""The SQLite file in the data folder."""
