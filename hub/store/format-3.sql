-- From format 2 to format 3.

-- One row. `changes` counts the transactions, so that a store and its copies can be put in order.
-- `erased` is the last of them that deleted or hid something. No copy from before it may be kept.
CREATE TABLE tally (
    changes INTEGER NOT NULL,
    erased INTEGER NOT NULL
);
INSERT INTO tally VALUES (1, 0);

CREATE TRIGGER deck_erased AFTER DELETE ON decks BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER deck_hidden AFTER UPDATE OF hidden ON decks WHEN new.hidden AND NOT old.hidden BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER game_erased AFTER DELETE ON history BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER game_hidden AFTER UPDATE OF listed ON history WHEN old.listed AND NOT new.listed BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER face_erased AFTER DELETE ON faces BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER table_erased AFTER DELETE ON tables BEGIN
    UPDATE tally SET erased = changes + 1;
END;
CREATE TRIGGER place_erased AFTER DELETE ON places BEGIN
    UPDATE tally SET erased = changes + 1;
END;
