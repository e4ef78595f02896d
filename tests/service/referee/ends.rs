use super::*;

async fn results(caller: &Caller, count: usize) -> Vec<EndedGame> {
    let stream = caller.results().stream_results(StreamResultsRequest::default()).await;
    let (mut stream, mut games) = (stream.unwrap().into_inner(), Vec::new());
    while games.len() < count {
        games.extend(stream.message().await.unwrap().unwrap().game);
    }
    games
}

fn long_ago() -> Clock {
    Clock::default().with_end_time(SystemTime::UNIX_EPOCH + Duration::from_secs(1))
}

#[tokio::test]
async fn a_tie_is_told_in_replies_and_results_and_never_in_an_event() {
    let service = Service::start().await;
    let caller = service.caller();
    let two_rolls = scripted(50, &[4]).with_rules(Rules::default().with_max_rolls(2));
    caller.create("g", two_rolls, &["ann", "bob"]).await;
    caller.roll("g", "ann").await.unwrap();
    let result = caller.roll("g", "bob").await.unwrap().result.unwrap();
    assert_eq!((result.winner_id.as_str(), result.tied), ("ann", true));
    assert_eq!(results(&caller, 1).await[0].result.as_ref(), Some(&result));

    let last = caller.events("g").await.pop().unwrap().kind;
    assert_eq!(
        last,
        Some(Kind::GameFinished(
            snakeladder::proto::GameFinished::default().with_result(result.with_tied(false))
        ))
    );
    assert_travels(&caller, "g", 1).await;
}

#[tokio::test]
async fn a_game_is_stopped_with_its_leader_as_the_winner() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", scripted(50, &[1, 5]), &["ann"]).await;
    assert_eq!(reason(&end(&caller, "g").await), GameNotStarted);
    caller.join("g", "bob").await.unwrap();
    caller.roll("g", "ann").await.unwrap();
    caller.roll("g", "bob").await.unwrap();

    let game = end(&caller, "g").await.unwrap();
    let result = game.result.as_ref().unwrap();
    assert_eq!(
        (result.reason(), &*result.winner_id, result.tied),
        (EndReason::Stopped, "bob", false)
    );
    assert_eq!(end(&caller, "g").await.unwrap(), game);
    assert_travels(&caller, "g", 2).await;
}

#[tokio::test]
async fn the_end_time_ends_a_game_that_nobody_touches_and_cancels_a_lobby() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = GameSettings::default().with_clock(ending_in(Duration::from_secs(1)));
    caller.create("g", settings.clone(), &["ann", "bob"]).await;
    caller.create("lobby", settings, &["ann"]).await;
    for (game_id, reason) in [("g", EndReason::TimeUp), ("lobby", EndReason::Cancelled)] {
        caller.watch(game_id, 0).await.unwrap().rest().await;
        let game = caller.get(game_id).await.unwrap();
        assert_eq!((game.result.unwrap().reason(), game.deadline), (reason, None));
        assert_travels(&caller, game_id, 2).await;
    }
}

#[tokio::test]
async fn an_end_time_may_be_past_but_not_far_ahead() {
    let service = Service::start().await;
    let caller = service.caller();
    let past = GameSettings::default().with_clock(long_ago());
    let game = caller.create("g", past.clone(), &["ann", "bob"]).await;
    assert_eq!(game.result.unwrap().reason(), EndReason::TimeUp);
    let find = FindGameRequest::default().with_settings(past).with_player(player("ann"));
    let found = caller.games().find_game(find).await.unwrap().into_inner().game.unwrap();
    assert_eq!(found.result.unwrap().reason(), EndReason::Cancelled);

    let in_days =
        |days: u64| GameSettings::default().with_clock(ending_in(Duration::from_hours(24 * days)));
    let game = try_create(&caller, in_days(365), &[]).await.unwrap();
    assert_eq!(game.deadline, game.settings.unwrap().clock.unwrap().end_time);
    let refusal = try_create(&caller, in_days(367), &[]).await;
    assert_eq!(faulty_fields(&refusal), ["settings.clock.end_time"]);
}

#[tokio::test]
async fn a_copy_whose_end_time_has_passed_takes_no_roll() {
    let service = Service::start().await;
    let caller = service.caller();
    caller
        .create("g", scripted(50, &[1]).with_clock(ending_in(PATIENCE * 60)), &["ann", "bob"])
        .await;
    caller.roll("g", "ann").await.unwrap();
    let mut record = caller.export("g").await.unwrap();
    let Some(Kind::GameCreated(created)) = &mut record.events[0].kind else { panic!() };
    created.settings.as_mut().unwrap().clock = Some(long_ago());

    let uid = import(&caller, record).await.unwrap().uid;
    assert_eq!(reason(&caller.roll(&uid, "bob").await), GameFinished);
    assert_eq!(caller.get(&uid).await.unwrap().result.unwrap().reason(), EndReason::TimeUp);
}

#[tokio::test]
async fn a_win_counts_only_with_enough_rolls_of_the_winners_own() {
    let service = Service::start().await;
    let caller = service.caller();
    let ranked = GameSettings::default().with_leaderboard("weekly").with_min_own_rolls(1);
    caller.create("left", ranked.clone(), &["ann", "bob"]).await;
    caller.leave("left", "bob").await.unwrap();

    let idle = ranked.clone().with_clock(Clock::default().with_turn_timeout(seconds(0.1)));
    caller
        .create("idle", idle.with_rules(Rules::default().with_max_rolls(2)), &["ann", "bob"])
        .await;
    caller.watch("idle", 0).await.unwrap().rest().await;

    caller.create("played", ranked, &["ann", "bob"]).await;
    caller.roll("played", "ann").await.unwrap();
    caller.leave("played", "bob").await.unwrap();
    let counted: Vec<_> = results(&caller, 3).await.into_iter().map(|it| it.leaderboard).collect();
    assert_eq!(counted, ["", "", "weekly"]);
}

#[tokio::test]
async fn giving_up_a_search_leaves_a_lobby_but_not_a_game() {
    let service = Service::start().await;
    let caller = service.caller();
    let give_up = async |seat_token: String| {
        let leave = LeaveGameRequest::default().with_game_id("g").with_player_id("ann");
        caller.with_key(&seat_token).games().leave_game(leave.with_only_while_waiting(true)).await
    };
    caller.create("g", GameSettings::default(), &[]).await;
    let token = caller.join("g", "ann").await.unwrap().seat_token;
    assert_eq!(give_up(token).await.unwrap().into_inner().game.unwrap().players, []);

    let token = caller.join("g", "ann").await.unwrap().seat_token;
    caller.join("g", "bob").await.unwrap();
    assert_eq!(reason(&give_up(token).await), GameStarted);
    assert_eq!(caller.get("g").await.unwrap().state(), GameState::Running);
}
