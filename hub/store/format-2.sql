-- From format 1 to format 2.

-- `place` is JSON. The main screen's name is empty.
CREATE TABLE places (
    folded_name TEXT PRIMARY KEY,
    place BLOB NOT NULL
) WITHOUT ROWID;

-- A seat with no move now stands for a take-back. In format 1 it was a move that had been taken back.
UPDATE journal SET seat = NULL WHERE move IS NULL;
