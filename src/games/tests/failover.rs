//! A replica never appends to, answers from or streams a history that the store does not have.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_key_that_is_given_out_again_does_not_lead_to_the_other_tenants_game() {
    let world = World::new();
    let (acme, promote) = (world.replica("acme"), world.database.standby().await);
    acme.start("ours", long_game()).await;
    let mut stream = acme.watch("ours", 0).await.unwrap();
    promote();

    let rival = acme.as_tenant("rival");
    rival.start("theirs", long_game()).await;
    assert!(matches!(acme.roll("ours", "ann").await, Err(Error::GameNotFound(_))));
    assert_eq!(rival.roll("theirs", "ann").await.unwrap(), 5);
    assert!(matches!(stream.next().await, Err(Error::HistoryLost)));
}

/// The first replica's copy has a roll as event 5. In the store, Bob's leaving has taken its place.
async fn forked(world: &World) -> (Replica, EventStream) {
    let (first, second) = (world.replica("acme"), world.replica("acme"));
    let players = ["ann", "bob", "cy"].map(Player::human);
    first.seat("game", long_game().with_seats(3), &players).await;
    let promote = world.database.standby().await;
    let mut stream = first.watch("game", 5).await.unwrap();
    first.roll("game", "ann").await.unwrap();
    next_event(&mut stream).await.unwrap();
    promote();
    assert_eq!(second.command("game", Command::Leave("bob".into())).await.unwrap(), 6);
    (first, stream)
}

#[tokio::test(start_paused = true)]
async fn a_copy_of_a_lost_history_takes_no_roll_though_its_sequence_is_the_stores() {
    let world = World::new();
    let (first, _) = forked(&world).await;
    assert!(matches!(first.roll("game", "bob").await, Err(Error::Refused(_))));
    assert_eq!(first.roll("game", "ann").await.unwrap(), 7);
}

#[tokio::test(start_paused = true)]
async fn a_copy_of_a_lost_history_is_not_carried_on_with_the_stores_later_events() {
    let world = World::new();
    let (first, _) = forked(&world).await;
    let second = world.replica("acme");
    second.roll("game", "ann").await.unwrap();
    assert_eq!(first.get("game").await.unwrap(), second.get("game").await.unwrap());
}

#[tokio::test(start_paused = true)]
async fn only_a_stream_that_has_shown_a_lost_event_ends() {
    let world = World::new();
    let (first, mut ahead) = forked(&world).await;
    let mut behind = first.watch("game", 5).await.unwrap();
    first.roll("game", "ann").await.unwrap();

    assert!(matches!(ahead.next().await, Err(Error::HistoryLost)));
    let event = next_event(&mut behind).await.unwrap();
    assert!(matches!(event.kind, Some(proto::event::Kind::PlayerLeft(_))), "{event:?}");
    assert_eq!(next_event(&mut behind).await.unwrap().sequence, 7);
}

#[tokio::test(start_paused = true)]
async fn a_copy_with_a_lost_revocation_does_not_write_over_the_stores() {
    let world = World::new();
    let (first, second) = (world.replica("acme"), world.replica("acme"));
    first.start("game", long_game()).await;
    let promote = world.database.standby().await;
    first.issue_token(first.address("game"), &"ann".into()).await.unwrap();
    promote();
    let token = second.issue_token(second.address("game"), &"bob".into()).await.unwrap();

    first.roll("game", "ann").await.unwrap();
    let bobs = Address { token: Some(&token), ..second.address("game") };
    assert_eq!(second.open(bobs, Freshness::Current).await.unwrap().game.sequence(), 5);
}

#[tokio::test(start_paused = true)]
async fn the_token_of_a_lost_join_does_not_fit_whoever_joins_at_its_sequence() {
    let world = World::new();
    let (first, second) = (world.replica("acme"), world.replica("acme"));
    first.seat("game", long_game(), &[]).await;
    let promote = world.database.standby().await;
    let join = async |replica: &Replica, player: &str| {
        let joined_at = replica.command("game", Command::Join(Player::human(player))).await;
        let held = replica.open(replica.address("game"), Freshness::Current).await.unwrap();
        Token::for_seat(&held.row, &player.into(), joined_at.unwrap() as u32, 0)
    };
    let lost = join(&first, "ann").await;
    promote();
    let kept = join(&second, "bob").await;

    assert_eq!(lost.seat(), kept.seat());
    second.check_token(&kept).await.unwrap();
    assert!(matches!(second.check_token(&lost).await, Err(Error::BadCredentials(_))));
}

#[tokio::test(start_paused = true)]
async fn a_stream_tells_a_deleted_game_from_a_lost_one() {
    let world = World::new();
    let (first, second) = (world.replica("acme"), world.replica("acme"));
    first.start("game", long_game()).await;
    let mut stream = first.watch("game", 0).await.unwrap();
    second.command("game", Command::Cancel).await.unwrap();
    second.delete(second.address("game")).await.unwrap();
    assert!(matches!(stream.next().await, Err(Error::GameNotFound(_))));
}

#[tokio::test(start_paused = true)]
async fn a_game_of_a_later_format_is_refused_and_left_as_it_is() {
    let world = World::new();
    let replica = world.replica("acme");
    replica.start("game", with_turn_timeout(1, proto::TurnTimeout::Roll)).await;
    // As a later release would store it, with a write that the copy in memory lacks.
    world.database.sql("UPDATE games SET format = 99, token_version = 1").await;

    let _clock = replica.run_clock();
    tokio::time::sleep(Duration::from_secs(5)).await;
    assert!(matches!(replica.roll("game", "ann").await, Err(Error::LaterRelease)));
    assert!(matches!(replica.get("game").await, Err(Error::LaterRelease)));
    assert!(matches!(replica.delete(replica.address("game")).await, Err(Error::LaterRelease)));
    assert_eq!(world.database.count("events").await, 4);
}
