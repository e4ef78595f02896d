//! Plays a game of Ann against Bob, and carries on if the server is restarted.
//!
//! Start `snakeladder serve`, and then `cargo run --example play`.

use std::{env, error::Error, time::Duration};

use snakeladder::proto::{
    CreateGameRequest, Event, Player, RollDiceRequest, StreamEventsRequest, event::Kind,
    game_service_client::GameServiceClient,
};
use tokio::time::sleep;
use tonic::{
    Code, Status,
    transport::{Channel, Endpoint},
};

type Games = GameServiceClient<Channel>;

/// Between rolls, so that there is time to watch.
const PAUSE: Duration = Duration::from_millis(50);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let server = env::var("SNAKELADDER_SERVER").unwrap_or_else(|_| "127.0.0.1:50051".to_owned());
    let endpoint = Endpoint::from_shared(format!("http://{server}"))?
        .timeout(Duration::from_secs(10))
        .http2_keep_alive_interval(Duration::from_secs(30));
    let mut games = Games::new(endpoint.connect_lazy());

    let create = CreateGameRequest::default()
        .with_players(["ann", "bob"].map(|id| Player::default().with_player_id(id)))
        .with_request_id(format!("{:x}", rand::random::<u128>()));
    let created = retry("CreateGame", async || games.create_game(create.clone()).await).await?;
    let uid = created.into_inner().game.unwrap_or_default().uid;
    println!("game {uid}");

    // A stream that breaks is opened again after the last event that was dealt with.
    let mut follow = StreamEventsRequest::default().with_game_id(&uid);
    let play = retry("StreamEvents", async || {
        let mut stream = games.stream_events(follow.clone()).await?.into_inner();
        while let Some(reply) = stream.message().await? {
            let Some(event) = reply.event else { continue };
            take_turn(&mut games, &uid, &event).await?;
            (follow.after_sequence, follow.after_time) = (event.sequence, event.time);
        }
        Ok(())
    });
    Ok(play.await?)
}

/// Tells of an event, and rolls for whoever is next.
async fn take_turn(games: &mut Games, uid: &str, event: &Event) -> Result<(), Status> {
    let next = match &event.kind {
        Some(Kind::GameStarted(started)) => &started.turn_order[0],
        Some(Kind::DiceRolled(roll)) => {
            let (number, player) = (roll.roll_number, &roll.player_id);
            println!(
                "roll {number}: {player} throws {:?} and is on {}",
                roll.faces, roll.to_square
            );
            &roll.next_player_id
        }
        Some(Kind::GameFinished(finished)) => {
            println!("winner: {}", finished.result.clone().unwrap_or_default().winner_id);
            ""
        }
        _ => "",
    };
    if !next.is_empty() {
        sleep(PAUSE).await;
        // One id for each turn, so a roll whose reply was lost is not made twice.
        let roll = RollDiceRequest::default()
            .with_game_id(uid)
            .with_player_id(next)
            .with_request_id(format!("after-{}", event.sequence));
        retry("RollDice", async || games.roll_dice(roll.clone()).await).await?;
    }
    Ok(())
}

/// Calls until the service gives an answer or a refusal.
async fn retry<T>(
    name: &str,
    mut call: impl AsyncFnMut() -> Result<T, Status>,
) -> Result<T, Status> {
    loop {
        match call().await {
            Err(status) if may_pass(&status) => {
                eprintln!("{name}: {}; trying again", status.code())
            }
            outcome => return outcome,
        }
        sleep(BETWEEN_TRIES).await;
    }
}

/// tonic gives a broken connection one of several codes, but always with its cause.
fn may_pass(status: &Status) -> bool {
    use Code::{Cancelled, DeadlineExceeded, ResourceExhausted, Unavailable};
    matches!(status.code(), Unavailable | DeadlineExceeded | Cancelled | ResourceExhausted)
        || status.source().is_some()
}
