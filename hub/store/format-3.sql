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
UPDATE deck_imports SET reverted = 1 WHERE id IN (SELECT import FROM deck_cards WHERE undone);

-- The cards that each import has brought, also those that the deck had already.
CREATE TABLE brought (
    import INTEGER NOT NULL REFERENCES deck_imports ON DELETE CASCADE,
    card INTEGER NOT NULL REFERENCES deck_cards ON DELETE CASCADE,
    PRIMARY KEY (import, card)
) WITHOUT ROWID;
CREATE INDEX brought_by_card ON brought (card);
INSERT INTO brought SELECT import, id FROM deck_cards WHERE import IN (SELECT id FROM deck_imports);

-- Each card as files have given it, whatever was done on the page. `picture` is only a name to compare with.
CREATE TABLE as_imported (
    card INTEGER PRIMARY KEY REFERENCES deck_cards ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    value,
    instruction TEXT,
    picture TEXT,
    count INTEGER NOT NULL
);

-- A private deck is for its maker, and for those who have a role in it.
ALTER TABLE decks ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER deck_made_private AFTER UPDATE OF private ON decks WHEN new.private AND NOT old.private BEGIN
    UPDATE tally SET erased = changes + 1;
END;

-- Two decks may have one name now, or a name would tell of a private deck. `folded_name` only has to differ.
UPDATE decks SET folded_name = ' ' || id;

-- An edit leaves the card as it was in one such version, with no `import`.
-- `written_by` is who gave a row its words, and `put_away_by` who replaced, removed or binned it: a device, or `maker`.
ALTER TABLE deck_cards ADD COLUMN written_by TEXT;
ALTER TABLE deck_cards ADD COLUMN put_away_by TEXT;
ALTER TABLE decks ADD COLUMN named_by TEXT;
ALTER TABLE decks ADD COLUMN put_away_by TEXT;
CREATE TABLE deck_names (
    id INTEGER PRIMARY KEY,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    name TEXT NOT NULL,
    written_by TEXT,
    put_away_by TEXT
);
CREATE INDEX deck_names_by_deck ON deck_names (deck);

-- What is printed on the card. It stays when an earlier card is erased.
ALTER TABLE deck_cards ADD COLUMN number INTEGER;
UPDATE deck_cards SET number = printed
FROM (SELECT id AS card, row_number() OVER (PARTITION BY deck ORDER BY id) AS printed FROM deck_cards)
WHERE id = card;

-- A deck that was kept from a party goes to its guests. Its table names it, or it holds a selfie, or it has a maker,
-- the name that such decks are given, and cards that no device has added.
CREATE TEMP TABLE seatings AS
SELECT born, CAST(seating AS TEXT) AS seating FROM tables WHERE json_valid(CAST(seating AS TEXT));
CREATE TEMP TABLE at_tables AS
SELECT born, atom AS device FROM seatings, json_tree(seating)
WHERE key = 'device' AND type = 'text' AND path NOT LIKE '$.claims%';
CREATE TEMP TABLE party_decks AS
SELECT json_extract(seating, '$.party.deck') AS deck, born, NULL AS device FROM seatings
UNION SELECT deck, born, device FROM deck_cards JOIN faces USING (picture)
UNION SELECT deck, NULL, NULL FROM deck_cards JOIN decks ON decks.id = deck
    WHERE author IS NULL AND maker_key NOT NULL
    AND (name GLOB 'Our party*' OR name GLOB 'Unsere Party*' OR name GLOB 'Vår fest*');
UPDATE decks SET
    private = 1,
    maker_key = coalesce(maker_key, lower(hex(randomblob(8)))),
    adder_key = coalesce(adder_key, lower(hex(randomblob(8))))
WHERE id IN (SELECT deck FROM party_decks);
INSERT OR IGNORE INTO deck_roles
SELECT deck, device, 'adder' FROM (
    SELECT deck, device FROM party_decks WHERE device NOT NULL
    UNION SELECT deck, at_tables.device FROM party_decks JOIN at_tables USING (born)
) WHERE deck IN (SELECT id FROM decks WHERE NOT hidden);

-- Nobody knows who has chosen a table's deck. It counts as chosen by someone there who has a role in it, if anyone has.
UPDATE tables SET seating = CAST(json_set(CAST(seating AS TEXT), '$.decks', json((
    SELECT json_group_array(json_set(
        choice.value,
        '$.is_personal', json(iif(decks.private OR decks.hidden, 'true', 'false')),
        '$.chosen_by', coalesce((
            SELECT device FROM deck_roles JOIN at_tables USING (device)
            WHERE deck = decks.id AND at_tables.born = tables.born
        ), '')
    ))
    FROM json_each(CAST(tables.seating AS TEXT), '$.decks') AS choice
    LEFT JOIN decks ON decks.id = json_extract(choice.value, '$.id')
    WHERE choice.type = 'object'
))) AS BLOB)
WHERE born IN (SELECT born FROM seatings WHERE json_array_length(seating, '$.decks') > 0);

-- A place counts as set up by the owner if it has a setting, an earlier name, a game, or no table: a scan gives it one.
UPDATE places SET place = CAST(json_set(CAST(place AS TEXT), '$.is_set_up', json('true')) AS BLOB)
WHERE folded_name IN (
    SELECT folded_name FROM (
        SELECT folded_name, iif(json_valid(CAST(place AS TEXT)), CAST(place AS TEXT), NULL) AS old FROM places
    )
    WHERE coalesce(
        json_extract(old, '$.language'), json_extract(old, '$.sound'), json_extract(old, '$.voice'),
        json_extract(old, '$.formerly[0]'), json_extract(old, '$.previous')
    ) NOT NULL
    OR old NOT NULL AND json_extract(old, '$.code') IS NULL
    OR json_extract(old, '$.code') IN (
        SELECT json_extract(seating, '$.code') FROM seatings WHERE json_extract(seating, '$.games_begun')
    )
);
DROP TABLE seatings;
DROP TABLE at_tables;
DROP TABLE party_decks;

-- The functions are in format_3.py.
UPDATE tables SET seating = with_people(CAST(seating AS BLOB));
UPDATE openings SET cards = with_surprises(CAST(cards AS BLOB));
UPDATE history_parts SET data = cast_with_surprises(CAST(data AS BLOB)) WHERE part = 'cards';

-- Which of its table's games it opens, as `number` in `history`.
ALTER TABLE openings ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE openings SET number = coalesce(json_extract(seating, '$.games_begun'), 0)
FROM (SELECT born AS row_id, CAST(seating AS TEXT) AS seating FROM tables)
WHERE born = row_id AND json_valid(seating);

-- Whether its games go into the history. A finished game that is still on the table follows that.
ALTER TABLE tables ADD COLUMN remember INTEGER NOT NULL DEFAULT 1;
UPDATE tables SET remember = coalesce(json_extract(CAST(seating AS TEXT), '$.remember'), 1)
WHERE json_valid(CAST(seating AS TEXT));
CREATE TRIGGER game_follows_its_table AFTER UPDATE OF remember ON tables WHEN new.remember != old.remember BEGIN
    UPDATE history SET listed = new.remember WHERE born = new.born AND number = (
        SELECT number FROM openings JOIN plays USING (born) WHERE born = new.born AND status = 'over'
    );
END;

-- Who uses each photo: a deck's `card` or `cover`, a running game's `opening`, a `table` where it was taken, or the `history`.
-- `id` is that user's row id. A photo that is named in JSON, and has no row here, has been taken away.
CREATE TABLE photo_uses (
    used_by TEXT NOT NULL,
    id INTEGER NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (used_by, id, picture)
) WITHOUT ROWID;
CREATE INDEX photo_uses_by_picture ON photo_uses (picture);

INSERT OR IGNORE INTO photo_uses
SELECT 'card', id, picture FROM deck_cards WHERE picture NOT NULL
UNION ALL SELECT 'table', born, picture FROM faces WHERE born NOT NULL
UNION ALL SELECT 'history', game, picture FROM history_pictures
UNION ALL SELECT 'opening', born, atom
    FROM openings, json_tree(iif(json_valid(CAST(cards AS TEXT)), CAST(cards AS TEXT), '{}'))
    WHERE key = 'picture' AND type = 'text';
DROP TABLE history_pictures;
DROP INDEX deck_cards_by_picture;

CREATE TRIGGER card_takes_photo AFTER INSERT ON deck_cards WHEN new.picture NOT NULL BEGIN
    INSERT INTO photo_uses VALUES ('card', new.id, new.picture);
END;
CREATE TRIGGER card_changes_photo AFTER UPDATE OF picture ON deck_cards WHEN new.picture IS NOT old.picture BEGIN
    DELETE FROM photo_uses WHERE used_by = 'card' AND id = old.id;
    INSERT INTO photo_uses SELECT 'card', new.id, new.picture WHERE new.picture NOT NULL;
END;
CREATE TRIGGER card_frees_photo AFTER DELETE ON deck_cards WHEN old.picture NOT NULL BEGIN
    DELETE FROM photo_uses WHERE used_by = 'card' AND id = old.id;
END;
CREATE TRIGGER table_frees_photos AFTER DELETE ON tables BEGIN
    DELETE FROM photo_uses WHERE used_by IN ('table', 'opening') AND id = old.born;
END;
CREATE TRIGGER game_frees_photos AFTER DELETE ON history BEGIN
    DELETE FROM photo_uses WHERE used_by = 'history' AND id = old.id;
END;

-- Whose each selfie is, and each photo or drawing for a guest's card. It outlasts the table at which it was that `person`'s.
-- Format 2 had both numbers in one text.
CREATE TABLE selfies (
    picture TEXT PRIMARY KEY,
    device TEXT NOT NULL,
    born INTEGER NOT NULL,
    person INTEGER NOT NULL,
    is_for_a_card INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO selfies (picture, device, born, person)
SELECT picture, device, CAST(wearer AS INTEGER), CAST(substr(wearer, instr(wearer, ' ')) AS INTEGER) FROM faces;
DROP TABLE faces;
CREATE TRIGGER selfie_erased AFTER DELETE ON selfies BEGIN
    UPDATE tally SET erased = changes + 1;
END;

-- The devices that have, or had, a seat at a table or a place in its audience, and the last game that each was there for.
CREATE TABLE table_guests (
    born INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    device TEXT NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (born, device)
) WITHOUT ROWID;
CREATE INDEX table_guests_by_device ON table_guests (device);

CREATE TEMP VIEW known_guests AS
SELECT born, json_extract(value, '$.device') AS device, coalesce(json_extract(value, '$.began_as'), json_extract(value, '$.name')) AS name,
    iif(json_extract(value, '$.role') != 'queued' AND (json_extract(value, '$.began_as') NOT NULL OR status != 'lobby'), json_extract(seating, '$.games_begun'), 0) AS game
FROM (SELECT born, CAST(seating AS TEXT) AS seating FROM tables WHERE json_valid(CAST(seating AS TEXT)))
    JOIN plays USING (born), json_each(seating, '$.people')
WHERE device NOT NULL
UNION ALL SELECT born, json_extract(value, '$.device'), json_extract(value, '$.name'), 0
FROM tables, json_each(iif(json_valid(CAST(seating AS TEXT)), CAST(seating AS TEXT), '{}'), '$.lost')
UNION ALL SELECT id, device, NULL, 0 FROM photo_uses JOIN selfies USING (picture) WHERE used_by = 'table';
INSERT INTO table_guests
SELECT born, device, coalesce(max(game), 0) FROM known_guests JOIN tables USING (born) GROUP BY born, device;

-- `key` is in the album's code. `host` is the device that may delete the game.
ALTER TABLE history ADD COLUMN key TEXT NOT NULL DEFAULT '';
ALTER TABLE history ADD COLUMN host TEXT;
ALTER TABLE history ADD COLUMN has_a_surprise INTEGER NOT NULL DEFAULT 0;
UPDATE history SET
    key = lower(hex(randomblob(8))),
    host = iif(json_valid(CAST(summary AS TEXT)), json_extract(CAST(summary AS TEXT), '$.host'), NULL),
    summary = with_holders(CAST(summary AS BLOB)),
    has_a_surprise = EXISTS (
        SELECT 1 FROM history_parts, json_each(iif(json_valid(CAST(data AS TEXT)), CAST(data AS TEXT), '{}'), '$.home_made') AS card
        WHERE game = history.id AND part = 'cards' AND card.key GLOB 'h0[1-9]*'
    );

-- The devices that were in the room during a game, or have brought its key.
CREATE TABLE history_guests (
    game INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (game, device)
) WITHOUT ROWID;
CREATE INDEX history_guests_by_device ON history_guests (device);
INSERT OR IGNORE INTO history_guests
SELECT id, host FROM history WHERE host NOT NULL
UNION SELECT id, device FROM photo_uses JOIN selfies USING (picture) JOIN history USING (id) WHERE used_by = 'history'
UNION SELECT history.id, device FROM history JOIN known_guests USING (born)
    JOIN history_parts ON history_parts.game = history.id AND part = 'cards',
    json_each(iif(json_valid(CAST(data AS TEXT)), CAST(data AS TEXT), '{}'), '$.guests') AS guest
    WHERE json_extract(guest.value, '$.name') = known_guests.name;
DROP VIEW known_guests;

-- A table in its lobby keeps nothing of its last game.
DELETE FROM photo_uses WHERE used_by = 'opening' AND id IN (SELECT born FROM plays WHERE status = 'lobby');
DELETE FROM openings WHERE born IN (SELECT born FROM plays WHERE status = 'lobby');
UPDATE tables SET seating = as_dealt(CAST(seating AS BLOB), CAST(cards AS BLOB)) FROM openings WHERE openings.born = tables.born;

-- Who has sent a photo that may be on no card yet.
CREATE TABLE photo_uploads (
    picture TEXT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (picture, device)
) WITHOUT ROWID;

-- Struck cards that have yet to leave the earlier games of the table `born`, and the decks kept from it. `cards` is JSON.
CREATE TABLE strikes (
    id INTEGER PRIMARY KEY,
    born INTEGER NOT NULL,
    cards BLOB NOT NULL
);

-- The card that leads the vote after game `number` of the table `born`, and its author if they have stood up.
CREATE TABLE best_cards (
    born INTEGER NOT NULL,
    number INTEGER NOT NULL,
    card TEXT NOT NULL,
    author INTEGER,
    is_closed INTEGER NOT NULL,
    PRIMARY KEY (born, number)
) WITHOUT ROWID;
CREATE TRIGGER game_takes_its_best_card AFTER DELETE ON history BEGIN
    DELETE FROM best_cards WHERE born = old.born AND number = old.number;
END;

-- A deck's look as a gift. `cover` is an uncropped photo, `frame` its square as JSON, and `written_by` a device or `maker`.
CREATE TABLE deck_looks (
    deck INTEGER PRIMARY KEY REFERENCES decks ON DELETE CASCADE,
    title TEXT NOT NULL,
    dedication TEXT NOT NULL,
    theme TEXT NOT NULL,
    cover TEXT,
    frame BLOB,
    written_by TEXT
);
CREATE TRIGGER look_takes_photo AFTER INSERT ON deck_looks WHEN new.cover NOT NULL BEGIN
    INSERT INTO photo_uses VALUES ('cover', new.deck, new.cover);
END;
CREATE TRIGGER look_changes_photo AFTER UPDATE OF cover ON deck_looks WHEN new.cover IS NOT old.cover BEGIN
    DELETE FROM photo_uses WHERE used_by = 'cover' AND id = old.deck;
    INSERT INTO photo_uses SELECT 'cover', new.deck, new.cover WHERE new.cover NOT NULL;
    UPDATE tally SET erased = changes + 1 WHERE old.cover NOT NULL;
END;
CREATE TRIGGER look_erased AFTER DELETE ON deck_looks BEGIN
    DELETE FROM photo_uses WHERE used_by = 'cover' AND id = old.deck;
    UPDATE tally SET erased = changes + 1;
END;
