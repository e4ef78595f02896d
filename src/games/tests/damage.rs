//! Damage stays with the game that has it.

use futures_util::future::join_all;
use tokio::time::sleep;

use super::*;
use crate::{rules::State, store::Mark};

/// Each damages the first game, whose latest event is a roll and the fifth.
const KINDS: [&str; 7] = [
    "UPDATE events SET body = x'ff' WHERE game = 1 AND sequence = 1",
    "UPDATE events SET body = x'ff' WHERE game = 1 AND sequence = 3",
    "UPDATE events SET body = x'' WHERE game = 1 AND sequence = 5",
    // This decodes, as a start of the game before anyone has joined.
    "UPDATE events SET body = x'08021200320a0a03616e6e0a03626f62' WHERE game = 1 AND sequence = 2",
    "DELETE FROM events WHERE game = 1 AND sequence = 2",
    "DELETE FROM events WHERE game = 1 AND sequence = 5",
    "UPDATE games SET stamp = 7 WHERE id = 1",
];

async fn damaged(world: &World, damage: &str) -> (Replica, Uid) {
    let before = world.replica("acme");
    let uid = before.start("bad", with_turn_timeout(1, proto::TurnTimeout::Roll)).await;
    before.roll("bad", "ann").await.unwrap();
    before.start("good", long_game()).await;
    world.database.sql(damage).await;
    (world.replica("acme"), uid)
}

#[tokio::test(start_paused = true)]
async fn a_damaged_game_is_left_out_of_lists_and_can_be_deleted_by_its_tenant_alone() {
    for damage in KINDS.into_iter().chain(["UPDATE games SET token_key = x'00' WHERE id = 1"]) {
        let world = World::new();
        let (replica, uid) = damaged(&world, damage).await;
        assert!(matches!(replica.get("bad").await, Err(Error::Damaged(_))), "{damage}");
        assert_eq!(replica.metrics.damage.get(), 1);
        assert_eq!(replica.listed().await, ["good"]);

        let (rival, uid) = (replica.as_tenant("rival"), uid.to_string());
        assert!(matches!(rival.delete(rival.address(&uid)).await, Err(Error::GameNotFound(_))));
        replica.delete(replica.address("bad")).await.unwrap();
        assert!(matches!(replica.get("bad").await, Err(Error::GameNotFound(_))));
    }
}

#[tokio::test(start_paused = true)]
async fn a_damaged_game_can_be_cancelled_once_and_then_has_a_result() {
    for damage in KINDS {
        let world = World::new();
        let (replica, uid) = damaged(&world, damage).await;
        assert_eq!(replica.command("bad", Command::Cancel).await.unwrap(), 6, "{damage}");
        let again = world.replica("acme").command("bad", Command::Cancel).await;
        assert!(matches!(again, Err(Error::Refused(_))), "{damage}");

        let results = replica.store.results_after(&replica.tenant, Mark::ORIGIN).await.unwrap();
        assert_eq!(Vec::from_iter(results.unwrap().iter().map(|row| row.mark.game)), [uid]);
        assert_eq!(world.database.count("games WHERE deadline IS NOT NULL").await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_does_not_spin_on_a_deadline_that_it_cannot_fire() {
    for damage in KINDS.into_iter().chain(["UPDATE games SET deadline = CASE id WHEN 2 THEN 1 END"])
    {
        let world = World::new();
        let (replica, _) = damaged(&world, damage).await;
        let _clock = replica.run_clock();
        sleep(Duration::from_secs(10)).await;
        let reads: usize = world.database.read_batches.lock().iter().sum();
        assert!((40..60).contains(&reads), "{reads} reads after {damage}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_damaged_lobby_gives_way_to_a_new_one() {
    let full = "UPDATE games SET vacant = 1";
    for (seated, damage) in [(1, "UPDATE events SET body = x'ff'"), (2, full)] {
        let world = World::new();
        let before = world.replica("acme");
        let lobbies =
            join_all(["ann", "bob"][..seated].iter().map(|id| before.seek("pool", id))).await;
        world.database.sql(damage).await;

        let replica = world.replica("acme");
        let lobby = replica.seek("pool", "cy").await.unwrap();
        assert_ne!(Some(&lobby), lobbies[0].as_ref().ok());
        assert_eq!(replica.seek("pool", "ann").await.unwrap(), lobby);
    }
}

#[tokio::test(start_paused = true)]
async fn a_write_that_meets_damage_fails_nobody_in_its_batch() {
    let world = World::new();
    let (replica, names) = (world.replica("acme"), ["a", "b", "c", "d", "e"]);
    for name in names {
        replica.start(name, long_game()).await;
    }
    world.database.sql("INSERT INTO events VALUES (3, 5, x'', NULL, 0)").await;
    let rolls = join_all(names.map(|name| replica.roll(name, "ann"))).await;
    assert!(matches!(rolls[..], [Ok(5), Ok(5), Err(Error::Damaged(_)), Ok(5), Ok(5)]), "{rolls:?}");
    assert!(world.database.commits.lock().contains(&5));
}

#[tokio::test(start_paused = true)]
async fn damaged_games_do_not_keep_others_from_being_abandoned() {
    let world = World::new();
    let before = world.replica("acme");
    join_all((0..70).map(async |name| before.start(&name.to_string(), long_game()).await)).await;
    world.database.sql("UPDATE events SET body = x'ff'").await;
    sleep(Duration::from_secs(5)).await;
    before.start("idle", long_game()).await;
    sleep(Duration::from_secs(100)).await;

    let replica = world.replica("acme");
    let sweep = replica.retention().cancel_abandoned(Duration::from_secs(60));
    _ = tokio::time::timeout(Duration::from_secs(5), sweep).await;
    let idle = replica.open(replica.address("idle"), Freshness::Current).await.unwrap();
    assert_eq!(idle.game.state(), State::Finished);
}
