//! What a person types in place of a key: the guests' pass, and join codes.

use futures_util::future::join_all;
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic::Status;

use crate::{
    common::*,
    support::{client::Client, *},
};

const PASS: &str = "ladders go up";
const WRONG_CODE: &str = "KXF7-M4TD";

/// A caller whose calls a proxy says are from this address.
fn from(service: &Service, address: &str) -> Client {
    Client::json(service.address).with_header("x-forwarded-for", address)
}

async fn create(client: &Client) -> Result<CreateGameResponse, Status> {
    client.call("CreateGame", &CreateGameRequest::default()).await
}

async fn redeem(client: &Client, code: &str) -> Result<RedeemJoinCodeResponse, Status> {
    client.call("RedeemJoinCode", &RedeemJoinCodeRequest::default().with_join_code(code)).await
}

async fn join_code(host: &Client, uid: &str) -> String {
    let request = IssueGameTokenRequest::default().with_game_id(uid).with_access(Access::Join);
    let issued =
        host.call::<IssueGameTokenResponse>("IssueGameToken", &request.with_with_code(true)).await;
    issued.unwrap().join_code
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

#[tokio::test]
async fn a_join_code_needs_no_credential_on_any_server() {
    for (setup, creator) in [
        (Setup::new(), None),
        (with_keys(&[]), Some(ACME)),
        (Setup::new().flags(&["--allow-guests"]), None),
        (Setup::new().flags(&["--guest-pass", PASS]), Some(PASS)),
    ] {
        let service = setup.start().await;
        let stranger = Client::json(service.address);
        let creator = creator.map_or(stranger.clone(), |secret| stranger.with_key(secret));
        let CreateGameResponse { game, host_token, .. } = create(&creator).await.unwrap();
        let host = if host_token.is_empty() { creator } else { stranger.with_key(&host_token) };
        let uid = game.unwrap().uid;
        let code = join_code(&host, &uid).await;
        for client in Client::all(service.address).into_iter().chain([stranger.with_key("stale")]) {
            assert_eq!(redeem(&client, &code).await.unwrap().game_id, uid);
            assert_eq!(reason(&redeem(&client, WRONG_CODE).await), Reason::GameNotFound);
        }
    }
}

#[tokio::test]
async fn wrong_codes_and_passes_share_one_limit_that_stops_nobody_else() {
    let service = with_keys(&["--guest-pass", PASS, "--trusted-proxy", "127.0.0.1"]).start().await;
    let (school, guesser) = (from(&service, "192.0.2.1"), from(&service, "192.0.2.2"));
    let made = create(&school.with_key(PASS)).await.unwrap();
    let uid = made.game.unwrap().uid;
    let code = join_code(&school.with_key(&made.host_token), &uid).await;

    // None of these is a wrong try, however often it comes.
    for _ in 0..11 {
        let pupil = async |_| {
            redeem(&school, &code).await.unwrap();
            for client in [school.clone(), school.with_key("gt_old"), school.with_key("sk_old")] {
                assert_eq!(reason(&create(&client).await), Reason::BadCredentials);
            }
            school.with_key(PASS).call::<()>("ListPresets", &()).await.unwrap();
        };
        join_all((0..30).map(pupil)).await;
    }

    let began = std::time::Instant::now();
    let guess = async |number: u32| match number % 2 {
        0 => reason(&redeem(&guesser, WRONG_CODE).await),
        _ => reason(&create(&guesser.with_key("a wrong pass")).await),
    };
    let mut answered = 0;
    for _ in 0..5 {
        let outcomes = join_all((0..80).map(guess)).await;
        answered += outcomes.iter().filter(|reason| **reason != Reason::RateLimited).count() as u64;
    }
    assert!((300..=301 + began.elapsed().as_secs() / 5).contains(&answered), "{answered}");

    // A try comes back now and then, so the right ones are tried until none has.
    eventually("the right code and pass are refused too", async || {
        guess(0).await;
        let (code, pass) = (redeem(&guesser, &code).await, create(&guesser.with_key(PASS)).await);
        let refusals = [code.err()?, pass.err()?].map(|refusal| reason(&Err::<(), _>(refusal)));
        (refusals == [Reason::RateLimited; 2]).then_some(())
    })
    .await;
    let get = GetGameRequest::default().with_game_id(&uid);
    guesser.with_key(&made.host_token).call::<GetGameResponse>("GetGame", &get).await.unwrap();
    create(&guesser.with_key(ACME)).await.unwrap();

    let mistyping_pupil = async |_| {
        for _ in 0..5 {
            assert_eq!(reason(&redeem(&school, WRONG_CODE).await), Reason::GameNotFound);
        }
        redeem(&school, &code).await.unwrap();
    };
    join_all((0..30).map(mistyping_pupil)).await;
}
