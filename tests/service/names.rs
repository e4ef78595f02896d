//! Which names a game lets in, and which piece each player has.

use std::collections::BTreeSet;

use snakeladder::proto::{ErrorReason::*, *};
use tonic::Status;

use crate::{common::*, hosting::*};

async fn join_as(caller: &Caller, id: &str, name: &str) -> Result<String, Status> {
    let request =
        JoinGameRequest::default().with_game_id("g").with_request_id(format!("{id:_>32}"));
    let request = request.with_player(player(id).with_display_name(name));
    let players = caller.games().join_game(request).await?.into_inner().game.unwrap().players;
    let mut players = players.into_iter().flat_map(|state| state.player);
    Ok(players.find(|player| player.player_id == id).unwrap().display_name)
}

#[tokio::test]
async fn a_name_that_looks_like_another_is_refused_until_its_owner_leaves() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", race().with_names(Names::Unique), &[]).await;
    start(&caller, "g").await;
    join_as(&caller, "first", "Ann Lee").await.unwrap();
    for name in ["ann  lee", "Ann\u{200b}Lee"] {
        assert_eq!(reason(&join_as(&caller, "second", name).await), NameTaken);
    }
    assert_eq!(
        faulty_fields(&join_as(&caller, "second", "\u{3164}").await),
        ["player.display_name"]
    );
    caller.leave("g", "first").await.unwrap();
    join_as(&caller, "second", "Ann Lee").await.unwrap();
    import(&caller, caller.export("g").await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn those_who_are_invited_get_names_that_they_did_not_choose_and_no_two_the_same() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", race().with_names(Names::Generated).with_seats(100), &[]).await;
    let invited = caller.with_key(&invite(&caller, "g").await.0);
    let mut names = BTreeSet::new();
    for number in 0..60 {
        let name = join_as(&invited, &number.to_string(), "Rude").await.unwrap();
        assert!(!name.contains("Rude") && names.insert(name.clone()), "{name}");
        assert_eq!(join_as(&invited, &number.to_string(), "Rude").await.unwrap(), name);
    }
    assert_eq!(join_as(&caller, "teacher", "Ms Okafor").await.unwrap(), "Ms Okafor");
}

#[tokio::test]
async fn a_piece_stays_with_its_player_and_a_free_one_is_given_again() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", race(), &["ann", "bob", "cat"]).await;
    caller.leave("g", "ann").await.unwrap();
    let game = caller.join("g", "dan").await.unwrap().game.unwrap();
    assert_eq!(Vec::from_iter(game.players.iter().map(|state| state.piece)), [2, 3, 1]);
    assert_eq!(caller.export("g").await.unwrap().format_version, 2);
}
