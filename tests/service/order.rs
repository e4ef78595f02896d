//! A turn order that is drawn from the dice's secret.

use std::collections::BTreeSet;

use snakeladder::proto::*;

use crate::{common::*, hosting::*};

const JOINED: &[&str] = &["ann", "bob", "cat", "dan"];

fn shuffled() -> GameSettings {
    GameSettings::default().with_board(Board::default().with_squares(12)).with_random_order(true)
}

#[tokio::test]
async fn anyone_may_go_first_and_each_keeps_their_piece_and_their_token() {
    let service = Service::start().await;
    let (caller, mut firsts) = (service.caller(), BTreeSet::new());
    for seed in 0..24 {
        let settings = shuffled().with_dice(Dice::default().with_seed(seed.to_string()));
        let request =
            CreateGameRequest::default().with_settings(settings).with_players(players(JOINED));
        let created = caller.games().create_game(request).await.unwrap().into_inner();
        let game = created.game.unwrap();
        for (id, state) in ids(&game).into_iter().zip(&game.players) {
            assert_eq!(JOINED[state.piece as usize - 1], id);
            caller.with_key(&created.seat_tokens[id]).roll(&game.uid, id).await.unwrap();
        }
        firsts.insert(game.current_player_id);
    }
    assert_eq!(firsts.len(), JOINED.len());
}

#[tokio::test]
async fn the_order_of_the_manuals_example_is_drawn() {
    let service = Service::start().await;
    let settings = shuffled().with_dice(Dice::default().with_seed("demo"));
    assert_eq!(
        ids(&service.caller().create("g", settings, JOINED).await),
        ["dan", "bob", "ann", "cat"]
    );
}

#[tokio::test]
async fn verify_checks_the_order_even_after_an_erasure() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", shuffled(), JOINED).await;
    caller.play_out("g").await;
    assert_eq!(verify(&service, "g", |saved| saved), 0);
    erase(&caller, "bob").await;
    // The order follows from the recorded mix, which itself cannot be checked.
    assert_eq!(verify(&service, "g", |saved| saved), 3);

    // With no roll, only the check of the order itself can give a change away.
    caller.create("unplayed", shuffled(), JOINED).await;
    caller.cancel("unplayed").await.unwrap();
    let reverse = |saved: String| {
        let mut record: serde_json::Value = serde_json::from_str(&saved).unwrap();
        let started = record["events"][5].as_object_mut().unwrap().values_mut();
        let order = started
            .filter_map(|it| it.as_object_mut()?.values_mut().find_map(|it| it.as_array_mut()));
        order.for_each(|order| order.reverse());
        record.to_string()
    };
    let verdicts =
        [verify(&service, "unplayed", |saved| saved), verify(&service, "unplayed", reverse)];
    assert_eq!(verdicts, [0, 1]);
}
