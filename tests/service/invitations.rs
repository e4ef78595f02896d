//! Join codes, and what a cancelled link takes with it.

use snakeladder::proto::{ErrorReason::*, *};
use tonic::Status;

use crate::{common::*, hosting::*};

async fn redeem(caller: &Caller, code: &str) -> Result<RedeemJoinCodeResponse, Status> {
    let request = RedeemJoinCodeRequest::default().with_join_code(code);
    Ok(caller.games().redeem_join_code(request).await?.into_inner())
}

#[tokio::test]
async fn a_code_gives_its_invitation_until_that_is_revoked_or_the_game_ends() {
    let service = Service::with(&["--allow-guests"]).await;
    let (_, created) = host(&service.caller(), CreateGameRequest::default()).await;
    let (game, key) = (uid(&created), &created.host_token);
    let (token, code) = invite(&service.caller().with_key(key), game).await;
    assert!(code.len() == 9 && !code.contains(['0', 'O', '1', 'I', 'L']), "{code}");

    let service = service.crash_and_restart().await;
    let (stranger, host) = (service.caller(), service.caller().with_key(key));
    assert_eq!(invite(&host, game).await.1, code);
    let found = redeem(&stranger, &code.to_lowercase().replace('-', " ")).await.unwrap();
    assert_eq!((found.game_id.as_str(), found.token), (game, token));
    assert_eq!(reason(&redeem(&stranger, "2222-2222").await), GameNotFound);
    assert_eq!(faulty_fields(&redeem(&stranger, "").await), ["join_code"]);

    cancel_links(&host, game).await;
    assert_eq!(reason(&redeem(&stranger, &code).await), GameNotFound);
    let (token, next_code) = invite(&host, game).await;
    assert_ne!(next_code, code);
    assert_eq!(redeem(&stranger, &next_code).await.unwrap().token, token);

    host.cancel(game).await.unwrap();
    assert_eq!(reason(&redeem(&stranger, &next_code).await), GameNotFound);
    assert_eq!(invite(&host, game).await.1, "");
}

#[tokio::test]
async fn a_player_who_has_left_reads_the_game_only_until_its_links_are_cancelled() {
    let service = Service::with(&["--allow-guests"]).await;
    let request = CreateGameRequest::default().with_players(players(&["ann", "bob", "cat"]));
    let (host, created) = host(&service.caller(), request.with_settings(race())).await;
    let game = uid(&created);
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|id| host.with_key(&created.seat_tokens[id]));
    start(&host, game).await;

    host.leave(game, "ann").await.unwrap();
    let latest = ann.get(game).await.unwrap().sequence;
    let mut anns = ann.watch(game, latest).await.unwrap();
    cancel_links(&host, game).await;
    assert_eq!(reason(&anns.next().await), BadCredentials);
    assert_eq!(reason(&ann.get(game).await), BadCredentials);

    let mut bobs = bob.watch(game, latest).await.unwrap();
    host.leave(game, "bob").await.unwrap();
    assert_eq!(reason(&bobs.next().await), BadCredentials);
    cat.roll(game, "cat").await.unwrap();
}
