//! Deadlines and bots.

use std::time::SystemTime;

use futures_util::future::join_all;
use snakeladder::proto::{event::Kind, *};

use crate::{common::*, playing::kinds};

fn turns_of(timeout: f64, action: TurnTimeout) -> GameSettings {
    let clock = Clock::default().with_turn_timeout(seconds(timeout)).with_on_turn_timeout(action);
    scripted(100, &[1]).with_clock(clock)
}

fn time(event: &Event) -> SystemTime {
    event.time.unwrap().try_into().unwrap()
}

fn seconds_between(earlier: &Event, later: &Event) -> f64 {
    time(later).duration_since(time(earlier)).unwrap().as_secs_f64()
}

fn rolls(events: &[Event]) -> Vec<(&str, bool)> {
    let rolls = events.iter().filter_map(|event| match &event.kind {
        Some(Kind::DiceRolled(roll)) => Some((roll.player_id.as_str(), roll.automatic)),
        _ => None,
    });
    rolls.collect()
}

#[tokio::test]
async fn a_turns_timeout_rolls_skips_or_removes_and_is_never_early() {
    let service = Service::start().await;
    let caller = service.caller();
    let three_rolls = Rules::default().with_max_rolls(3);
    let cases = [
        (TurnTimeout::Roll, vec!["rolled", "rolled", "rolled", "finished"]),
        (TurnTimeout::Skip, vec!["skipped", "skipped", "skipped", "skipped", "left", "finished"]),
        (TurnTimeout::Remove, vec!["left", "finished"]),
    ];
    join_all(cases.map(async |(action, expected)| {
        let settings = turns_of(0.1, action).with_rules(three_rolls.clone());
        let game = caller.create("", settings, &["ann", "bob"]).await;
        let events = caller.watch(&game.uid, 3).await.unwrap().rest().await;
        assert_eq!(kinds(&events[1..]), expected);
        let timed = &events[..events.len() - 1];
        assert!(timed.windows(2).all(|pair| seconds_between(&pair[0], &pair[1]) >= 0.1));
    }))
    .await;
}

#[tokio::test]
async fn a_lobbys_timeout_cancels_starts_or_fills_it_with_bots() {
    let service = Service::start().await;
    let caller = service.caller();
    let cases = [
        (LobbyTimeout::Cancel, GameState::Finished, vec!["ann", "bot-1"]),
        (LobbyTimeout::Start, GameState::Running, vec!["ann", "bot-1"]),
        (LobbyTimeout::FillWithBots, GameState::Running, vec!["ann", "bot-1", "bot-2", "bot-3"]),
    ];
    join_all(cases.map(async |(action, state, seated)| {
        let clock = Clock::default().with_lobby_timeout(seconds(0.1)).with_on_lobby_timeout(action);
        let settings = GameSettings::default().with_seats(4).with_clock(clock);
        let uid = caller.create("", settings, &["ann", "bot-1"]).await.uid;
        caller.watch(&uid, 3).await.unwrap().next().await.unwrap();
        let game = caller.get(&uid).await.unwrap();
        let ids: Vec<_> =
            game.players.iter().map(|seat| &seat.player.as_ref().unwrap().player_id).collect();
        assert_eq!((game.state(), game.deadline), (state, None));
        assert_eq!(ids, seated);
    }))
    .await;
}

#[tokio::test]
async fn a_roll_that_races_its_own_timeout_is_played_once() {
    let service = Service::start().await;
    let caller = service.caller();
    join_all((0..40).map(async |number| {
        let settings =
            turns_of(0.2, TurnTimeout::Roll).with_rules(Rules::default().with_max_rolls(2));
        let game = caller.create("", settings, &["ann", "bob"]).await;
        // From a little before the deadline to a little after it.
        let deadline = SystemTime::try_from(game.deadline.unwrap()).unwrap();
        let moment = deadline + std::time::Duration::from_millis(number)
            - std::time::Duration::from_millis(20);
        tokio::time::sleep(moment.duration_since(SystemTime::now()).unwrap_or_default()).await;
        let own = caller.roll(&game.uid, "ann").await;

        let events = caller.watch(&game.uid, 4).await.unwrap().rest().await;
        assert_eq!(rolls(&events), [("ann", own.is_err()), ("bob", true)]);
        assert!(seconds_between(&events[0], &events[1]) >= 0.2);
    }))
    .await;
}

#[tokio::test]
async fn after_an_undo_the_old_deadline_does_nothing_and_the_bot_rolls_once() {
    let service = Service::start().await;
    let caller = service.caller();
    // The undo must come before the bot's roll. If it does not, the next game's bot waits longer.
    let mut delay = 0.1;
    let (settings, game) = loop {
        let settings = scripted(100, &[1])
            .with_rules(Rules::default().with_allow_undo(true))
            .with_clock(Clock::default().with_bot_delay(seconds(delay)));
        let uid = caller.create("", settings.clone(), &["ann", "bot"]).await.uid;
        let rolled = caller.roll(&uid, "ann").await.unwrap().sequence;
        let undone = caller.games().undo_roll(UndoRollRequest::default().with_game_id(uid)).await;
        let game = undone.unwrap().into_inner().game.unwrap();
        if game.sequence == rolled + 1 {
            break (settings, game);
        }
        delay *= 2.0;
    };
    assert_eq!((game.current_player_id.as_str(), game.deadline), ("ann", None));
    let mut watcher = caller.watch(&game.uid, game.sequence).await.unwrap();

    // Deadlines fire in order, so the old one has passed once a later one has fired.
    let outlast = async |name| {
        caller.create(name, settings.clone(), &["bot", "ann"]).await;
        caller.watch(name, 4).await.unwrap().next().await.unwrap();
    };
    outlast("later").await;
    assert_eq!(caller.get(&game.uid).await.unwrap().sequence, game.sequence);

    caller.roll(&game.uid, "ann").await.unwrap();
    let events = [watcher.next().await.unwrap().unwrap(), watcher.next().await.unwrap().unwrap()];
    assert_eq!(rolls(&events), [("ann", false), ("bot", true)]);
    assert!(seconds_between(&events[0], &events[1]) >= delay);
    outlast("later still").await;
    assert_eq!(caller.get(&game.uid).await.unwrap().sequence, game.sequence + 2);
}

#[tokio::test]
async fn deadlines_fire_with_nobody_watching_and_the_games_out_of_memory() {
    let service = Service::with(&["--cache-games", "0"]).await;
    let caller = service.caller();
    // More than the clock takes at once.
    let settings = turns_of(0.1, TurnTimeout::Remove);
    join_all((0..600).map(|_| caller.create("", settings.clone(), &["ann", "bob"]))).await;
    // A list neither loads a game nor acts on its deadline.
    let list = async |state: GameState, size: i32| {
        let request = ListGamesRequest::default().with_state(state).with_page_size(size);
        caller.games().list_games(request).await.unwrap().into_inner().games
    };
    let fired = async || list(GameState::Running, 1).await.is_empty().then_some(());
    eventually("all have fired", fired).await;
    let finished = list(GameState::Finished, 1000).await.into_iter();
    assert_eq!(Vec::from_iter(finished.map(|game| game.result.unwrap().winner_id)), ["bob"; 600]);
}

#[tokio::test]
async fn after_a_crash_an_overdue_deadline_fires_once_and_the_next_runs_from_then() {
    let setup = Setup::new();
    let service = setup.start().await;
    service.caller().create("game", turns_of(0.3, TurnTimeout::Roll), &["ann", "bob"]).await;
    drop(service);
    // The outage, which is as long as several turns.
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    let restarted = SystemTime::now();

    let service = setup.start().await;
    let mut watcher = service.caller().watch("game", 4).await.unwrap();
    let mut since = Vec::new();
    while since.len() < 2 {
        since.extend(watcher.next().await.unwrap().filter(|event| time(event) > restarted));
    }
    assert_eq!(kinds(&since), ["rolled", "rolled"]);
    assert!(seconds_between(&since[0], &since[1]) >= 0.3);
}
