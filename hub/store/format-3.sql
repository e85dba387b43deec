-- From format 2 to format 3.

-- One row. `changes` counts the transactions, so that a store and its copies can be put in order.
-- `erased` is the last of them that deleted or hid something. No copy from before it may be kept.
-- The others count what has been added, so that a loss can be named.
CREATE TABLE tally (
    changes INTEGER NOT NULL,
    erased INTEGER NOT NULL,
    decks INTEGER NOT NULL,
    cards INTEGER NOT NULL,
    games INTEGER NOT NULL
);
INSERT INTO tally VALUES (1, 0, 0, 0, 0);

CREATE TRIGGER deck_made AFTER INSERT ON decks BEGIN
    UPDATE tally SET decks = decks + 1;
END;
CREATE TRIGGER game_kept AFTER INSERT ON history WHEN new.listed BEGIN
    UPDATE tally SET games = games + 1;
END;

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

-- A card's `rev` moves with every change to it, whoever makes that.
ALTER TABLE deck_cards ADD COLUMN rev INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER card_changed AFTER UPDATE OF kind, text, value, instruction, picture, count, removed ON deck_cards
WHEN (new.kind, new.text, new.value, new.instruction, new.picture, new.count, new.removed)
    IS NOT (old.kind, old.text, old.value, old.instruction, old.picture, old.count, old.removed)
BEGIN
    UPDATE deck_cards SET rev = rev + 1 WHERE id = new.id;
END;

-- A removed card is `undone` if it went with the undoing of its import.
-- Format 2 shows that by several cards that went at once, or by the last to go of an import that has none left.
ALTER TABLE deck_cards ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
UPDATE deck_cards SET undone = 1 WHERE (import, removed) IN (
    SELECT import, removed FROM deck_cards GROUP BY import, removed HAVING count(*) > 1
    UNION SELECT import, max(removed) FROM deck_cards GROUP BY import HAVING count(*) = count(removed)
);

-- An import that changes a card leaves two versions of it: as it was, and then as it became. They are stored as
-- removed cards, so that their photos are kept, hidden and taken away as any card's are.
-- `reverted` says that the import's changes have been undone.
ALTER TABLE deck_cards ADD COLUMN version_of INTEGER REFERENCES deck_cards ON DELETE CASCADE;
CREATE INDEX deck_cards_by_version ON deck_cards (version_of) WHERE version_of NOT NULL;
CREATE TRIGGER card_made AFTER INSERT ON deck_cards WHEN new.version_of IS NULL BEGIN
    UPDATE tally SET cards = cards + 1;
END;
ALTER TABLE deck_imports ADD COLUMN reverted INTEGER NOT NULL DEFAULT 0;
