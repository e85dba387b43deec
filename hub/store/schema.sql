-- Format 1. Blobs are JSON; docs/storage.md describes them.
-- `born` is a table's row id. The name is part of the stored format.

CREATE TABLE tables (
    born INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    seating BLOB NOT NULL
);

-- What changes with every move. `touched` is in seconds of the hub's own running time, not a date.
CREATE TABLE plays (
    born INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rev INTEGER NOT NULL,
    touched REAL NOT NULL,
    status TEXT NOT NULL,
    play BLOB
);

-- How the table's current game began, and the home-made cards that it keeps.
CREATE TABLE openings (
    born INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rev INTEGER NOT NULL,
    state BLOB NOT NULL,
    cards BLOB NOT NULL
);

-- Every acknowledged message. `move` is set for the moves that stand in the current game.
CREATE TABLE journal (
    born INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player INTEGER NOT NULL,
    id TEXT NOT NULL,
    rev INTEGER NOT NULL,
    seat INTEGER,
    move BLOB,
    PRIMARY KEY (born, player, id)
) WITHOUT ROWID;

CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    kind TEXT,
    rev INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE deck_cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    value,
    instruction TEXT,
    picture TEXT,
    count INTEGER NOT NULL
);
CREATE INDEX deck_cards_by_deck ON deck_cards (deck);
