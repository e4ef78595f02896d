//! Several stores on one database.

use std::time::Duration;

use futures_util::future::{join, join_all};
use tokio_postgres::{Client, NoTls};

use super::fixture::*;
use crate::store::*;

async fn replicas(first: &Fixture) -> Vec<Store> {
    join_all((0..3).map(|_| first.place.open())).await
}

pub async fn session(store: &Fixture) -> Client {
    let (client, socket) = tokio_postgres::connect(&store.database().url, NoTls).await.unwrap();
    tokio::spawn(socket);
    client
}

pub async fn until_waiting_for_locks(store: &Store, sessions: i64) {
    let waiting = "SELECT count(*) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'";
    while store.query_as(Query::new(waiting), Row::take::<i64>).await.unwrap()[0] < sessions {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn one_replica_wins_each_turn_name_claim_and_lobby() {
    let store = Fixture::postgres().await;
    let replicas = replicas(&store).await;
    for round in 0..20 {
        let game = store.put(new_game()).await;
        let races: [&dyn Fn() -> Append; 4] = [
            &|| next(&game),
            &|| new_game().named(&round.to_string()),
            &|| new_game().claiming(round),
            &|| new_game().lobby_of(round),
        ];
        for race in races {
            let keys = join_all(replicas.iter().map(|replica| replica.append(race()))).await;
            assert_eq!(keys.into_iter().filter_map(Result::unwrap).count(), 1);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn batches_in_opposite_orders_do_not_deadlock() {
    let store = Fixture::postgres().await;
    let other = store.place.open().await;
    let games = async || {
        let tenants = ["a", "b", "c", "acme"].into_iter().cycle().take(24);
        join_all(tenants.map(|tenant| store.put(new_game().of_tenant(tenant)))).await
    };
    for round in 0..15 {
        let (contested, ours, theirs) = (games().await, games().await, games().await);
        let batch = |own: &[GameRow]| -> Vec<_> {
            let names = (0..24).map(|name| new_game().named(&format!("{round}-{name}")));
            let endings = own.iter().map(|game| next(game).won_by("ann", "bob"));
            // Each kind of lock has rounds to itself, since an earlier kind would shield it.
            match round % 3 {
                0 => names.collect(),
                1 => contested.iter().map(next).collect(),
                _ => endings.collect(),
            }
        };
        let backwards = batch(&theirs).into_iter().rev().collect();
        let (one, two) =
            join(store.database.commit(batch(&ours).into()), other.database.commit(backwards))
                .await;
        let winners = [one.unwrap(), two.unwrap()].concat().into_iter().flatten().count();
        assert_eq!(winners, if round % 3 == 2 { 48 } else { 24 });
    }
    assert_eq!(store.table(None, 9).await, ["1 ann 60/60", "2 bob 0/60"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_reader_skips_no_result_when_a_transaction_is_held_open() {
    let store = Fixture::postgres().await;
    let (other, holder) = (store.place.open().await, session(&store).await);
    // This holds up Ann's win after it has taken its position, and before it commits.
    store.database().sql(
        "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
         CREATE TRIGGER hold AFTER INSERT ON results
             FOR EACH ROW WHEN (new.body = 'ann') EXECUTE FUNCTION hold()",
    );
    holder.batch_execute("SELECT pg_advisory_lock(1)").await.unwrap();

    let overtaking = async {
        until_waiting_for_locks(&store, 1).await;
        let reading = async {
            until_waiting_for_locks(&store, 2).await;
            assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), []);
            holder.batch_execute("SELECT pg_advisory_unlock(1)").await.unwrap();
        };
        join(other.play("bob", "cy"), reading).await.0
    };
    let (held, later) = join(store.play("ann", "cy"), overtaking).await;
    let feed = store.feed(Mark::ORIGIN).await.unwrap();
    assert_eq!(feed, [mark(1, &held), mark(2, &later)]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_result_that_began_first_and_commits_last_follows_the_readers_cursor() {
    let store = Fixture::postgres().await;
    let (other, holder) = (store.place.open().await, session(&store).await);
    let slow = store.put(new_game()).await;
    holder.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();

    let overtaking = async {
        until_waiting_for_locks(&store, 1).await;
        let quick = other.play("bob", "cy").await;
        let seen = store.feed(Mark::ORIGIN).await.unwrap();
        assert_eq!(seen, [mark(1, &quick)]);
        holder.batch_execute("COMMIT").await.unwrap();
        seen[0]
    };
    let (_, cursor) = join(store.put(next(&slow).won_by("ann", "cy")), overtaking).await;
    assert_eq!(store.feed(cursor).await.unwrap(), [mark(2, &slow)]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn writes_are_synced_though_the_server_would_not() {
    let store = Fixture::postgres().await;
    store.database().sql(
        "CREATE TABLE seen (setting text);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL;
         END $$;
         CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT OR DELETE ON games
             INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()",
    );
    store.delete(&store.put(new_game()).await).await;
    assert_eq!(store.database().sql("SHOW synchronous_commit"), "off");
    assert_eq!(store.database().sql("SELECT setting FROM seen"), "on\non");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_plan_made_for_empty_tables_scans_no_table_and_no_index_for_listing() {
    let store = Fixture::postgres().await;
    store.database().sql(
        "CREATE TABLE seen (scans numeric);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             INSERT INTO seen SELECT sum(pg_stat_get_xact_numscans(oid)) FROM pg_class WHERE relname
                 IN ('games', 'players', 'claims', 'games_by_state', 'players_by_id');
             RETURN NULL;
         END $$;
         CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON events
             INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()",
    );
    store.database().sql("VACUUM ANALYZE");
    let game = store.put(new_game().named("final").lobby_of(1).claiming(1)).await;
    store.put(next(&game).won_by("ann", "bob")).await;
    assert_eq!(store.database().sql("SELECT scans FROM seen"), "0\n0");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_hint_names_the_games_that_another_replica_wrote() {
    let store = Fixture::postgres().await;
    store.play("ann", "bob").await;
    let game = store.place.open().await.put(next(&store.put(new_game()).await)).await;
    let hint = store.hint().await;
    assert_eq!((hint.games.clone(), hint.has_results), ([game.uid].into(), false));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn one_query_finds_the_games_that_moved_or_were_deleted() {
    let store = Fixture::postgres().await;
    let games = join_all((0..3).map(|_| store.put(new_game()))).await;
    let (moved, deleted) = (&games[1], &games[2]);
    let third = store.put(next(&store.put(next(moved)).await)).await;
    store.put(next(&third).won_by("ann", "bob")).await;
    store.delete(deleted).await;

    let known: Vec<_> = games
        .iter()
        .map(|game| Known { uid: game.uid, key: game.key, version: game.version })
        .collect();
    let changes = store.changes(&known, 2).await.unwrap();
    let [(first, Changed::Moved { version, finished, latest }), (second, Changed::Gone)] =
        &changes[..]
    else {
        panic!("{changes:?}");
    };
    assert_eq!(
        (first.uid, second.uid, version.sequence, *finished),
        (moved.uid, deleted.uid, 4, true)
    );
    assert_eq!(latest.iter().map(|event| &event.body).collect::<Vec<_>>(), ["e2", "e3", "e4"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn that_query_also_finds_a_history_that_was_lost_and_a_key_that_was_given_out_again() {
    let store = Fixture::postgres().await;
    let game = store.put(new_game()).await;
    let lost = Version { stamp: Stamp(1), ..game.version };
    let known = [game.uid, Uid([1; 16])].map(|uid| Known { uid, key: game.key, version: lost });
    let changes = store.changes(&known, 2).await.unwrap();
    let [(_, Changed::Moved { version, .. }), (_, Changed::Gone)] = &changes[..] else {
        panic!("{changes:?}");
    };
    assert_eq!(*version, game.version);
}
