-- The writes, and the one read that SQLite has no need of.

-- What an append has besides its version, summary and events. A roll has none. It arrives as JSON.
CREATE TYPE new_game AS (name text, pool bytea, secret bytea, token_key bytea);
CREATE TYPE new_claim AS (request bytea, content bytea, seat bigint, generation bigint);
CREATE TYPE ranked_person AS (id text, display_name text, wins bigint);
CREATE TYPE game_ending AS (ended bigint, body bytea, leaderboard text, people ranked_person[]);
CREATE TYPE append_extra AS (
    place   integer,  -- In the batch, from 1.
    tenant  text,
    uid     bytea,
    opening new_game,
    roster  text[],
    claim   new_claim,
    ending  game_ending
);

-- For the rest of the transaction.
CREATE FUNCTION prepare_to_write() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
    -- Nobody waits longer for the answer.
    SET LOCAL lock_timeout = '3s';
    -- Plans are kept, and one that was made while a table was small must not scan it ever after.
    -- An index scan also locks its rows in the order of their keys.
    SET LOCAL enable_seqscan = off;
    SET LOCAL enable_bitmapscan = off;
    SET LOCAL plan_cache_mode = force_generic_plan;
    SET LOCAL jit = off;
END $$;

CREATE FUNCTION is_claimed(extra append_extra) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM claims WHERE tenant = extra.tenant AND request = (extra.claim).request);
END $$;

CREATE FUNCTION write_seats(extra append_extra, game_key bigint, game_state bigint)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    claim new_claim := extra.claim;
BEGIN
    IF extra.roster IS NOT NULL THEN
        DELETE FROM players WHERE game = game_key;
        INSERT INTO players SELECT game_key, unnest(extra.roster), extra.tenant, game_state;
    END IF;
    IF claim.request IS NOT NULL THEN
        INSERT INTO claims
        VALUES (extra.tenant, claim.request, claim.content, game_key, claim.seat, claim.generation);
    END IF;
END $$;

-- The tenant's row of feeds stays locked until the commit. So positions have no gap and follow the
-- order of commits, and one transaction at a time touches the tenant's standings.
CREATE FUNCTION write_ending(extra append_extra) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ending game_ending := extra.ending;
    person ranked_person;
    place  bigint;
    total  bigint;
BEGIN
    INSERT INTO feeds VALUES (extra.tenant, 1)
    ON CONFLICT (tenant) DO UPDATE SET head = feeds.head + 1 RETURNING head INTO place;
    INSERT INTO results VALUES (extra.tenant, place, extra.uid, ending.ended, ending.body);

    FOREACH person IN ARRAY ending.people LOOP
        INSERT INTO standings
        VALUES (extra.tenant, ending.leaderboard, person.id, person.display_name, person.wins, 1)
        ON CONFLICT (tenant, leaderboard, player_id) DO UPDATE
        SET display_name = excluded.display_name, wins = standings.wins + excluded.wins,
            games = standings.games + 1
        RETURNING wins INTO total;
        IF person.wins > 0 THEN
            INSERT INTO win_levels VALUES (extra.tenant, ending.leaderboard, total, 1)
            ON CONFLICT (tenant, leaderboard, wins) DO UPDATE SET players = win_levels.players + 1;
        END IF;
    END LOOP;
END $$;

-- Stores a batch, and gives each append's game key, or null if it lost its race.
--
-- It commits by itself, so no lock is ever held while the server waits for its client. Every batch
-- takes its locks in one order, so none deadlock: the advisory locks, which stand for rows that do
-- not exist yet; then games, by key; then feeds, by tenant.
CREATE PROCEDURE commit_batch(
    locks bigint[],
    -- For the appends to stored games, which come first and in the order of their keys.
    ids bigint[], old_sequences bigint[], old_revocations bigint[],
    -- For every append.
    new_sequences bigint[], new_revocations bigint[], states bigint[], deadlines bigint[],
    actives bigint[], vacancies bigint[], new_generations bytea[],
    -- For every event.
    event_places integer[], event_sequences bigint[], bodies bytea[], receipts bytea[],
    extras_json jsonb, hint text,
    INOUT keys bigint[] DEFAULT NULL
) LANGUAGE plpgsql AS $$
DECLARE
    extras append_extra[] := '{}';
    extra  append_extra;
    wanted bytea[] := '{}';
    at     integer;
    made   bigint;
BEGIN
    -- A check must see what was committed while the batch waited for a lock.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    PERFORM prepare_to_write();
    keys := array_fill(NULL::bigint, ARRAY[cardinality(states)]);
    IF extras_json <> '[]' THEN
        PERFORM pg_advisory_xact_lock(id) FROM unnest(locks) AS id;
        extras := ARRAY(
            SELECT e FROM jsonb_populate_recordset(NULL::append_extra, extras_json) AS e);
    END IF;

    -- Of two stored games that want one claim, the second loses even if the first does. Its caller
    -- looks again, as after any lost race.
    FOREACH extra IN ARRAY extras LOOP
        CONTINUE WHEN extra.place > cardinality(ids) OR (extra.claim).request IS NULL;
        IF (extra.claim).request = ANY (wanted) OR is_claimed(extra) THEN
            old_sequences[extra.place] := -1;  -- No game is at that version, so the append loses.
        END IF;
        wanted := wanted || (extra.claim).request;
    END LOOP;

    -- width_bucket finds a key's place by binary search. With a join, the planner would choose the
    -- order of the locks.
    FOR at IN
        UPDATE games SET (sequence, revocations, state, deadline, active, vacant, generations) = (
            SELECT new_sequences[i], new_revocations[i], states[i], deadlines[i], actives[i],
                   vacancies[i], new_generations[i]
            FROM (SELECT width_bucket(id, ids)) AS place (i))
        WHERE id = ANY (ids) AND sequence = old_sequences[width_bucket(id, ids)]
          AND revocations = old_revocations[width_bucket(id, ids)]
        RETURNING width_bucket(id, ids)
    LOOP
        keys[at] := ids[at];
    END LOOP;

    FOREACH extra IN ARRAY extras LOOP
        at := extra.place;
        IF at > cardinality(ids) AND NOT is_claimed(extra) THEN
            -- ON CONFLICT would wait, out of order, for whoever is writing the game of that name.
            INSERT INTO games (uid, tenant, name, pool, secret, token_key, sequence, revocations,
                               state, deadline, active, vacant, generations)
            SELECT extra.uid, extra.tenant, (extra.opening).*, new_sequences[at],
                   new_revocations[at], states[at], deadlines[at], actives[at], vacancies[at],
                   new_generations[at]
            WHERE NOT EXISTS (
                      SELECT FROM games WHERE tenant = extra.tenant AND name = (extra.opening).name)
              AND NOT EXISTS (SELECT FROM games WHERE pool = (extra.opening).pool AND vacant = 1)
            RETURNING id INTO made;
            keys[at] := made;
        END IF;
        CONTINUE WHEN keys[at] IS NULL;
        PERFORM write_seats(extra, keys[at], states[at]);
    END LOOP;

    INSERT INTO events
    SELECT keys[place], sequence, body, receipt
    FROM unnest(event_places, event_sequences, bodies, receipts)
        AS event (place, sequence, body, receipt)
    WHERE keys[place] IS NOT NULL;

    IF cardinality(extras) > 0 THEN
        FOR extra IN
            SELECT * FROM unnest(extras)
            WHERE (ending).ended IS NOT NULL AND keys[place] IS NOT NULL ORDER BY tenant, place
        LOOP
            PERFORM write_ending(extra);
        END LOOP;
    END IF;
    COMMIT;

    -- A transaction that notifies holds a lock of the whole server's, so this one syncs nothing.
    IF hint IS NOT NULL THEN
        PERFORM pg_notify('snakeladder', hint);
    END IF;
END $$;

-- Those of the given games that are no longer at the given versions, each with its latest events.
-- A deleted game has one row of nulls.
CREATE FUNCTION changed_games(
    ids bigint[], sequences bigint[], revoked bigint[], most_events bigint
) RETURNS TABLE (
    id bigint, head bigint, revocations bigint, state bigint, sequence bigint, body bytea
) LANGUAGE plpgsql STABLE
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
