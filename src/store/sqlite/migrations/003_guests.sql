UPDATE store_format SET version = 3;

-- The size of each guest's game, which a sweep measures. No write waits for it.
CREATE TABLE guest_games (
    uid      BLOB PRIMARY KEY,
    sequence INTEGER NOT NULL,  -- The last event that was measured.
    bytes    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER guest_game_deleted AFTER DELETE ON games WHEN old.tenant = '#guests' BEGIN
    DELETE FROM guest_games WHERE uid = old.uid;
END;
