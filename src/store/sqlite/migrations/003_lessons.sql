-- What only a game's host may read. No event holds any of it.
CREATE TABLE decks (
    game      INTEGER PRIMARY KEY,
    questions INTEGER NOT NULL,  -- How many it has.
    body      BLOB NOT NULL  -- A SavedQuiz of the contract, less its answers.
) STRICT;

-- An erasure empties `player_id` and `answer`.
CREATE TABLE answers (
    game      INTEGER NOT NULL,
    sequence  INTEGER NOT NULL,  -- That of the verdict.
    player_id TEXT NOT NULL,
    answer    BLOB NOT NULL,  -- In UTF-8, which may have a zero.
    accepted  INTEGER NOT NULL,
    PRIMARY KEY (game, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE join_codes (
    code       TEXT PRIMARY KEY,
    uid        BLOB NOT NULL,
    generation INTEGER NOT NULL,  -- That of the invitation which it stands for.
    UNIQUE (uid, generation)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER lesson_deleted AFTER DELETE ON games BEGIN
    DELETE FROM decks WHERE game = old.id;
    DELETE FROM answers WHERE game = old.id;
    DELETE FROM join_codes WHERE uid = old.uid;
END;
