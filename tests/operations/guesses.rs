//! What a person types in place of a key: the guests' pass, and join codes.

use snakeladder::proto::{ErrorReason as Reason, *};
use tonic::Status;

use crate::{
    common::*,
    support::{client::Client, *},
};

const PASS: &str = "ladders go up";

async fn create(client: &Client) -> Result<CreateGameResponse, Status> {
    client.call("CreateGame", &CreateGameRequest::default()).await
}

#[tokio::test]
async fn a_pass_makes_a_guest_and_reaches_no_game() {
    for setup in [with_keys(&["--allow-guests"]), Setup::new()] {
        let mut command = setup.command();
        command.env("SNAKELADDER_GUEST_PASS", PASS).env("SNAKELADDER_LOG", "trace");
        let service = setup.launch(command).await;
        service.until_ready(true).await;
        let stranger = Client::json(service.address);
        for client in [stranger.clone(), stranger.with_key("ladders go UP"), stranger.with_key("")]
        {
            assert_eq!(reason(&create(&client).await), Reason::BadCredentials);
        }
        let made = create(&stranger.with_key(PASS)).await.unwrap();
        let (game, member) = (made.game.unwrap(), service.caller().with_key(PASS));
        assert_eq!(reason(&member.get(&game.uid).await), Reason::BadCredentials);
        let listed = member.games().list_games(ListGamesRequest::default()).await;
        assert_eq!(reason(&listed), Reason::BadCredentials);
        assert_eq!(member.with_key(&made.host_token).get(&game.uid).await.unwrap(), game);
        service.logged("ListGames").await;
        assert!(!service.log().contains("ladders go"));
    }
}

#[test]
fn a_pass_that_cannot_work_is_refused_without_being_quoted() {
    for (pass, cause) in [
        ("", "8 to 256"),
        ("  seven77  ", "8 to 256"),
        ("contraseña", "ASCII"),
        ("st_patricks", "cannot begin"),
    ] {
        let refusal = refusal_to_start(Setup::on_sqlite().flags(&["--guest-pass", pass]).command());
        assert!(refusal.contains(cause), "{refusal}");
        assert!(pass.is_empty() || !refusal.contains(pass.trim()), "{refusal}");
    }
    let open = Setup::on_sqlite().flags(&["--guest-pass", PASS, "--allow-anonymous"]);
    assert!(refusal_to_start(open.command()).contains("cannot go with --allow-anonymous"));
}
