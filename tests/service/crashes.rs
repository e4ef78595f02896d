//! SIGKILL under load.

use std::cell::Cell;

use futures_util::future::join_all;
use snakeladder::proto::{event::Kind, *};
use tokio::sync::Notify;
use tonic::Status;

use crate::{common::*, playing::kinds};

/// All that one table was told, by replies and by its stream.
#[derive(Default)]
struct Told {
    games: Vec<String>,
    rolls: Vec<(String, RollDiceResponse)>,
    events: Vec<(String, Event)>,
}

/// Plays short games, so that many calls write several events, until the service is gone.
async fn play(caller: Caller, told: &mut Told, answered: impl Fn()) -> Result<(), Status> {
    loop {
        let settings = GameSettings::default().with_board(Board::default().with_squares(8));
        let create = CreateGameRequest::default().with_settings(settings);
        let create = create.with_players(players(&["ann", "bob"]));
        let uid = caller.games().create_game(create).await?.into_inner().game.unwrap().uid;
        told.games.push(uid.clone());
        let mut watcher = caller.watch(&uid, 4).await?;
        for player in ["ann", "bob"].into_iter().cycle() {
            let (roll, event) = tokio::join!(caller.roll(&uid, player), watcher.next());
            told.events.extend(event.ok().flatten().map(|event| (uid.clone(), event)));
            told.rolls.push((uid.clone(), roll.clone()?));
            answered();
            if roll?.result.is_some() {
                break;
            }
        }
    }
}

#[tokio::test]
async fn nothing_that_was_answered_or_shown_is_lost_and_no_call_is_half_written() {
    let setup = Setup::new();
    let mut tables: Vec<_> = (0..16).map(|_| Told::default()).collect();
    for round in 0..8 {
        let service = setup.start().await;
        let (count, enough) = (Cell::new(0), Notify::new());
        let answered = || {
            if count.replace(count.get() + 1) == 40 + round * 17 {
                enough.notify_one();
            }
        };
        let caller = service.caller();
        let load = join_all(tables.iter_mut().map(|told| play(caller.clone(), told, answered)));
        tokio::join!(load, async {
            enough.notified().await;
            drop(service);
        });
    }

    let service = setup.start().await;
    let caller = service.caller();
    let listed = caller.games().list_games(ListGamesRequest::default().with_page_size(1000)).await;
    let mut stored = std::collections::HashMap::new();
    for game in listed.unwrap().into_inner().games {
        let events = caller.events(&game.uid).await;
        assert_eq!(kinds(&events[..4]), ["created", "joined", "joined", "started"]);
        let is_won = game.players.iter().any(|player| player.square == 8);
        assert_eq!(kinds(&events).last() == Some(&"finished"), is_won);
        stored.insert(game.uid, events);
    }
    assert!(tables.iter().map(|told| told.rolls.len()).sum::<usize>() > 700);
    for told in tables {
        assert!(told.games.iter().all(|uid| stored.contains_key(uid)));
        for (uid, event) in told.events {
            assert_eq!(stored[&uid][event.sequence as usize - 1], event);
        }
        for (uid, reply) in told.rolls {
            let place = reply.sequence as usize - 1 - usize::from(reply.result.is_some());
            assert_eq!(stored[&uid][place].kind, reply.roll.map(Kind::DiceRolled));
        }
    }
}
