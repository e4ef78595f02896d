-- The replicas that keep losing races for a game, in the order in which they will write it. The
-- queue only decides who wins, so a crash may empty it.
CREATE UNLOGGED TABLE write_queue (
    ticket  bigint PRIMARY KEY,
    game    bigint NOT NULL,
    replica bigint NOT NULL,
    joined  timestamptz NOT NULL,
    expires timestamptz NOT NULL
);

CREATE FUNCTION next_writer(game_key bigint) RETURNS bigint LANGUAGE sql AS $$
    SELECT replica FROM write_queue WHERE game = game_key AND expires > clock_timestamp()
    ORDER BY joined, ticket LIMIT 1
$$;

-- Joins the queue or stays in it, and says whether it is the replica's turn. A replica that dies
-- holds the others up for 3 s.
CREATE FUNCTION queue_to_write(own_ticket bigint, game_key bigint, writer bigint)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO write_queue
    VALUES (own_ticket, game_key, writer, clock_timestamp(), clock_timestamp() + interval '3 s')
    ON CONFLICT (ticket) DO UPDATE SET expires = excluded.expires;
    RETURN next_writer(game_key) IS NOT DISTINCT FROM writer;
END $$;

-- Makes an append lose if it is another replica's turn. No game is at sequence -1.
CREATE FUNCTION sequences_in_turn(ids bigint[], sequences bigint[], writer bigint)
RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    wanted bigint;
BEGIN
    FOR wanted IN SELECT game FROM write_queue WHERE game = ANY (ids) LOOP
        IF next_writer(wanted) <> writer THEN
            sequences[array_position(ids, wanted)] := -1;
        END IF;
    END LOOP;
    RETURN sequences;
END $$;
