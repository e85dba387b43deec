-- From format 1 to format 2.

-- `place` is JSON. The main screen's name is empty.
CREATE TABLE places (
    folded_name TEXT PRIMARY KEY,
    place BLOB NOT NULL
) WITHOUT ROWID;

-- A seat with no move now stands for a take-back. In format 1 it was a move that had been taken back.
UPDATE journal SET seat = NULL WHERE move IS NULL;

-- `binned` orders the decks in the bin. Whoever brings a key gets its role. A deck of format 1 has no maker.
ALTER TABLE decks ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN binned INTEGER;
ALTER TABLE decks ADD COLUMN maker_key TEXT;
ALTER TABLE decks ADD COLUMN adder_key TEXT;

CREATE TABLE deck_roles (
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    device TEXT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (deck, device)
) WITHOUT ROWID;

-- Cards that were added together. `answer` is what a repeat of the token gets. A typed card's has no name.
CREATE TABLE deck_imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    token TEXT NOT NULL,
    name TEXT NOT NULL,
    author TEXT,
    answer BLOB NOT NULL,
    UNIQUE (deck, token)
);

-- `author` is a device, and `removed` the deck's rev at the removal.
ALTER TABLE deck_cards ADD COLUMN author TEXT;
ALTER TABLE deck_cards ADD COLUMN import INTEGER;
ALTER TABLE deck_cards ADD COLUMN removed INTEGER;
ALTER TABLE deck_cards ADD COLUMN unnamed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX deck_cards_in_use ON deck_cards (deck, kind, count) WHERE removed IS NULL;
CREATE INDEX deck_cards_by_import ON deck_cards (import) WHERE import NOT NULL;
CREATE INDEX deck_cards_by_picture ON deck_cards (picture) WHERE picture NOT NULL;

-- The uncropped photo that a picture is cut from. `frame` is JSON.
CREATE TABLE framings (
    picture TEXT PRIMARY KEY,
    whole TEXT NOT NULL,
    frame BLOB NOT NULL
) WITHOUT ROWID;
CREATE INDEX framings_by_whole ON framings (whole);

-- Each member's last move on each topic of a table's current game.
CREATE TABLE audience_moves (
    born INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    topic TEXT NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    move BLOB NOT NULL,
    PRIMARY KEY (born, topic, player)
) WITHOUT ROWID;

-- Whose each selfie is, and the table that shows it. One guest's selfies share a `wearer`.
CREATE TABLE faces (
    picture TEXT PRIMARY KEY,
    device TEXT NOT NULL,
    born INTEGER REFERENCES tables ON DELETE SET NULL,
    wearer TEXT NOT NULL
) WITHOUT ROWID;

-- A finished game. One that is not `listed` is there only for its own table's paper and replay.
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    born INTEGER NOT NULL,
    number INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    evening TEXT NOT NULL,
    summary BLOB NOT NULL,
    UNIQUE (born, number)
);

-- `part` is `cards`, `ending`, a language's story, or a run of the replay's frames. All but `cards` are compressed.
CREATE TABLE history_parts (
    game INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    part TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, part)
);

CREATE TABLE history_pictures (
    picture TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    PRIMARY KEY (picture, game)
) WITHOUT ROWID;
CREATE INDEX history_pictures_by_game ON history_pictures (game);

CREATE TABLE history_dropped (games INTEGER NOT NULL);
INSERT INTO history_dropped VALUES (0);
