-- The routines that format 2 replaces.

-- Every write of format 1 calls these, so a replica of it that is still running writes nothing.
DROP PROCEDURE commit_batch;
ALTER FUNCTION prepare_to_write RENAME TO begin_write;
DROP FUNCTION changed_games;

ALTER TYPE append_extra ADD ATTRIBUTE newcomers text[], ALTER ATTRIBUTE claim TYPE new_claim[];
ALTER TYPE append_extra RENAME ATTRIBUTE claim TO claims;

CREATE OR REPLACE FUNCTION is_claimed(extra append_extra) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    claim new_claim;
BEGIN
    FOREACH claim IN ARRAY extra.claims LOOP
        IF EXISTS (SELECT FROM claims WHERE tenant = extra.tenant AND request = claim.request) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN false;
END $$;

CREATE OR REPLACE FUNCTION write_seats(extra append_extra, game_key bigint, game_state bigint)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF extra.roster IS NOT NULL THEN
        DELETE FROM players WHERE game = game_key;
    END IF;
    INSERT INTO players
    SELECT game_key, unnest(coalesce(extra.roster, extra.newcomers)), extra.tenant, game_state;
    IF cardinality(extra.claims) > 0 THEN
        INSERT INTO claims
        SELECT extra.tenant, request, content, game_key, seat, generation FROM unnest(extra.claims);
    END IF;
END $$;

-- Whether a new game's pool has a lobby with a vacancy, or one in which any of its players waits.
CREATE FUNCTION has_lobby_for(extra append_extra) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    player text;
BEGIN
    IF (extra.opening).pool IS NULL THEN
        RETURN false;
    END IF;
    FOREACH player IN ARRAY coalesce(extra.roster, '{}') LOOP
        IF EXISTS (
            SELECT FROM players WHERE tenant = extra.tenant AND player_id = player AND state = 1
            AND (SELECT pool FROM games WHERE id = game) = (extra.opening).pool
        ) THEN
            RETURN true;
        END IF;
    END LOOP;
    RETURN EXISTS (SELECT FROM games WHERE pool = (extra.opening).pool AND vacant = 1);
END $$;

CREATE FUNCTION is_name_taken(extra append_extra) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (SELECT FROM games WHERE tenant = extra.tenant AND name = (extra.opening).name);
END $$;

-- Whether a game's indexed `deadline` and `active` will still do as lower bounds of the new ones.
--
-- The bound of a deadline stays while it leaves a quarter of the time to go, so a game in play moves
-- it before the clock has to. `active` is indexed only in games with no deadline, and is up to a
-- minute behind there.
CREATE FUNCTION bounds_hold(deadline bigint, active bigint, new_deadline bigint, new_active bigint)
RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN deadline IS NULL AND new_deadline IS NULL
        THEN active BETWEEN new_active - 60 AND new_active
        ELSE deadline BETWEEN (new_deadline + 3 * (new_active + 1) * 1000000) / 4 AND new_deadline
    END IS TRUE
$$;

-- Stores a batch, and gives each append's game key, or null if it lost its race.
--
-- It commits by itself, so no lock is ever held while the server waits for its client. Every batch
-- takes its locks in one order, so none deadlock: the advisory locks, which stand for rows that do
-- not exist yet; then games, by key; then feeds, by tenant.
CREATE PROCEDURE commit_batch(
    locks bigint[],
    -- For the appends to stored games, which come first and in the order of their keys.
    ids bigint[], old_sequences bigint[], old_stamps bigint[], old_token_versions bigint[],
    -- For every append.
    new_sequences bigint[], new_stamps bigint[], new_token_versions bigint[], states bigint[],
    deadlines bigint[], actives bigint[], vacancies bigint[], new_generations bytea[],
    formats bigint[],
    -- For every event.
    event_places integer[], event_sequences bigint[], bodies bytea[], receipts bytea[],
    extras_json jsonb, hint text,
    -- For the feed: every append's tenant and its run, if it has one, and the time.
    tenants text[], new_runs bytea[], run_lengths bigint[], time_written bigint,
    INOUT keys bigint[] DEFAULT NULL
) LANGUAGE plpgsql AS $$
DECLARE
    extras append_extra[] := '{}';
    extra  append_extra;
    asked  bytea[];
    wanted bytea[] := '{}';
    names  text[] := '{}';
    at     integer;
    made   bigint;
BEGIN
    -- A check must see what was committed while the batch waited for a lock.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    PERFORM begin_write();
    keys := array_fill(NULL::bigint, ARRAY[cardinality(states)]);
    IF extras_json <> '[]' THEN
        PERFORM pg_advisory_xact_lock(id) FROM unnest(locks) AS id;
        extras := ARRAY(
            SELECT e FROM jsonb_populate_recordset(NULL::append_extra, extras_json) AS e);
    END IF;

    -- Of two stored games that want one claim or one name, the second loses even if the first does.
    -- Its caller looks again, as after any lost race. No game is at sequence -1.
    FOREACH extra IN ARRAY extras LOOP
        CONTINUE WHEN extra.place > cardinality(ids);
        IF cardinality(extra.claims) > 0 THEN
            asked := ARRAY(SELECT request FROM unnest(extra.claims));
            IF asked && wanted OR is_claimed(extra) THEN
                old_sequences[extra.place] := -1;
            END IF;
            wanted := wanted || asked;
        END IF;
        IF (extra.opening).name IS NOT NULL THEN
            IF (extra.tenant || ' ' || (extra.opening).name) = ANY (names) OR is_name_taken(extra) THEN
                old_sequences[extra.place] := -1;
            END IF;
            names := names || (extra.tenant || ' ' || (extra.opening).name);
        END IF;
    END LOOP;

    -- width_bucket finds a key's place by binary search. With a join, the planner would choose the
    -- order of the locks. The OFFSET has it work out the place and `stays` once for each row.
    FOR at IN
        UPDATE games
        SET (sequence, stamp, token_version, state, vacant, generations, format,
             deadline, deadline_slack, active, active_slack) = (
            SELECT new_sequences[i], new_stamps[i], new_token_versions[i], states[i], vacancies[i],
                   new_generations[i], formats[i],
                   CASE WHEN stays THEN deadline ELSE deadlines[i] END,
                   CASE WHEN stays THEN coalesce(deadlines[i] - deadline, 0) ELSE 0 END,
                   CASE WHEN stays THEN active ELSE actives[i] END,
                   CASE WHEN stays THEN actives[i] - active ELSE 0 END
            FROM (
                SELECT i, state = states[i] AND bounds_hold(deadline, active, deadlines[i], actives[i])
                FROM (SELECT width_bucket(id, ids)) AS found (i) OFFSET 0
            ) AS place (i, stays))
        WHERE id = ANY (ids) AND sequence = old_sequences[width_bucket(id, ids)]
          AND stamp = old_stamps[width_bucket(id, ids)]
          AND token_version = old_token_versions[width_bucket(id, ids)]
        RETURNING width_bucket(id, ids)
    LOOP
        keys[at] := ids[at];
    END LOOP;

    FOREACH extra IN ARRAY extras LOOP
        at := extra.place;
        IF at <= cardinality(ids) THEN
            -- The last part of an import gives the staged game to its tenant.
            IF (extra.opening).token_key IS NOT NULL AND keys[at] IS NOT NULL THEN
                UPDATE games SET tenant = extra.tenant, name = (extra.opening).name
                WHERE id = keys[at];
            END IF;
        ELSIF NOT (is_claimed(extra) OR is_name_taken(extra) OR has_lobby_for(extra)) THEN
            -- ON CONFLICT would wait, out of order, for whoever is writing the game of that name.
            INSERT INTO games (uid, tenant, name, pool, secret, token_key, sequence, stamp,
                               token_version, state, deadline, active, vacant, generations, format)
            SELECT extra.uid, extra.tenant, (extra.opening).*, new_sequences[at], new_stamps[at],
                   new_token_versions[at], states[at], deadlines[at], actives[at], vacancies[at],
                   new_generations[at], formats[at]
            RETURNING id INTO made;
            keys[at] := made;
        END IF;
        CONTINUE WHEN keys[at] IS NULL;
        PERFORM write_seats(extra, keys[at], states[at]);
        PERFORM write_indexes(extra, keys[at]);
    END LOOP;

    INSERT INTO events
    SELECT keys[place], sequence, body, receipt, new_stamps[place]
    FROM unnest(event_places, event_sequences, bodies, receipts)
        AS event (place, sequence, body, receipt)
    WHERE keys[place] IS NOT NULL;

    INSERT INTO feed_queue (tenant, events, stamp, written, ended, runs)
    SELECT tenant, sum(length), min(stamp), time_written, min(active) FILTER (WHERE state = 3),
           string_agg(run, '')
    FROM unnest(keys, tenants, new_runs, run_lengths, new_stamps, states, actives)
        AS append (key, tenant, run, length, stamp, state, active)
    WHERE key IS NOT NULL AND run IS NOT NULL GROUP BY tenant;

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
    -- A listener that is stuck fills the server's queue, and then a hint must not fail the call.
    IF pg_notification_queue_usage() < 0.5 THEN
        PERFORM pg_notify('snakeladder', hint);
    END IF;
END $$;

-- Those of the given games that are no longer at the given versions. Each has its latest events,
-- from the one that the caller knows, which comes without its body. A key that no game has gives
-- one row of nulls.
CREATE FUNCTION changed_games(
    ids bigint[], sequences bigint[], stamps bigint[], token_versions bigint[], most_events bigint
) RETURNS TABLE (
    place bigint, uid bytea, head bigint, head_stamp bigint, token_version bigint, state bigint,
    sequence bigint, stamp bigint, body bytea
) LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET jit = off AS $$
BEGIN
    RETURN QUERY
    SELECT known.place, game.*, event.*
    FROM unnest(ids, sequences, stamps, token_versions)
        WITH ORDINALITY AS known (id, sequence, stamp, token_version, place)
    LEFT JOIN LATERAL (
        SELECT g.uid, g.sequence, g.stamp, g.token_version, g.state FROM games AS g
        WHERE g.id = known.id LIMIT 1
    ) AS game ON true
    LEFT JOIN LATERAL (
        SELECT e.sequence, e.stamp, CASE WHEN e.sequence > known.sequence THEN e.body ELSE '' END
        FROM events AS e
        WHERE game.sequence > known.sequence AND e.game = known.id AND e.sequence >= known.sequence
        ORDER BY e.sequence DESC LIMIT most_events + 1
    ) AS event ON true
    WHERE (game.sequence, game.stamp, game.token_version)
        IS DISTINCT FROM (known.sequence, known.stamp, known.token_version)
    ORDER BY known.place, event.sequence;
END $$;
