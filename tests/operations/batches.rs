//! A batch gives no right and no room that its commands would not have alone.

use snakeladder::proto::{batch_command::Command, *};

use crate::{common::*, support::*};

async fn reasons(caller: &Caller, commands: Vec<Command>) -> Vec<Option<ErrorReason>> {
    caller.batch(commands).await.unwrap().iter().map(failure_reason).collect()
}

#[tokio::test]
async fn a_host_batches_within_its_game_and_no_other_token_batches() {
    let service = with_keys(&[]).start().await;
    let [acme, globex] = acme_and_globex(&service);
    let seats = seat(&acme, "game", endless(), &["ann", "bob"]).await;
    let other = acme.create("other", endless(), &["ann", "bob"]).await.uid;
    let host = acme.with_key(&game_token(&acme, "game", Access::Host).await.unwrap());

    let create = Command::CreateGame(Box::default());
    let commands = vec![create, roll_command("other", "ann"), roll_command("game", "ann")];
    let refused = Some(ErrorReason::NotAllowed);
    assert_eq!(reasons(&host, commands).await, [refused, refused, None]);
    let thousand = (0..1000).map(|number| roll_command("game", ["bob", "ann"][number % 2]));
    assert_eq!(reasons(&host, thousand.collect()).await, [None; 1000]);

    let theirs = vec![roll_command("other", "ann"), roll_command(&other, "ann")];
    assert_eq!(reasons(&globex, theirs).await, [Some(ErrorReason::GameNotFound); 2]);
    assert_eq!(acme.get("other").await.unwrap().sequence, 4);
    assert_eq!(reason(&acme.with_key(&seats["ann"]).batch([]).await), ErrorReason::NotAllowed);

    let revoke = RevokeGameTokensRequest::default().with_game_id("game").with_access(Access::Host);
    acme.games().revoke_game_tokens(revoke).await.unwrap();
    let late = host.batch([roll_command("game", "bob")]).await;
    assert_eq!(reason(&late), ErrorReason::BadCredentials);
}

#[tokio::test]
async fn each_command_counts_towards_the_rate() {
    let service = with_keys(&["--rate-limit", "10"]).start().await;
    let [acme, globex] = acme_and_globex(&service);
    let results = acme.batch(vec![Command::CreateGame(Box::default()); 100]).await.unwrap();
    let made = results.iter().filter(|result| failure_reason(result).is_none()).count();
    assert!((10..20).contains(&made), "{made}");
    assert!(results.iter().any(|result| matches!(result, batch_result::Result::Failure(failure)
        if failure.reason() == ErrorReason::RateLimited && failure.retry_delay.is_some())));
    globex.create("game", endless(), &[]).await;
}

#[tokio::test]
async fn each_command_counts_as_a_call_in_flight() {
    let service = with_keys(&["--max-calls", "8"]).start().await;
    let [acme, _] = acme_and_globex(&service);
    acme.create("game", endless().with_seats(1), &["ann"]).await;
    let rolls = (0..20).map(|_| roll_command("game", "ann")).collect();
    let reasons = reasons(&acme, rolls).await;
    assert_eq!(reasons[..7], [None; 7]);
    assert_eq!(reasons[7..], [Some(ErrorReason::Overloaded); 13]);
}
