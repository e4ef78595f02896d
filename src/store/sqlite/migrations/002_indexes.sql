-- What finds games by their labels, and everything that names a player.

-- A label is a digest of its tenant, its key and its value.
CREATE TABLE labels (
    label BLOB NOT NULL,
    game  INTEGER NOT NULL,
    PRIMARY KEY (label, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX labels_by_game ON labels (game);

-- Those whom a game's events or its result name, but who are not in `players`: they left its lobby,
-- or it was deleted.
CREATE TABLE former_players (
    uid       BLOB NOT NULL,
    player_id TEXT NOT NULL,
    tenant    TEXT NOT NULL,
    PRIMARY KEY (uid, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_players_by_id ON former_players (tenant, player_id);

CREATE INDEX results_by_uid ON results (uid);
CREATE INDEX standings_by_player ON standings (tenant, player_id);

-- The games and results of format 1. The service reads them in the background to fill those tables.
CREATE TABLE unindexed (uid BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO unindexed SELECT uid FROM games UNION SELECT uid FROM results WHERE body IS NOT NULL;

-- Grows whenever an erasure rewrites the game's events.
ALTER TABLE games ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;

-- What `deadline` and `active` lack of their true values. Only a copy from PostgreSQL has any.
ALTER TABLE games ADD COLUMN deadline_slack INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN active_slack INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER game_deleting BEFORE DELETE ON games BEGIN
    INSERT OR IGNORE INTO former_players
    SELECT old.uid, player_id, tenant FROM players WHERE game = old.id;
    DELETE FROM labels WHERE game = old.id;
END;

-- Former players are forgotten once their game's events and its result are both gone.
CREATE TRIGGER deletion_forgotten AFTER DELETE ON deleted_games BEGIN
    DELETE FROM former_players WHERE uid = old.uid
    AND NOT EXISTS (SELECT 1 FROM results WHERE uid = old.uid AND body IS NOT NULL);
END;

-- An erasure changes a body too, and that must trim nothing.
DROP TRIGGER result_trimmed;
CREATE TRIGGER result_trimmed AFTER UPDATE OF body ON results WHEN new.body IS NULL BEGIN
    DELETE FROM former_players WHERE uid IN (
        SELECT uid FROM results AS trimmed WHERE tenant = new.tenant AND position <= new.position
        AND NOT EXISTS (SELECT 1 FROM games WHERE uid = trimmed.uid)
        AND NOT EXISTS (SELECT 1 FROM deleted_games WHERE uid = trimmed.uid AND has_events = 1));
    DELETE FROM results WHERE tenant = new.tenant AND position < new.position;
END;
