//! Two tenants share a service and nothing else.

use futures_util::{StreamExt, stream::FuturesUnordered};
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, support::*};

#[tokio::test]
async fn game_ids_request_ids_and_lists_are_each_tenants_own() {
    let service = with_keys(&[]).start().await;
    let callers = acme_and_globex(&service);
    let mut uids = Vec::new();
    for (caller, face) in callers.iter().zip([2, 5]) {
        let request = CreateGameRequest::default()
            .with_game_id("friday")
            .with_request_id("create")
            .with_settings(scripted(30, &[face]))
            .with_players(players(&["ann", "bob"]));
        uids.push(
            caller.games().create_game(request).await.unwrap().into_inner().game.unwrap().uid,
        );
        let roll = caller.roll_once("friday", "ann", "roll").await.unwrap().roll.unwrap();
        assert_eq!(roll.faces, [face]);
    }
    assert_ne!(uids[0], uids[1]);
    for (caller, uid) in callers.iter().zip(uids) {
        for player in ["", "ann"] {
            let request = ListGamesRequest::default().with_player_id(player);
            let games = caller.games().list_games(request).await.unwrap().into_inner().games;
            assert_eq!(Vec::from_iter(games.iter().map(|game| &game.uid)), [&uid]);
        }
    }
}

#[tokio::test]
async fn pools_are_each_tenants_own() {
    let service = with_keys(&[]).start().await;
    let [acme, globex] = acme_and_globex(&service);
    let find = async |caller: &Caller, id| {
        let request = FindGameRequest::default().with_pool("casual").with_player(player(id));
        let found = caller.games().find_game(request.with_request_id("find")).await.unwrap();
        found.into_inner().game.unwrap().uid
    };
    let (first, second) = (find(&acme, "ann").await, find(&globex, "ann").await);
    assert_ne!(first, second);
    assert_eq!(find(&globex, "bob").await, second);
    assert_eq!(find(&acme, "bob").await, first);
}

#[tokio::test]
async fn leaderboards_and_results_are_each_tenants_own() {
    let service = with_keys(&[]).start().await;
    let callers = acme_and_globex(&service);
    let winners = ["ann", "cat"];
    for (caller, winner) in callers.iter().zip(winners) {
        let ranked = GameSettings::default().with_leaderboard("season");
        caller.create("final", ranked, &[winner, "bob"]).await;
        caller.roll("final", winner).await.unwrap();
        caller.leave("final", "bob").await.unwrap();
    }
    let mut cursors = Vec::new();
    for (caller, winner) in callers.iter().zip(winners) {
        let request = GetLeaderboardRequest::default().with_leaderboard("season");
        let entries = caller.results().get_leaderboard(request).await.unwrap().into_inner().entries;
        let entries =
            entries.iter().map(|entry| (entry.player_id.as_str(), entry.wins, entry.games));
        assert_eq!(Vec::from_iter(entries), [(winner, 1, 1), ("bob", 0, 1)]);

        let request = StreamResultsRequest::default().with_heartbeat(seconds(0.1));
        let mut results = caller.results().stream_results(request).await.unwrap().into_inner();
        let first = results.message().await.unwrap().unwrap();
        assert_eq!(first.game.unwrap().result.unwrap().winner_id, winner);
        assert_eq!(
            results.message().await.unwrap().unwrap().game,
            None,
            "only a heartbeat follows"
        );
        cursors.push(first.cursor);
    }
    let borrowed = StreamResultsRequest::default().with_cursor(&cursors[0]);
    assert_eq!(faulty_fields(&callers[1].results().stream_results(borrowed).await), ["cursor"]);
}

#[tokio::test]
async fn a_tenant_whose_analyses_are_queued_to_the_limit_stalls_no_game_and_no_other_tenant() {
    let service = with_keys(&[]).start().await;
    let [acme, globex] = acme_and_globex(&service);
    let heavy = GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_rules(Rules::default().with_capture(true))
        .with_seats(8);
    let analyze = async |caller: &Caller, settings| {
        caller
            .boards()
            .analyze_board(AnalyzeBoardRequest::default().with_settings(settings))
            .await
            .map(drop)
    };
    let mut queue: FuturesUnordered<_> = (0..300).map(|_| analyze(&acme, heavy.clone())).collect();
    let refused = queue.next().await.unwrap();
    assert_eq!(reason(&refused), Reason::Overloaded);
    assert!(refused.unwrap_err().message().contains("256 analyses"));

    analyze(&globex, scripted(10, &[1])).await.unwrap();
    for caller in [&globex, &acme] {
        caller.create("game", scripted(20, &[2]), &["ann", "bob"]).await;
        caller.play_out("game").await;
    }
    let count =
        |code| service.metric(&format!(r#"calls_total{{method="AnalyzeBoard",code="{code}"}}"#));
    assert!(count("OK") + count("FAILED_PRECONDITION") < 128.0, "they did not wait for the queue");
}
