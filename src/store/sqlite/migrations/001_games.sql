-- Times are microseconds since 1970. A state is 1 (waiting), 2 (running) or 3 (finished).

CREATE TABLE store_format (
    version       INTEGER NOT NULL,
    oldest_reader INTEGER NOT NULL,
    probes        INTEGER NOT NULL  -- Something to write, to see whether writing works again.
) STRICT;
INSERT INTO store_format VALUES (1, 1, 0);

CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    uid         BLOB NOT NULL UNIQUE,
    tenant      TEXT NOT NULL,
    name        TEXT,
    sequence    INTEGER NOT NULL,
    revocations INTEGER NOT NULL,
    state       INTEGER NOT NULL,
    deadline    INTEGER,
    active      INTEGER NOT NULL,  -- In seconds, so that quick moves leave its index alone.
    vacant      INTEGER NOT NULL,
    generations BLOB NOT NULL,
    pool        BLOB,
    secret      BLOB,
    token_key   BLOB NOT NULL
) STRICT;
CREATE UNIQUE INDEX games_by_name ON games (tenant, name) WHERE name IS NOT NULL;
CREATE INDEX games_by_state ON games (tenant, state, id);
CREATE INDEX games_by_deadline ON games (deadline, id) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_activity ON games (state, active) WHERE deadline IS NULL;
CREATE INDEX games_with_vacancy ON games (pool, id) WHERE pool IS NOT NULL AND vacant = 1;

-- Rows lie in the order of writing, so a commit of many games touches few pages.
CREATE TABLE events (
    game     INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    body     BLOB NOT NULL,
    receipt  BLOB,
    PRIMARY KEY (game, sequence)
) STRICT;

CREATE TABLE players (
    game      INTEGER NOT NULL,
    player_id TEXT NOT NULL,
    tenant    TEXT NOT NULL,
    state     INTEGER NOT NULL,
    PRIMARY KEY (game, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_id ON players (tenant, player_id, state, game);

CREATE TABLE claims (
    tenant     TEXT NOT NULL,
    request    BLOB NOT NULL,
    content    BLOB NOT NULL,
    game       INTEGER NOT NULL,
    seat       INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    PRIMARY KEY (tenant, request)
) STRICT, WITHOUT ROWID;
CREATE INDEX claims_by_game ON claims (game);

CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    DELETE FROM events WHERE game = old.id;
    DELETE FROM players WHERE game = old.id;
    DELETE FROM claims WHERE game = old.id;
END;

CREATE TABLE feeds (
    tenant TEXT PRIMARY KEY,
    head   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    tenant   TEXT NOT NULL,
    position INTEGER NOT NULL,
    uid      BLOB NOT NULL,
    ended    INTEGER NOT NULL,
    body     BLOB,
    PRIMARY KEY (tenant, position)
) STRICT;

CREATE TRIGGER result_trimmed AFTER UPDATE OF body ON results BEGIN
    DELETE FROM results WHERE tenant = new.tenant AND position < new.position;
END;

CREATE TABLE standings (
    tenant       TEXT NOT NULL,
    leaderboard  TEXT NOT NULL,
    player_id    TEXT NOT NULL,
    display_name TEXT NOT NULL,
    wins         INTEGER NOT NULL,
    games        INTEGER NOT NULL,
    PRIMARY KEY (tenant, leaderboard, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_wins ON standings (tenant, leaderboard, wins DESC, player_id);

CREATE TABLE win_levels (
    tenant      TEXT NOT NULL,
    leaderboard TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    players     INTEGER NOT NULL,  -- Those with at least so many wins.
    PRIMARY KEY (tenant, leaderboard, wins)
) STRICT, WITHOUT ROWID;
