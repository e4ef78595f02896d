-- What only a game's host may read. No event holds any of it.
CREATE TABLE decks (
    game      bigint PRIMARY KEY,
    questions bigint NOT NULL,  -- How many it has.
    body      bytea NOT NULL  -- A SavedQuiz of the contract, less its answers.
);

-- An erasure empties `player_id` and `answer`.
CREATE TABLE answers (
    game      bigint NOT NULL,
    sequence  bigint NOT NULL,  -- That of the verdict.
    player_id text COLLATE "C" NOT NULL,
    answer    bytea NOT NULL,  -- In UTF-8, which may have a zero.
    accepted  bigint NOT NULL,
    PRIMARY KEY (game, sequence)
);

CREATE TABLE join_codes (
    code       text COLLATE "C" PRIMARY KEY,
    uid        bytea NOT NULL,
    generation bigint NOT NULL,  -- That of the invitation which it stands for.
    UNIQUE (uid, generation)
);

CREATE FUNCTION lesson_deleted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM decks WHERE game = old.id;
    DELETE FROM answers WHERE game = old.id;
    DELETE FROM join_codes WHERE uid = old.uid;
    RETURN NULL;
END $$;
CREATE TRIGGER lesson_deleted AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION lesson_deleted();

CREATE TYPE new_answer AS (sequence bigint, player_id text, answer bytea, accepted bigint);
ALTER TYPE append_extra
    ADD ATTRIBUTE questions bigint, ADD ATTRIBUTE deck bytea, ADD ATTRIBUTE answers new_answer[];

CREATE OR REPLACE FUNCTION write_indexes(extra append_extra, game_key bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(extra.labels) > 0 THEN
        INSERT INTO labels SELECT unnest(extra.labels), game_key;
    END IF;
    IF cardinality(extra.leavers) > 0 THEN
        INSERT INTO former_players SELECT extra.uid, unnest(extra.leavers), extra.tenant
        ON CONFLICT DO NOTHING;
    END IF;
    IF extra.deck IS NOT NULL THEN
        INSERT INTO decks VALUES (game_key, extra.questions, extra.deck);
    END IF;
    IF cardinality(extra.answers) > 0 THEN
        INSERT INTO answers SELECT game_key, * FROM unnest(extra.answers);
    END IF;
END $$;
