use super::*;

#[tokio::test]
async fn latecomers_join_and_roll_when_they_like_with_dice_that_verify() {
    let service = Service::start().await;
    let caller = service.caller();
    let game =
        caller.create("g", GameSettings::default().with_rules(free()).with_seats(3), &[]).await;
    assert_eq!(game.settings.unwrap().rules.unwrap().max_rolls, 100_000);
    start(&caller, "g").await;
    for id in ["ann", "bob", "cy"] {
        let tablet = caller.with_key(&caller.join("g", id).await.unwrap().seat_token);
        for _ in 0..2 {
            let rolled = tablet.roll("g", id).await.unwrap();
            assert_eq!((rolled.roll.unwrap().next_player_id.as_str(), rolled.result), ("", None));
        }
    }
    assert_eq!(reason(&caller.join("g", "di").await), GameFull);
    assert_eq!(caller.leave("g", "bob").await.unwrap().current_player_id, "");
    assert_travels(&caller, "g", 2).await;
    let tablet = caller.with_key(&caller.join("g", "di").await.unwrap().seat_token);
    tablet.roll("g", "di").await.unwrap();

    let service = service.crash_and_restart().await;
    let caller = service.caller();
    // The copy has Bob still, and the game has given his seat to Di.
    for (id, games) in [("ann", 2), ("bob", 1), ("cy", 2), ("di", 1)] {
        let list = ListGamesRequest::default().with_player_id(id).with_state(GameState::Running);
        assert_eq!(caller.games().list_games(list).await.unwrap().into_inner().games.len(), games);
    }
    caller.roll("g", "cy").await.unwrap();
    end(&caller, "g").await.unwrap();
    assert_travels(&caller, "g", 3).await;
    let erase = ErasePlayerRequest::default().with_player_id("bob");
    while !caller.games().erase_player(erase.clone()).await.unwrap().into_inner().done {}
    assert!(!format!("{:?}", caller.export("g").await.unwrap()).contains("bob"));

    let (server, file) = (service.address.to_string(), service.setup.path("g.json"));
    let export = binary().args(["export", "g", "--server", &server]).output().unwrap();
    std::fs::write(&file, export.stdout).unwrap();
    let verify = binary().arg("verify").arg(file).output().unwrap();
    assert_eq!(verify.status.code(), Some(0), "{verify:?}");
}

#[tokio::test]
async fn a_repeated_roll_has_a_result_only_if_it_ended_the_game() {
    let service = Service::start().await;
    let caller = service.caller();
    let for_places = scripted(6, &[6]).with_rules(free().with_play_for_places(true));
    for (game_id, is_stopped) in [("played", false), ("stopped", true)] {
        caller.create(game_id, for_places.clone(), &["ann", "bob"]).await;
        let first = caller.roll_once(game_id, "bob", "1").await.unwrap();
        assert_eq!((first.sequence, &first.result), (5, &None));
        if is_stopped {
            assert_eq!(
                end(&caller, game_id).await.unwrap().result.unwrap().reason(),
                EndReason::Won
            );
        } else {
            let last = caller.roll_once(game_id, "ann", "1").await.unwrap();
            assert_eq!((last.sequence, &*last.result.as_ref().unwrap().winner_id), (7, "bob"));
            assert_eq!(caller.roll_once(game_id, "ann", "1").await.unwrap(), last);
        }
        assert_eq!(caller.roll_once(game_id, "bob", "1").await.unwrap(), first);
    }
}

#[tokio::test]
async fn a_thousand_players_fit_and_are_all_ranked() {
    let service = Service::start().await;
    let caller = service.caller();
    let ids: Vec<_> = (0..1_000).map(|seat| format!("p{seat}")).collect();
    let ids: Vec<_> = ids.iter().map(String::as_str).collect();
    caller.create("g", GameSettings::default().with_rules(free()), &ids).await;
    caller.roll("g", "p999").await.unwrap();
    let ranking = end(&caller, "g").await.unwrap().result.unwrap().ranking;
    assert_eq!((ranking.len(), ranking[0].as_str()), (1_000, "p999"));
    assert_travels(&caller, "g", 2).await;
}

#[tokio::test]
async fn what_needs_a_turn_order_is_refused() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = GameSettings::default().with_rules(free()).with_seats(3);
    let too_many = try_create(&caller, settings.clone().with_seats(1_001), &[]).await;
    assert_eq!(faulty_fields(&too_many), ["settings.seats"]);
    let with_bot = try_create(&caller, settings.clone(), &["ann", "bot"]).await;
    assert_eq!(faulty_fields(&with_bot), ["players[1].bot"]);
    let find =
        FindGameRequest::default().with_settings(settings.clone()).with_player(player("ann"));
    assert_eq!(faulty_fields(&caller.games().find_game(find).await), ["settings.rules.free_play"]);

    caller.create("g", settings, &["ann"]).await;
    start(&caller, "g").await;
    assert_eq!(faulty_fields(&caller.join("g", "bot").await), ["player.bot"]);
    let skip = SkipTurnRequest::default().with_game_id("g").with_player_id("ann");
    assert_eq!(reason(&caller.games().skip_turn(skip).await), RulesForbid);
    let odds = GetOddsRequest::default().with_game_id("g");
    assert_eq!(reason(&caller.games().get_odds(odds).await), RulesForbid);
}
