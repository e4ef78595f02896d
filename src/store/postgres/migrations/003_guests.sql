-- Batches lock games first, so this waits for those under way and cannot deadlock with them.
LOCK TABLE games;

UPDATE store_format SET version = 3;

-- The size of each guest's game, which a sweep measures. No write waits for it.
CREATE TABLE guest_games (
    uid      bytea PRIMARY KEY,
    sequence bigint NOT NULL,  -- The last event that was measured.
    bytes    bigint NOT NULL
);

CREATE FUNCTION guest_game_deleted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM guest_games WHERE uid = old.uid;
    RETURN NULL;
END $$;
CREATE TRIGGER guest_game_deleted AFTER DELETE ON games
    FOR EACH ROW WHEN (old.tenant = '#guests') EXECUTE FUNCTION guest_game_deleted();
