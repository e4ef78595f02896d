//! What a stream has at hand is never stale, and is not thrown away without need.

use super::*;

/// Ann and Bob race, and the latest of about 5,000 events is a roll of Ann's.
async fn long_race(replica: &Replica) -> Uid {
    let rules = proto::Rules::default().with_free_play(true).with_max_rolls(100_000);
    let uid = replica.start("game", long_game().with_rules(rules)).await;
    let held = replica.open(replica.address("game"), Freshness::Current).await.unwrap();
    let mut change = change::Change::to(&held, replica.now());
    (0..5000).for_each(|_| change.play(&Command::Roll("ann".into()), None).unwrap());
    replica.commit(held.locked, change).await.unwrap();
    uid
}

#[tokio::test(start_paused = true)]
async fn a_new_token_does_not_make_the_narration_read_the_game_again() {
    let world = World::new();
    let replica = world.replica("acme");
    let uid = long_race(&replica).await;
    let reads_to_narrate = async || {
        let version = replica.store.game(uid).await.unwrap().unwrap().version;
        world.database.read_batches.lock().clear();
        replica.narrators.load(uid, version.token_version, version.sequence, None).await.unwrap();
        world.database.read_batches.lock().len()
    };
    assert!(reads_to_narrate().await >= 10);
    replica.issue_token(replica.address("game"), &"ann".into()).await.unwrap();
    assert_eq!(reads_to_narrate().await, 1);

    world.database.sql("UPDATE games SET edition = 1, token_version = 1").await;
    assert!(reads_to_narrate().await >= 10, "it has kept the names from before an erasure");
    replica.issue_token(replica.address("game"), &"ann".into()).await.unwrap();
    assert_eq!(reads_to_narrate().await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_played_while_a_sweep_lists_it_keeps_its_streams() {
    let world = World::new();
    let replica = world.replica("acme");
    let (kept, idle) =
        (replica.start("kept", long_game()).await, replica.start("idle", long_game()).await);
    let mut listed = Vec::new();
    for uid in [kept, idle] {
        listed.push(replica.store.entry(&replica.tenant, uid).await.unwrap().unwrap());
    }
    let mut kept = replica.watch("kept", 4).await.unwrap();
    let mut idle = replica.watch("idle", 4).await.unwrap();
    replica.roll("kept", "ann").await.unwrap();
    replica.delete_entries(&listed).await.unwrap();

    replica.roll("kept", "bob").await.unwrap();
    for sequence in [5, 6] {
        assert_eq!(next_event(&mut kept).await.unwrap().sequence, sequence);
    }
    assert!(matches!(next_event(&mut idle).await, Err(Error::GameNotFound(_))));
}
