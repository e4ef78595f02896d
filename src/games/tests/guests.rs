//! The bounds on guests' games.

use tokio::time::advance;

use super::*;

fn guests(world: &World) -> Replica {
    Replica { tenant: Tenant::guests(), ..world.replica("acme") }
}

async fn which_exist<const N: usize>(replica: &Replica, names: [&str; N]) -> [bool; N] {
    let mut exist = [false; N];
    for (name, exists) in names.into_iter().zip(&mut exist) {
        *exists = replica.get(name).await.is_ok();
    }
    exist
}

#[tokio::test(start_paused = true)]
async fn the_game_that_has_been_idle_longest_makes_room_and_never_a_tenants() {
    let world = World::new();
    let (guests, acme) = (guests(&world), world.replica("acme"));
    acme.start("old", long_game()).await;
    for name in ["a", "b", "c", "d"] {
        advance(Duration::from_secs(2)).await;
        guests.start(name, long_game()).await;
    }
    advance(Duration::from_secs(2)).await;
    guests.roll("a", "ann").await.unwrap();
    let mut watching = guests.watch("b", 4).await.unwrap();

    while guests.retention().delete_some_of_guests(2).await.unwrap() {}
    assert_eq!(which_exist(&guests, ["a", "b", "c", "d"]).await, [true, false, false, true]);
    assert!(matches!(next_event(&mut watching).await, Err(Error::GameNotFound(_))));
    acme.get("old").await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_game_is_deleted_thirty_days_after_its_last_event_and_leaves_no_result() {
    let world = World::new();
    let guests = guests(&world);
    for name in ["left", "ended", "played"] {
        guests.start(name, long_game()).await;
    }
    guests.command("ended", Command::Cancel).await.unwrap();
    let _sweeps = AbortOnDropHandle::new(tokio::spawn(guests.retention().delete_guests_games()));
    let wait = async |hours| {
        advance(Duration::from_hours(hours)).await;
        tokio::time::sleep(Duration::from_mins(15)).await;
    };

    wait(30 * 24 - 1).await;
    assert_eq!(which_exist(&guests, ["left", "ended", "played"]).await, [true; 3]);
    guests.roll("played", "ann").await.unwrap();
    wait(1).await;
    assert_eq!(which_exist(&guests, ["left", "ended", "played"]).await, [false, false, true]);
    assert_eq!(world.database.count("results WHERE body IS NOT NULL").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_guests_game_is_ended_at_its_limit_of_events_and_a_tenants_is_not() {
    let world = World::new();
    for (replica, is_ended) in [(guests(&world), true), (world.replica("acme"), false)] {
        let rules = proto::Rules::default().with_allow_undo(true).with_max_rolls(100_000);
        replica.start("game", long_game().with_rules(rules)).await;
        // All but the last events go in one write, since a write for each would take a minute.
        let held = replica.open(replica.address("game"), Freshness::Current).await.unwrap();
        let mut change = change::Change::to(&held, replica.now());
        while change.game.sequence() < 24_998 {
            change.play(&Command::Roll("ann".into()), None).unwrap();
            change.play(&Command::Undo, None).unwrap();
        }
        replica.commit(held.locked, change).await.unwrap();

        replica.roll("game", "ann").await.unwrap();
        assert!(replica.get("game").await.unwrap().result.is_none());
        replica.roll("game", "bob").await.unwrap();
        assert_eq!(replica.get("game").await.unwrap().result.is_some(), is_ended);
    }
}
