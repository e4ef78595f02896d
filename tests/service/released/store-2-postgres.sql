-- A dump of a PostgreSQL store of format 2, with the games of store-2.sql. It must never change.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE TYPE public.ranked_person AS (
	id text,
	display_name text,
	wins bigint
);
CREATE TYPE public.game_ending AS (
	ended bigint,
	body bytea,
	leaderboard text,
	people public.ranked_person[]
);
CREATE TYPE public.new_claim AS (
	request bytea,
	content bytea,
	seat bigint,
	generation bigint
);
CREATE TYPE public.new_game AS (
	name text,
	pool bytea,
	secret bytea,
	token_key bytea
);
CREATE TYPE public.append_extra AS (
	place integer,
	tenant text,
	uid bytea,
	opening public.new_game,
	roster text[],
	claims public.new_claim[],
	ending public.game_ending,
	labels bytea[],
	leavers text[],
	newcomers text[]
);
CREATE FUNCTION public.begin_write() RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.bounds_hold(deadline bigint, active bigint, new_deadline bigint, new_active bigint) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN deadline IS NULL AND new_deadline IS NULL
        THEN active BETWEEN new_active - 60 AND new_active
        ELSE deadline BETWEEN (new_deadline + 3 * (new_active + 1) * 1000000) / 4 AND new_deadline
    END IS TRUE
$$;
CREATE FUNCTION public.changed_games(ids bigint[], sequences bigint[], stamps bigint[], token_versions bigint[], most_events bigint) RETURNS TABLE(place bigint, uid bytea, head bigint, head_stamp bigint, token_version bigint, state bigint, sequence bigint, stamp bigint, body bytea)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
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
CREATE PROCEDURE public.commit_batch(IN locks bigint[], IN ids bigint[], IN old_sequences bigint[], IN old_stamps bigint[], IN old_token_versions bigint[], IN new_sequences bigint[], IN new_stamps bigint[], IN new_token_versions bigint[], IN states bigint[], IN deadlines bigint[], IN actives bigint[], IN vacancies bigint[], IN new_generations bytea[], IN formats bigint[], IN event_places integer[], IN event_sequences bigint[], IN bodies bytea[], IN receipts bytea[], IN extras_json jsonb, IN hint text, IN tenants text[], IN new_runs bytea[], IN run_lengths bigint[], IN time_written bigint, INOUT keys bigint[] DEFAULT NULL::bigint[])
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.deletion_forgotten() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM former_players WHERE uid = old.uid
    AND NOT EXISTS (SELECT FROM results WHERE uid = old.uid AND body IS NOT NULL);
    RETURN NULL;
END $$;
CREATE FUNCTION public.feed_events(of_tenant text, wanted_json jsonb) RETURNS TABLE(place bigint, name text, token_version bigint, format bigint, known_stamp bigint, sequence bigint, stamp bigint, body bytea)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN QUERY
    SELECT wanted.place - 1, game.name, game.token_version, game.format, game.known_stamp, event.*
    FROM jsonb_array_elements(wanted_json) WITH ORDINALITY AS wanted (span, place)
    JOIN LATERAL (
        SELECT g.id, g.tenant, g.name, g.token_version, g.format,
               (SELECT e.stamp FROM events AS e
                WHERE e.game = g.id AND e.sequence = (span -> 1)::bigint) AS known_stamp
        FROM games AS g WHERE g.uid = decode(span ->> 0, 'hex') LIMIT 1
    ) AS game ON game.tenant = of_tenant
    LEFT JOIN LATERAL (
        SELECT e.sequence, e.stamp, e.body FROM events AS e
        WHERE e.game = game.id AND e.sequence BETWEEN (span -> 2)::bigint AND (span -> 3)::bigint
        OFFSET 0
    ) AS event ON true;
END $$;
CREATE FUNCTION public.feed_trimmed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM feed_batches WHERE tenant = new.tenant AND position < new.position;
    RETURN NULL;
END $$;
CREATE FUNCTION public.game_deleted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO deleted_games
    VALUES (old.uid, old.id, extract(epoch FROM now()), (old.sequence > 1000)::integer);
    DELETE FROM events WHERE game = old.id AND old.sequence <= 1000;
    DELETE FROM players WHERE game = old.id;
    DELETE FROM claims WHERE game = old.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.game_deleting() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO former_players SELECT old.uid, player_id, tenant FROM players WHERE game = old.id
    ON CONFLICT DO NOTHING;
    DELETE FROM labels WHERE game = old.id;
    RETURN old;
END $$;
CREATE FUNCTION public.has_lobby_for(extra public.append_extra) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.is_claimed(extra public.append_extra) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.is_name_taken(extra public.append_extra) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM games WHERE tenant = extra.tenant AND name = (extra.opening).name);
END $$;
CREATE PROCEDURE public.number_feed(IN lock_id bigint, IN most bigint, INOUT numbered bigint DEFAULT 0)
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- It must see what was numbered while it waited for the lock.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    PERFORM begin_write();
    PERFORM FROM feed_queue ORDER BY id DESC LIMIT 1;
    IF FOUND THEN
        PERFORM pg_advisory_xact_lock(lock_id);
        numbered := number_queued(most);
    END IF;
END $$;
CREATE FUNCTION public.number_queued(most bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- As in src/store/feed/batch.rs.
    stamp_mask CONSTANT bigint := (1::bigint << 57) - 1;
    queued     feed_queue;
    latest     record;
    numbered   bigint := 0;
BEGIN
    FOR queued IN
        WITH taken AS (
            DELETE FROM feed_queue
            WHERE id = ANY (ARRAY(SELECT id FROM feed_queue ORDER BY id LIMIT most)) RETURNING *)
        SELECT * FROM taken ORDER BY id
    LOOP
        SELECT position, stamp INTO latest FROM feed_batches WHERE tenant = queued.tenant
        ORDER BY position DESC LIMIT 1;
        INSERT INTO feed_batches VALUES (
            queued.tenant, coalesce(latest.position, 0) + greatest(queued.events, 1),
            ((coalesce(latest.stamp, 0) & stamp_mask) * 31 + (queued.stamp & stamp_mask)) & stamp_mask,
            queued.written, queued.ended, queued.runs);
        numbered := numbered + 1;
    END LOOP;
    RETURN numbered;
END $$;
CREATE FUNCTION public.result_trimmed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM former_players WHERE uid = ANY (ARRAY(
        SELECT uid FROM results AS trimmed WHERE tenant = new.tenant AND position <= new.position
        AND NOT EXISTS (SELECT FROM games WHERE uid = trimmed.uid)
        AND NOT EXISTS (SELECT FROM deleted_games WHERE uid = trimmed.uid AND has_events = 1)));
    DELETE FROM results WHERE tenant = new.tenant AND position < new.position;
    RETURN NULL;
END $$;
CREATE FUNCTION public.write_ending(extra public.append_extra) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.write_indexes(extra public.append_extra, game_key bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF cardinality(extra.labels) > 0 THEN
        INSERT INTO labels SELECT unnest(extra.labels), game_key;
    END IF;
    IF cardinality(extra.leavers) > 0 THEN
        INSERT INTO former_players SELECT extra.uid, unnest(extra.leavers), extra.tenant
        ON CONFLICT DO NOTHING;
    END IF;
END $$;
CREATE FUNCTION public.write_seats(extra public.append_extra, game_key bigint, game_state bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.claims (
    tenant text NOT NULL COLLATE pg_catalog."C",
    request bytea NOT NULL,
    content bytea NOT NULL,
    game bigint NOT NULL,
    seat bigint NOT NULL,
    generation bigint NOT NULL
);
CREATE TABLE public.deleted_games (
    uid bytea NOT NULL,
    id bigint NOT NULL,
    deleted bigint NOT NULL,
    has_events bigint NOT NULL
);
CREATE TABLE public.events (
    game bigint NOT NULL,
    sequence bigint NOT NULL,
    body bytea NOT NULL,
    receipt bytea,
    stamp bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.feed_batches (
    tenant text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    stamp bigint NOT NULL,
    written bigint NOT NULL,
    ended bigint,
    runs bytea
)
WITH (toast_tuple_target='8160');
CREATE TABLE public.feed_queue (
    id bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    events bigint NOT NULL,
    stamp bigint NOT NULL,
    written bigint NOT NULL,
    ended bigint,
    runs bytea NOT NULL
)
WITH (toast_tuple_target='8160', vacuum_truncate='false');
ALTER TABLE public.feed_queue ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.feed_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.feeds (
    tenant text NOT NULL COLLATE pg_catalog."C",
    head bigint NOT NULL
);
CREATE TABLE public.former_players (
    uid bytea NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.games (
    id bigint NOT NULL,
    uid bytea NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    sequence bigint NOT NULL,
    token_version bigint NOT NULL,
    state bigint NOT NULL,
    deadline bigint,
    active bigint NOT NULL,
    vacant bigint NOT NULL,
    generations bytea NOT NULL,
    pool bytea,
    secret bytea,
    token_key bytea NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL,
    format bigint DEFAULT 1 NOT NULL,
    edition bigint DEFAULT 0 NOT NULL,
    deadline_slack bigint DEFAULT 0 NOT NULL,
    active_slack bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='70', autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE public.games ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.labels (
    label bytea NOT NULL,
    game bigint NOT NULL
);
CREATE TABLE public.players (
    game bigint NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    state bigint NOT NULL
);
CREATE TABLE public.results (
    tenant text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    uid bytea NOT NULL,
    ended bigint NOT NULL,
    body bytea
);
CREATE TABLE public.standings (
    tenant text NOT NULL COLLATE pg_catalog."C",
    leaderboard text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    display_name text NOT NULL,
    wins bigint NOT NULL,
    games bigint NOT NULL
);
CREATE TABLE public.store_format (
    version bigint NOT NULL,
    oldest_reader bigint NOT NULL,
    probes bigint NOT NULL
);
ALTER TABLE ONLY public.store_format REPLICA IDENTITY FULL;
CREATE TABLE public.unindexed (
    uid bytea NOT NULL
);
CREATE TABLE public.webhooks (
    id bytea NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    sent bytea NOT NULL,
    holder bigint NOT NULL,
    beat bigint NOT NULL
);
CREATE TABLE public.win_levels (
    tenant text NOT NULL COLLATE pg_catalog."C",
    leaderboard text NOT NULL COLLATE pg_catalog."C",
    wins bigint NOT NULL,
    players bigint NOT NULL
);
INSERT INTO public.claims VALUES ('default', '\xee95ba2b48e7f9404ed5ccd6', '\x80be2434986f8bf3', 3, 0, 0);
INSERT INTO public.events VALUES (1, 1, '\x0801120b08eaaed2d90610c8a580151a6d0a290a0410041802120908032801380168904e1a040801100620022a06100120012a0032067765656b6c79124039393465613737326461623733333032626131333730373832303931363165663938356561636432646132656530326130363334353934393534336330633734', NULL, 2213691792423719690);
INSERT INTO public.events VALUES (1, 2, '\x0802120b08eaaed2d90610c8a58015220c0a0a0a03616e6e1203616e6e', NULL, 2213691792423719690);
INSERT INTO public.events VALUES (1, 3, '\x0803120b08eaaed2d90610c8a58015220c0a0a0a03626f621203626f62', NULL, 2213691792423719690);
INSERT INTO public.events VALUES (1, 4, '\x0804120b08eaaed2d90610c8a58015320a0a03616e6e0a03626f62', NULL, 2213691792423719690);
INSERT INTO public.events VALUES (1, 5, '\x0805120b08eaaed2d90610a09ee5163a1c0a03616e6e10011a01022802320908011203616e6e20023a03626f62', NULL, 4564130987907369759);
INSERT INTO public.events VALUES (1, 6, '\x0806120b08eaaed2d90610a883f8173a240a03626f6210021a01042804320908011203626f622004320b080e1203626f6218042004', NULL, 5145199634773458462);
INSERT INTO public.events VALUES (1, 7, '\x0807120b08eaaed2d90610a883f8175a550a5308011203626f621a03626f621a03616e6e224034373735386532613665393931303234623030373932663233616338313834653939646430366631316432656335386665626466663037663836633334376166', NULL, 5145199634773458462);
INSERT INTO public.events VALUES (2, 1, '\x0801120b08eaaed2d9061090b9b61a1abb010a770a58101e1806320c0801120631202b20313f1801320c0802120632202b20323f1801320c0803120633202b20333f1801320c0804120634202b20343f1801320c0805120635202b20353f1801320c0806120636202b20363f1801120b080128013801600168904e1a040801100620022a06100120012a00124036333761623139353133323761373466303262643330313263653261333533666564343037653364306464316232353166663466366435663861623662636530', NULL, 8556910025148222073);
INSERT INTO public.events VALUES (2, 2, '\x0802120b08eaaed2d9061090b9b61a220c0a0a0a03616e6e1203616e6e', NULL, 8556910025148222073);
INSERT INTO public.events VALUES (2, 3, '\x0803120b08eaaed2d9061090b9b61a22160a140a086572617365642d3112086572617365642d31', NULL, 8556910025148222073);
INSERT INTO public.events VALUES (2, 4, '\x0804120b08eaaed2d9061090b9b61a32510a03616e6e0a086572617365642d311a4031333262333265633533326366323233306136663035616330393464656530306336643136636263303537626665383737643766663931353739643937396135', NULL, 8556910025148222073);
INSERT INTO public.events VALUES (2, 5, '\x0805120b08eaaed2d9061088d5f01b3a360a03616e6e10011a01022802320908011203616e6e2002320b080f1203616e6e18022002320b08101203616e6e180220023a03616e6e', NULL, 3647724367758839259);
INSERT INTO public.events VALUES (2, 6, '\x0806120b08eaaed2d90610c0d4f51c4a2d0801120c0a0a0a03616e6e1203616e6e12160a140a086572617365642d3112086572617365642d311a03616e6e', NULL, 8105652944721921432);
INSERT INTO public.events VALUES (2, 7, '\x0807120b08eaaed2d90610d0e0881e3a360a03616e6e10021a01012801320908011203616e6e2001320b080f1203616e6e18012001320b08101203616e6e180120013a03616e6e', NULL, 6419086009014850807);
INSERT INTO public.events VALUES (2, 8, '\x0808120b08eaaed2d90610c0fa8c1f6a150a03616e6e10011801200132086572617365642d31', NULL, 2171168212900459669);
INSERT INTO public.events VALUES (2, 9, '\x0809120b08eaaed2d90610f8a0852042110a086572617365642d311203616e6e2001', NULL, 5234184038499027843);
INSERT INTO public.events VALUES (2, 10, '\x080a120b08eaaed2d90610e0fe8f215a5a0a5808051203616e6e1a03616e6e1a086572617365642d31224039613630386664363862656561643166653638383965323961333638333434643162646136386537653164623862636465353438633062333964623737343361', NULL, 6145330645369354749);
INSERT INTO public.events VALUES (3, 1, '\x0801120b08eaaed2d90610b899b4261acb010a7a0a58101e1806320c0801120631202b20313f1801320c0802120632202b20323f1801320c0803120633202b20333f1801320c0804120634202b20343f1801320c0805120635202b20353f1801320c0806120636202b20363f1801120e08012801380168a08d06700178011a040801100620032a06100120012a001240313761303366306636663932343263306537646235616161343937626430323438396230633365353363343362373730326666616530326339313430383862351a0b0a05636c61737312023762', NULL, 7323062268687501093);
INSERT INTO public.events VALUES (3, 2, '\x0802120b08eaaed2d90610b899b426220c0a0a0a03616e6e1203616e6e', NULL, 7323062268687501093);
INSERT INTO public.events VALUES (3, 3, '\x0803120b08eaaed2d90610b899b426220c0a0a0a03626f621203626f62', NULL, 7323062268687501093);
INSERT INTO public.events VALUES (3, 4, '\x0804120b08eaaed2d90610b8db9828320a0a03616e6e0a03626f62', NULL, 2692400630983423855);
INSERT INTO public.events VALUES (3, 5, '\x0805120b08eaaed2d90610b8ea842d62070a03616e6e1002', NULL, 1001601508372936594);
INSERT INTO public.events VALUES (3, 6, '\x0806120b08eaaed2d9061080d9ff2d62070a03626f621001', NULL, 365032655988612101);
INSERT INTO public.events VALUES (3, 7, '\x0807120b08eaaed2d90610d08fed2f3a310a03616e6e10011a01012801320908011203616e6e2001320b080f1203616e6e18012001320b08101203616e6e18012001', '\xc061b417f17dfd0cf2da1562d8535c4694d5b0d3', 345553570720773722);
INSERT INTO public.feed_batches VALUES ('default', 4, 51963971285881610, 1798608746044692, NULL, '\x01a2c56f763cc9479ed854db068ea1320000000100000004000000d3');
INSERT INTO public.feed_batches VALUES ('default', 5, 122176198583753045, 1798608746048156, NULL, '\x01a2c56f763cc9479ed854db068ea13200000005000000010000002d');
INSERT INTO public.feed_batches VALUES ('default', 7, 141635318242594665, 1798608746050906, 1798608746, '\x01a2c56f763cc9479ed854db068ea13200000006000000020000009b');
INSERT INTO public.feed_batches VALUES ('default', 11, 121353151917484080, 1798608746055883, NULL, '\x01a2c56f764715a27a835639812a84e3000000010000000400000128');
INSERT INTO public.feed_batches VALUES ('default', 12, 59797485332196267, 1798608746058770, NULL, '\x01a2c56f764715a27a835639812a84e3000000050000000100000047');
INSERT INTO public.feed_batches VALUES ('default', 13, 15427012785950541, 1798608746060948, NULL, '\x01a2c56f764715a27a835639812a84e3000000060000000100000038');
INSERT INTO public.feed_batches VALUES ('default', 14, 123909565814091594, 1798608746063352, NULL, '\x01a2c56f764715a27a835639812a84e3000000070000000100000047');
INSERT INTO public.feed_batches VALUES ('default', 15, 103642042027208331, 1798608746065475, NULL, '\x01a2c56f764715a27a835639812a84e3000000080000000100000023');
INSERT INTO public.feed_batches VALUES ('default', 16, 88406432942845528, 1798608746067437, NULL, '\x01a2c56f764715a27a835639812a84e300000009000000010000001f');
INSERT INTO public.feed_batches VALUES ('default', 17, 94903593970357925, 1798608746069834, 1798608746, '\x01a2c56f764715a27a835639812a84e30000000a0000000100000068');
INSERT INTO public.feed_batches VALUES ('default', 20, 32895328382829856, 1798608746081132, NULL, '\x01a2c56f76608e73d1c3af2bf66e4592000000010000000300000117');
INSERT INTO public.feed_batches VALUES ('default', 21, 109276108954752591, 1798608746084588, NULL, '\x01a2c56f76608e73d1c3af2bf66e459200000004000000010000001b');
INSERT INTO public.feed_batches VALUES ('default', 22, 65705243694590755, 1798608746094704, NULL, '\x01a2c56f76608e73d1c3af2bf66e4592000000050000000100000018');
INSERT INTO public.feed_batches VALUES ('default', 23, 96052201307231554, 1798608746096697, NULL, '\x01a2c56f76608e73d1c3af2bf66e4592000000060000000100000018');
INSERT INTO public.feed_batches VALUES ('default', 24, 8522485500266840, 1798608746100650, NULL, '\x01a2c56f76608e73d1c3af2bf66e4592000000070000000100000042');
INSERT INTO public.feeds VALUES ('default', 2);
INSERT INTO public.games VALUES (1, '\x01a2c56f763cc9479ed854db068ea132', 'default', 'over', 7, 0, 3, NULL, 1798608746, 0, '\x', NULL, '\x47758e2a6e991024b00792f23ac8184e99dd06f11d2ec58febdff07f86c347af', '\x14552055e0de08abd00032c1465561526a2f5d18f4f073cfb9eed51b62d38c30', 5145199634773458462, 2, 0, 0, 0);
INSERT INTO public.games VALUES (2, '\x01a2c56f764715a27a835639812a84e3', 'default', 'erased', 10, 872866155, 3, NULL, 1798608746, 0, '\x0000000300000001', NULL, '\x9a608fd68beead1fe6889e29a368344d1bda68e7e1db8bcde548c0b39db7743a', '\x1a70a563131da7d02e0a9a23bd3da18195367ddd0473d08bc4664ab6df314789', 6145330645369354749, 2, 1, 0, 0);
INSERT INTO public.games VALUES (3, '\x01a2c56f76608e73d1c3af2bf66e4592', 'default', 'race', 7, 1886158413, 2, NULL, 1798608746, 0, '\xfffffffe00000001', NULL, '\x20456584382379bbfb7af0b42f59003a85e1b958301fdeef45188122af26ca90', '\x144fdd5c6d23f26a9ef12bec4ea5d26aed0d4dc734ef38c4a7390d3c3c8a65f6', 345553570720773722, 2, 0, 0, 0);
INSERT INTO public.labels VALUES ('\x5bef69c88ded1784aa299971e9195152', 3);
INSERT INTO public.players VALUES (3, 'ann', 'default', 2);
INSERT INTO public.players VALUES (1, 'ann', 'default', 3);
INSERT INTO public.players VALUES (2, 'ann', 'default', 3);
INSERT INTO public.players VALUES (3, 'bob', 'default', 2);
INSERT INTO public.players VALUES (1, 'bob', 'default', 3);
INSERT INTO public.players VALUES (2, 'erased-1', 'default', 3);
INSERT INTO public.results VALUES ('default', 1, '\x01a2c56f763cc9479ed854db068ea132', 1798608746050201, '\x0a046f7665721222675f30316132633536663736336363393437396564383534646230363865613133321a5308011203626f621a03626f621a03616e6e224034373735386532613665393931303234623030373932663233616338313834653939646430366631316432656335386665626466663037663836633334376166220b08eaaed2d90610a883f8172a0a0a03616e6e1203616e6e2a0a0a03626f621203626f623a067765656b6c79');
INSERT INTO public.results VALUES ('default', 2, '\x01a2c56f764715a27a835639812a84e3', 1798608746069468, '\x0a066572617365641222675f30316132633536663736343731356132376138333536333938313261383465331a5808051203616e6e1a03616e6e1a086572617365642d31224039613630386664363862656561643166653638383965323961333638333434643162646136386537653164623862636465353438633062333964623737343361220b08eaaed2d90610e0fe8f212a0a0a03616e6e1203616e6e2a140a086572617365642d3112086572617365642d31');
INSERT INTO public.standings VALUES ('default', 'weekly', 'ann', 'ann', 0, 1);
INSERT INTO public.standings VALUES ('default', 'weekly', 'bob', 'bob', 1, 1);
INSERT INTO public.store_format VALUES (2, 2, 0);
INSERT INTO public.win_levels VALUES ('default', 'weekly', 1, 1);
SELECT pg_catalog.setval('public.feed_queue_id_seq', 1, false);
SELECT pg_catalog.setval('public.games_id_seq', 3, true);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (tenant, request);
ALTER TABLE ONLY public.deleted_games
    ADD CONSTRAINT deleted_games_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, sequence);
ALTER TABLE ONLY public.feed_batches
    ADD CONSTRAINT feed_batches_pkey PRIMARY KEY (tenant, "position");
ALTER TABLE ONLY public.feed_queue
    ADD CONSTRAINT feed_queue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (tenant);
ALTER TABLE ONLY public.former_players
    ADD CONSTRAINT former_players_pkey PRIMARY KEY (uid, player_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_uid_key UNIQUE (uid);
ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (label, game);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (game, player_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (tenant, "position");
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (tenant, leaderboard, player_id);
ALTER TABLE ONLY public.unindexed
    ADD CONSTRAINT unindexed_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.win_levels
    ADD CONSTRAINT win_levels_pkey PRIMARY KEY (tenant, leaderboard, wins);
CREATE INDEX claims_by_game ON public.claims USING btree (game);
CREATE INDEX deleted_games_by_time ON public.deleted_games USING btree (has_events, deleted);
CREATE INDEX feed_batches_by_ending ON public.feed_batches USING btree (ended) WHERE (ended IS NOT NULL);
CREATE INDEX former_players_by_id ON public.former_players USING btree (tenant, player_id, uid);
CREATE INDEX games_by_activity ON public.games USING btree (state, active) WHERE (deadline IS NULL);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline, id) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_name ON public.games USING btree (tenant, name) WHERE (name IS NOT NULL);
CREATE INDEX games_by_state ON public.games USING btree (tenant, state, id) WHERE (state > 0);
CREATE INDEX games_with_vacancy ON public.games USING btree (pool, id) WHERE ((pool IS NOT NULL) AND (vacant = 1));
CREATE INDEX labels_by_game ON public.labels USING btree (game);
CREATE INDEX players_by_id ON public.players USING btree (tenant, player_id, state, game) WHERE (state > 0);
CREATE INDEX results_by_uid ON public.results USING btree (uid);
CREATE INDEX standings_by_player ON public.standings USING btree (tenant, player_id) WHERE (games > 0);
CREATE INDEX standings_by_wins ON public.standings USING btree (tenant, leaderboard, wins DESC, player_id);
CREATE TRIGGER deletion_forgotten AFTER DELETE ON public.deleted_games FOR EACH ROW EXECUTE FUNCTION public.deletion_forgotten();
CREATE TRIGGER feed_trimmed AFTER UPDATE OF runs ON public.feed_batches FOR EACH ROW WHEN ((new.runs IS NULL)) EXECUTE FUNCTION public.feed_trimmed();
CREATE TRIGGER game_deleted AFTER DELETE ON public.games FOR EACH ROW EXECUTE FUNCTION public.game_deleted();
CREATE TRIGGER game_deleting BEFORE DELETE ON public.games FOR EACH ROW EXECUTE FUNCTION public.game_deleting();
CREATE TRIGGER result_trimmed AFTER UPDATE OF body ON public.results FOR EACH ROW WHEN ((new.body IS NULL)) EXECUTE FUNCTION public.result_trimmed();
