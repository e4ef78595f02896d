-- The writes. These types mirror those of append.rs, and arrive as JSON.

CREATE TYPE new_game AS (name text, pool bytea, secret bytea, token_key bytea);
CREATE TYPE new_claim AS (request bytea, content bytea, seat bigint, generation bigint);
CREATE TYPE ranked_person AS (id text, display_name text, wins bigint);
CREATE TYPE game_ending AS (ended bigint, body bytea, leaderboard text, people ranked_person[]);
CREATE TYPE game_append AS (
    place               integer,  -- In the batch, from 1.
    game                bigint,   -- Null for a new game.
    follows_sequence    bigint,
    follows_revocations bigint,
    sequence            bigint,
    revocations         bigint,
    state               bigint,
    deadline            bigint,
    active              bigint,
    vacant              bigint,
    generations         bytea,
    tenant              text,
    uid                 bytea,
    opening             new_game,
    roster              text[],
    claim               new_claim,
    ending              game_ending
);

-- Overrides a server that would answer a commit before it is on disk.
CREATE FUNCTION commit_durably() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
END $$;

-- Writes all of an append but its events and its ending. Gives null if it lost its race.
CREATE FUNCTION write_game(a game_append) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    won bigint;
BEGIN
    IF (a.claim).request IS NOT NULL THEN
        PERFORM FROM claims WHERE tenant = a.tenant AND request = (a.claim).request;
        IF found THEN RETURN NULL; END IF;
    END IF;

    IF a.game IS NOT NULL THEN
        UPDATE games
        SET sequence = a.sequence, revocations = a.revocations, state = a.state,
            deadline = a.deadline, active = a.active, vacant = a.vacant, generations = a.generations
        WHERE id = a.game AND sequence = a.follows_sequence AND revocations = a.follows_revocations;
        IF NOT found THEN RETURN NULL; END IF;
        won := a.game;
    ELSE
        -- ON CONFLICT would wait for whoever is writing the game of that name, out of order.
        INSERT INTO games (uid, tenant, name, sequence, revocations, state, deadline, active,
                           vacant, generations, pool, secret, token_key)
        SELECT a.uid, a.tenant, (a.opening).name, a.sequence, a.revocations, a.state, a.deadline,
               a.active, a.vacant, a.generations, (a.opening).pool, (a.opening).secret,
               (a.opening).token_key
        WHERE NOT EXISTS (SELECT FROM games WHERE tenant = a.tenant AND name = (a.opening).name)
          AND NOT EXISTS (SELECT FROM games WHERE pool = (a.opening).pool AND vacant = 1)
        RETURNING id INTO won;
        IF NOT found THEN RETURN NULL; END IF;
    END IF;

    IF a.roster IS NOT NULL THEN
        DELETE FROM players WHERE game = won;
        INSERT INTO players SELECT won, unnest(a.roster), a.tenant, a.state;
    END IF;
    IF (a.claim).request IS NOT NULL THEN
        INSERT INTO claims VALUES (a.tenant, (a.claim).request, (a.claim).content, won,
                                   (a.claim).seat, (a.claim).generation);
    END IF;
    RETURN won;
END $$;

-- The tenant's row of feeds stays locked until the commit. So positions have no gap and follow the
-- order of commits, and one transaction at a time touches the tenant's standings.
CREATE FUNCTION write_ending(a game_append) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ending game_ending := a.ending;
    person ranked_person;
    place  bigint;
    total  bigint;
BEGIN
    INSERT INTO feeds VALUES (a.tenant, 1)
    ON CONFLICT (tenant) DO UPDATE SET head = feeds.head + 1 RETURNING head INTO place;
    INSERT INTO results VALUES (a.tenant, place, a.uid, ending.ended, ending.body);

    FOREACH person IN ARRAY ending.people LOOP
        INSERT INTO standings
        VALUES (a.tenant, ending.leaderboard, person.id, person.display_name, person.wins, 1)
        ON CONFLICT (tenant, leaderboard, player_id) DO UPDATE
        SET display_name = excluded.display_name, wins = standings.wins + excluded.wins,
            games = standings.games + 1
        RETURNING wins INTO total;
        IF person.wins > 0 THEN
            INSERT INTO win_levels VALUES (a.tenant, ending.leaderboard, total, 1)
            ON CONFLICT (tenant, leaderboard, wins) DO UPDATE SET players = win_levels.players + 1;
        END IF;
    END LOOP;
END $$;

-- Every batch takes its locks in one order, so none deadlock: the advisory locks, which stand for
-- rows that do not exist yet; then games, by key; then feeds, by tenant. The caller sorts all three.
--
-- Plans are kept, and one that was made while a table was small must not scan it ever after.
CREATE FUNCTION write_batch(
    locks bigint[], appends jsonb, ending_places integer[],
    event_places integer[], sequences bigint[], bodies bytea[], receipts bytea[]
) RETURNS bigint[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off SET lock_timeout = '3s' AS $$
DECLARE
    keys    bigint[] := array_fill(NULL::bigint, ARRAY[jsonb_array_length(appends)]);
    endings game_append[];
    a       game_append;
    next    integer;
BEGIN
    IF locks <> '{}' THEN
        PERFORM pg_advisory_xact_lock(id) FROM unnest(locks) AS id;
    END IF;

    FOR a IN SELECT * FROM jsonb_populate_recordset(NULL::game_append, appends) LOOP
        keys[a.place] := write_game(a);
        IF (a.ending).ended IS NOT NULL THEN
            endings[a.place] := a;
        END IF;
    END LOOP;

    INSERT INTO events
    SELECT keys[place], sequence, body, receipt
    FROM unnest(event_places, sequences, bodies, receipts) AS event (place, sequence, body, receipt)
    WHERE keys[place] IS NOT NULL;

    FOREACH next IN ARRAY ending_places LOOP
        IF keys[next] IS NOT NULL THEN
            PERFORM write_ending(endings[next]);
        END IF;
    END LOOP;
    RETURN keys;
END $$;

-- It commits by itself, so no lock is ever held while the server waits for its client.
CREATE PROCEDURE commit_batch(
    locks bigint[], appends jsonb, ending_places integer[],
    event_places integer[], sequences bigint[], bodies bytea[], receipts bytea[],
    hint text, INOUT keys bigint[] DEFAULT NULL
) LANGUAGE plpgsql AS $$
BEGIN
    -- A check must see what was committed while the batch waited for a lock.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    PERFORM commit_durably();
    keys := write_batch(locks, appends, ending_places, event_places, sequences, bodies, receipts);
    COMMIT;
    -- A transaction that notifies holds a lock of the whole server's, so this one syncs nothing.
    IF hint IS NOT NULL THEN
        PERFORM pg_notify('snakeladder', hint);
    END IF;
END $$;

-- Those of the given games that are no longer at the given versions, each with its latest events.
-- A deleted game has one row of nulls.
CREATE FUNCTION changed_games(ids bigint[], sequences bigint[], revoked bigint[], most_events bigint)
RETURNS TABLE (id bigint, head bigint, revocations bigint, state bigint, sequence bigint, body bytea)
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT known.id, game.sequence, game.revocations, game.state, event.sequence, event.body
    FROM unnest(ids, sequences, revoked) AS known (id, sequence, revocations)
    LEFT JOIN LATERAL (
        SELECT g.sequence, g.revocations, g.state FROM games AS g WHERE g.id = known.id LIMIT 1
    ) AS game ON true
    LEFT JOIN LATERAL (
        SELECT e.sequence, e.body FROM events AS e
        WHERE game.sequence > known.sequence AND e.game = known.id AND e.sequence > known.sequence
        ORDER BY e.sequence DESC LIMIT most_events
    ) AS event ON true
    WHERE (game.sequence, game.revocations) IS DISTINCT FROM (known.sequence, known.revocations)
    ORDER BY known.id, event.sequence;
END $$;
