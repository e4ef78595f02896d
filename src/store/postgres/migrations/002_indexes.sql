-- What finds games by their labels, and everything that names a player.

-- A label is a digest of its tenant, its key and its value.
CREATE TABLE labels (
    label bytea NOT NULL,
    game  bigint NOT NULL,
    PRIMARY KEY (label, game)
);
CREATE INDEX labels_by_game ON labels (game);

-- Those whom a game's events or its result name, but who are not in `players`: they left its lobby,
-- or it was deleted.
CREATE TABLE former_players (
    uid       bytea NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    tenant    text COLLATE "C" NOT NULL,
    PRIMARY KEY (uid, player_id)
);
CREATE INDEX former_players_by_id ON former_players (tenant, player_id, uid);

CREATE INDEX results_by_uid ON results (uid);
-- The condition keeps this index from the statements that write standings, as with games_by_state.
CREATE INDEX standings_by_player ON standings (tenant, player_id) WHERE games > 0;

-- The games and results of format 1. The service reads them in the background to fill those tables.
CREATE TABLE unindexed (uid bytea PRIMARY KEY);
INSERT INTO unindexed SELECT uid FROM games UNION SELECT uid FROM results WHERE body IS NOT NULL;

-- Grows whenever an erasure rewrites the game's events.
ALTER TABLE games ADD COLUMN edition bigint NOT NULL DEFAULT 0;

-- A row is rewritten in place only if no indexed column changes, and `deadline` and `active` would
-- change with every roll. So they become lower bounds, and these hold the rest of the true values.
ALTER TABLE games ADD COLUMN deadline_slack bigint NOT NULL DEFAULT 0,
                  ADD COLUMN active_slack bigint NOT NULL DEFAULT 0;

ALTER TYPE append_extra ADD ATTRIBUTE labels bytea[], ADD ATTRIBUTE leavers text[];

CREATE FUNCTION write_indexes(extra append_extra, game_key bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(extra.labels) > 0 THEN
        INSERT INTO labels SELECT unnest(extra.labels), game_key;
    END IF;
    IF cardinality(extra.leavers) > 0 THEN
        INSERT INTO former_players SELECT extra.uid, unnest(extra.leavers), extra.tenant
        ON CONFLICT DO NOTHING;
    END IF;
END $$;

CREATE FUNCTION game_deleting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO former_players SELECT old.uid, player_id, tenant FROM players WHERE game = old.id
    ON CONFLICT DO NOTHING;
    DELETE FROM labels WHERE game = old.id;
    RETURN old;
END $$;
CREATE TRIGGER game_deleting BEFORE DELETE ON games FOR EACH ROW EXECUTE FUNCTION game_deleting();

-- Former players are forgotten once their game's events and its result are both gone.
CREATE FUNCTION deletion_forgotten() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM former_players WHERE uid = old.uid
    AND NOT EXISTS (SELECT FROM results WHERE uid = old.uid AND body IS NOT NULL);
    RETURN NULL;
END $$;
CREATE TRIGGER deletion_forgotten AFTER DELETE ON deleted_games
    FOR EACH ROW EXECUTE FUNCTION deletion_forgotten();

CREATE OR REPLACE FUNCTION result_trimmed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM former_players WHERE uid = ANY (ARRAY(
        SELECT uid FROM results AS trimmed WHERE tenant = new.tenant AND position <= new.position
        AND NOT EXISTS (SELECT FROM games WHERE uid = trimmed.uid)
        AND NOT EXISTS (SELECT FROM deleted_games WHERE uid = trimmed.uid AND has_events = 1)));
    DELETE FROM results WHERE tenant = new.tenant AND position < new.position;
    RETURN NULL;
END $$;
-- An erasure changes a body too, and that must trim nothing.
DROP TRIGGER result_trimmed ON results;
CREATE TRIGGER result_trimmed AFTER UPDATE OF body ON results
    FOR EACH ROW WHEN (new.body IS NULL) EXECUTE FUNCTION result_trimmed();
