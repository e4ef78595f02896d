//! Searches everything that a service gives and keeps.

use std::{fs, process::Command};

use snakeladder::proto::*;

use super::{results, standings};
use crate::common::*;

pub async fn assert_no_trace(service: &Service, traces: &[&str]) {
    let places =
        [("a reply", replies(&service.caller()).await), ("the store", stored(&service.setup))];
    for (place, text) in places {
        for trace in traces {
            // A dump spells bytes in hex.
            let found = text.contains(trace) || text.contains(&hex::encode(trace));
            assert!(!found, "{trace} is in {place}");
        }
    }
}

pub async fn replies(caller: &Caller) -> String {
    let all = ListGamesRequest::default().with_page_size(1000);
    let games = caller.games().list_games(all).await.unwrap().into_inner().games;
    let mut text = format!("{games:?} {:?} {:?}", results(caller).await, standings(caller).await);
    for Game { uid, .. } in &games {
        let (game, record) = (caller.get(uid).await.unwrap(), caller.export(uid).await.unwrap());
        text += &format!("{game:?} {record:?} {:?}", caller.events(uid).await);
    }
    let mut read = ReadFeedRequest::default().with_page_size(1000);
    loop {
        let page = caller.feeds().read_feed(read.clone()).await.unwrap().into_inner();
        text += &format!("{:?}", page.entries);
        if page.caught_up {
            return text;
        }
        read.cursor = page.cursor;
    }
}

pub fn stored(setup: &Setup) -> String {
    let bytes = if setup.store.starts_with("postgres") {
        Command::new("pg_dump").arg(&setup.store).output().unwrap().stdout
    } else {
        ["", "-wal", "-shm"].map(|end| fs::read(setup.store.clone() + end).unwrap()).concat()
    };
    let text = String::from_utf8_lossy(&bytes).into_owned();
    assert!(text.contains("former_players"), "this is not the store");
    text
}
