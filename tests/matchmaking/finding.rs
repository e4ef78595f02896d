//! Who `FindGame` seats with whom.

use snakeladder::proto::{ErrorReason as Reason, event::Kind, *};

use crate::{calls::*, common::*};

#[tokio::test]
async fn two_strangers_share_a_game_and_a_third_opens_the_next() {
    let service = Service::start().await;
    let caller = service.caller();
    let ann = caller.find(search("ann")).await;
    assert_eq!((ann.game.state(), seated(&ann.game)), (GameState::Waiting, vec!["ann"]));
    let bob = caller.find(search("bob")).await;
    assert_eq!((bob.game.state(), seated(&bob.game)), (GameState::Running, vec!["ann", "bob"]));
    assert_eq!(seated(&caller.find(search("cat")).await.game), ["cat"]);

    let (uid, anns, bobs) =
        (&ann.game.uid, caller.with_key(&ann.token), caller.with_key(&bob.token));
    assert_eq!(reason(&bobs.roll(uid, "ann").await), Reason::NotAllowed);
    anns.roll(uid, "ann").await.unwrap();
    bobs.roll(uid, "bob").await.unwrap();
}

#[tokio::test]
async fn another_pool_tenant_or_setting_is_another_lobby() {
    let (_service, [red, blue]) = two_tenants().await;
    red.create("by-hand", red.find(search("ann")).await.game.settings.unwrap(), &["host"]).await;
    assert_eq!(seated(&blue.find(search("bob")).await.game), ["bob"]);
    assert_eq!(seated(&red.find(search("bob").with_pool("europe")).await.game), ["bob"]);

    let plain = GameSettings::default;
    for settings in [
        seats(3),
        ranked("weekly"),
        plain().with_board(Board::default().with_preset("starter")),
        plain().with_rules(Rules::default().with_capture(true)),
        plain().with_dice(Dice::default().with_count(2)),
        plain().with_clock(Clock::default().with_turn_timeout(seconds(31.0))),
        plain().with_manual_start(true),
    ] {
        assert_eq!(seated(&red.find(search("bob").with_settings(settings)).await.game), ["bob"]);
    }
    assert_eq!(seated(&red.find(search("bob")).await.game), ["ann", "bob"]);
    assert_eq!(seated(&red.find(search("cat")).await.game), ["cat"], "not in the host's lobby");
}

#[tokio::test]
async fn settings_match_however_they_are_spelled() {
    let service = Service::start().await;
    let caller = service.caller();
    let brief = seats(3).with_rules(Rules::default().with_entry_rolls([6, 1]));
    let lobby = caller.find(search("ann").with_settings(brief)).await.game;

    let mut spelled_out = lobby.settings.unwrap();
    caller.find(search("bob").with_settings(spelled_out.clone())).await;
    let board = spelled_out.board.as_mut().unwrap();
    board.preset.clear();
    board.jumps.reverse();
    spelled_out.rules = Some(Rules::default().with_entry_rolls([1, 6]));
    let game = caller.find(search("cat").with_settings(spelled_out)).await.game;
    assert_eq!(seated(&game), ["ann", "bob", "cat"]);
}

#[tokio::test]
async fn clocks_run_unless_the_caller_sets_others() {
    let service = Service::start().await;
    let caller = service.caller();
    let timeouts = |game: &Game| {
        let clock = game.settings.as_ref().unwrap().clock.unwrap();
        [clock.lobby_timeout, clock.turn_timeout].map(|timeout| timeout.unwrap().seconds)
    };
    let game = caller.find(search("ann")).await.game;
    assert_eq!(timeouts(&game), [60, 30]);
    assert_eq!(game.deadline.unwrap().seconds - game.create_time.unwrap().seconds, 60);

    let patient = seats(2).with_clock(lobby_clock(600.0, LobbyTimeout::Cancel));
    assert_eq!(timeouts(&caller.find(search("ann").with_settings(patient)).await.game), [600, 30]);
}

#[tokio::test]
async fn a_waiting_player_gets_the_same_seat_again() {
    let service = Service::start().await;
    let caller = service.caller();
    let first = caller.find(search("ann")).await;
    for request_id in ["", "new"] {
        let again = caller.find(search("ann").with_request_id(request_id)).await;
        assert_eq!((&again.game, &again.token), (&first.game, &first.token));
    }

    let replace =
        IssueSeatTokenRequest::default().with_game_id(&first.game.uid).with_player_id("ann");
    let token = caller.games().issue_seat_token(replace).await.unwrap().into_inner().seat_token;
    assert_eq!(caller.find(search("ann")).await.token, token);

    caller.find(search("bob")).await;
    let retry = caller.find(search("ann").with_request_id("new")).await;
    assert_eq!(retry.game.uid, first.game.uid);
    assert_ne!(caller.find(search("ann")).await.game.uid, first.game.uid, "she waits no longer");
}

#[tokio::test]
async fn the_seat_decides_whether_there_is_a_token() {
    let service = Service::start().await;
    let caller = service.caller();
    let as_bot = |id, bot| search(id).with_settings(seats(3)).with_player(player(id).with_bot(bot));
    assert_eq!(caller.find(as_bot("robo", true)).await.token, "");
    assert_eq!(caller.find(as_bot("robo", false)).await.token, "");
    let ann = caller.find(as_bot("ann", false)).await;
    assert_eq!(caller.find(as_bot("ann", true)).await.seat(), ann.seat());
}

#[tokio::test]
async fn a_retry_gets_its_seat_after_the_start_the_end_and_a_crash() {
    let service = Service::start().await;
    let caller = service.caller();
    // Ids are each player's own, so the two may use the same.
    let requests = ["ann", "bob"].map(|id| search(id).with_request_id("1"));
    let firsts = [caller.find(requests[0].clone()).await, caller.find(requests[1].clone()).await];
    let waiting = caller.find(search("cat")).await.game;
    let retry_both = async |caller: &Caller, state| {
        for (request, first) in requests.iter().zip(&firsts) {
            let again = caller.find(request.clone()).await;
            assert_eq!((again.seat(), again.game.state()), (first.seat(), state));
        }
    };
    retry_both(&caller, GameState::Running).await;
    caller.cancel(&firsts[0].game.uid).await.unwrap();
    let service = service.crash_and_restart().await;
    let caller = service.caller();
    retry_both(&caller, GameState::Finished).await;

    let elsewhere = caller.try_find(requests[0].clone().with_pool("europe")).await;
    assert_eq!(reason(&elsewhere), Reason::RequestIdReused);
    assert_eq!(caller.all_games().await.len(), 2);
    assert_eq!(caller.get(&waiting.uid).await.unwrap(), waiting);
    assert_eq!(seated(&caller.find(search("dan")).await.game), ["cat", "dan"]);
}

#[tokio::test]
async fn the_oldest_lobby_with_room_fills_first() {
    let service = Service::start().await;
    let caller = service.caller();
    let find =
        async |id| caller.find(search(id).with_settings(seats(2).with_manual_start(true))).await;
    let (older, bob, newer) = (find("ann").await, find("bob").await, find("cat").await);
    assert_ne!(newer.game.uid, older.game.uid);
    assert_eq!(find("bob").await.seat(), bob.seat(), "he waits in a full lobby");

    caller.leave(&older.game.uid, "bob").await.unwrap();
    assert_eq!(find("cat").await.seat(), newer.seat());
    assert_eq!(seated(&find("dan").await.game), ["ann", "dan"]);
}

#[tokio::test]
async fn a_lobby_is_cancelled_when_its_last_player_leaves() {
    let service = Service::start().await;
    let caller = service.caller();
    let find = async |id| caller.find(search(id).with_settings(seats(3))).await;
    let (ann, _) = (find("ann").await, find("bob").await);
    let uid = &ann.game.uid;
    assert_eq!(caller.leave(uid, "ann").await.unwrap().state(), GameState::Waiting);
    let emptied = caller.leave(uid, "bob").await.unwrap();
    assert_eq!(emptied.result.unwrap().reason(), EndReason::Cancelled);

    assert_eq!(reason(&caller.with_key(&ann.token).get(uid).await), Reason::BadCredentials);
    assert_ne!(find("ann").await.game.uid, *uid);
    assert_eq!(caller.ids_after("").await.unwrap(), [uid.as_str()]);
}

#[tokio::test]
async fn nobody_is_seated_in_a_lobby_that_has_timed_out() {
    let service = Service::start().await;
    let caller = service.caller();
    let hasty = seats(2).with_clock(lobby_clock(0.1, LobbyTimeout::Cancel));
    let lobby = caller.find(search("ann").with_settings(hasty.clone())).await.game;
    caller.watch(&lobby.uid, 0).await.unwrap().rest().await;
    let result = caller.get(&lobby.uid).await.unwrap().result.unwrap();
    assert_eq!(result.reason(), EndReason::Cancelled);
    assert_eq!(seated(&caller.find(search("bob").with_settings(hasty)).await.game), ["bob"]);
}

#[tokio::test]
async fn bots_fill_a_lobby_that_nobody_else_came_to() {
    let service = Service::start().await;
    let caller = service.caller();
    let clock = lobby_clock(0.1, LobbyTimeout::FillWithBots);
    let settings = scripted(4, &[1, 4]).with_seats(3).with_clock(clock);
    let Found { game, token } = caller.find(search("ann").with_settings(settings)).await;

    let device = caller.with_key(&token);
    let mut watcher = device.watch(&game.uid, game.sequence).await.unwrap();
    let order = loop {
        if let Some(Kind::GameStarted(started)) = watcher.next().await.unwrap().unwrap().kind {
            break started.turn_order;
        }
    };
    assert_eq!(order, ["ann", "bot-1", "bot-2"]);
    device.roll(&game.uid, "ann").await.unwrap();
    watcher.rest().await;
    assert_eq!(device.get(&game.uid).await.unwrap().result.unwrap().winner_id, "bot-1");
}
