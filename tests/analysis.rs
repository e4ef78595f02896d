//! Analyses, odds and generated boards, through the service and the command.

mod common;

use common::{Caller, Service, binary, faulty_fields, metadata, reason, scripted};
use snakeladder::proto::*;
use tonic::Status;

async fn analyze(caller: &Caller, settings: GameSettings) -> Result<AnalyzeBoardResponse, Status> {
    let request = AnalyzeBoardRequest::default().with_settings(settings);
    Ok(caller.boards().analyze_board(request).await?.into_inner())
}

async fn odds(caller: &Caller, game_id: &str) -> Result<GetOddsResponse, Status> {
    let request = GetOddsRequest::default().with_game_id(game_id);
    Ok(caller.games().get_odds(request).await?.into_inner())
}

async fn generate(
    caller: &Caller,
    request: GenerateBoardRequest,
) -> Result<GenerateBoardResponse, Status> {
    Ok(caller.boards().generate_board(request).await?.into_inner())
}

fn wish(snakes: i32, ladders: i32, turns: f64) -> GenerateBoardRequest {
    let request = GenerateBoardRequest::default().with_target_expected_turns(turns);
    request.with_snakes(snakes).with_ladders(ladders)
}

/// Only `sixes` sixes in a row win here: any other throw lands on a snake to the start.
fn gauntlet(sixes: i32) -> GameSettings {
    let heads = (1..6 * sixes).filter(|square| square % 6 != 0);
    let snakes: Vec<_> = heads.map(|head| Jump::default().with_from_square(head)).collect();
    GameSettings::default().with_board(Board::default().with_squares(6 * sixes).with_jumps(snakes))
}

/// Valid, though every third throw sends the token back to the start.
fn endless() -> GameSettings {
    let rules = Rules::default().with_roll_again(RollAgain::OnMax).with_forfeit_after(3);
    GameSettings::default()
        .with_board(Board::default().with_squares(60))
        .with_rules(rules.with_forfeit(Forfeit::Restart))
        .with_dice(Dice::default().with_weights([0, 0, 0, 0, 0, 1]))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

/// Whether it succeeded, its standard output and its standard error.
fn board_command(arguments: &[&str]) -> (bool, String, String) {
    let output = binary().arg("board").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[tokio::test]
async fn the_plain_game_has_every_figure_exactly() {
    let service = Service::start().await;
    let found = analyze(&service.caller(), GameSettings::default()).await.unwrap();

    assert_eq!((found.method(), found.standard_error), (Method::Exact, 0.0));
    assert_near(found.expected_turns, 39.225_122_308, 1e-8);
    assert_near(found.standard_deviation, 25.225, 1e-3);
    assert_eq!((found.median_turns, found.fewest_rolls), (32, 7));
    assert_eq!(found.finish_probabilities.iter().position(|chance| *chance > 0.0), Some(6));
    assert_eq!((found.expected_landings.len(), found.expected_landings[100]), (101, 1.0));
    assert_near(found.expected_landings.iter().sum(), found.expected_turns, 1e-9);

    assert_eq!((found.seat_method(), found.seat_standard_error), (Method::Exact, 0.0));
    assert_near(found.seat_win_probabilities[0], 0.5079, 5e-5);
    assert_near(found.seat_win_probabilities[1], 0.4921, 5e-5);
    assert_near(found.expected_game_turns, 52.154, 1e-3);
}

#[tokio::test]
async fn a_mean_of_billions_does_not_depend_on_the_probabilities_listed() {
    let service = Service::start().await;
    let found = analyze(&service.caller(), gauntlet(12)).await.unwrap();
    assert_near(found.expected_turns, (6_f64.powi(12) - 1.0) * 1.2, 0.01);
    assert_eq!((found.finish_probabilities.len(), found.median_turns), (10_000, 0));
}

#[tokio::test]
async fn captures_make_the_seats_simulated_and_repeatable() {
    let service = Service::start().await;
    let caller = service.caller();
    // No token here rests anywhere but on the start, so the true odds are those without captures.
    let settings = gauntlet(1).with_rules(Rules::default().with_capture(true));
    let found = analyze(&caller, settings.clone()).await.unwrap();
    assert_eq!((found.method(), found.seat_method()), (Method::Exact, Method::Simulated));
    assert_near(found.seat_standard_error, 0.0016, 1e-4);
    assert_near(found.seat_win_probabilities[0], 6.0 / 11.0, 4.0 * found.seat_standard_error);
    assert_eq!(analyze(&caller, settings.clone()).await.unwrap(), found);

    let alone = analyze(&caller, settings.clone().with_seats(1)).await.unwrap();
    assert_eq!((alone.seat_method(), alone.seat_win_probabilities), (Method::Exact, vec![1.0]));

    caller.create("g", settings, &["ann", "bob"]).await;
    let found = odds(&caller, "g").await.unwrap();
    assert_eq!(found.method(), Method::Simulated);
    assert_near(found.win_probabilities["ann"], 6.0 / 11.0, 4.0 * found.standard_error);
}

#[tokio::test]
async fn a_token_that_may_never_finish_is_too_complex() {
    let service = Service::start().await;
    let caller = service.caller();
    let refusal = analyze(&caller, endless()).await;
    assert_eq!(reason(&refusal), ErrorReason::TooComplex);
    assert!(refusal.unwrap_err().message().contains("a piece may never finish"));

    caller.create("g", endless(), &["ann", "bob"]).await;
    assert_eq!(reason(&odds(&caller, "g").await), ErrorReason::TooComplex);
}

#[tokio::test]
async fn settings_that_no_game_would_take_are_not_analysed() {
    let service = Service::start().await;
    let settings = GameSettings::default().with_dice(Dice::default().with_sides(1)).with_seats(101);
    let refusal = analyze(&service.caller(), settings).await;
    assert_eq!(faulty_fields(&refusal), ["settings.dice.sides", "settings.seats"]);
}

#[tokio::test]
async fn odds_follow_a_game_from_its_lobby_to_its_winner() {
    let service = Service::start().await;
    let caller = service.caller();
    // On so short a track, every turn has one chance in six.
    caller.create("g", scripted(6, &[1, 6]), &["ann"]).await;
    assert_eq!(reason(&odds(&caller, "g").await), ErrorReason::GameNotStarted);

    caller.join("g", "bob").await.unwrap();
    for (mover, other) in [("ann", "bob"), ("bob", "ann")] {
        let found = odds(&caller, "g").await.unwrap();
        assert_eq!(found.sequence, caller.get("g").await.unwrap().sequence);
        assert_eq!((found.method(), found.standard_error), (Method::Exact, 0.0));
        assert_near(found.win_probabilities[mover], 6.0 / 11.0, 1e-12);
        assert_near(found.win_probabilities[other], 5.0 / 11.0, 1e-12);
        caller.roll("g", mover).await.unwrap();
    }
    let found = odds(&caller, "g").await.unwrap().win_probabilities;
    assert_eq!(found, [("ann".into(), 0.0), ("bob".into(), 1.0)].into());
}

#[tokio::test]
async fn a_cancelled_game_gives_nobody_a_chance_and_a_missing_one_is_not_found() {
    let service = Service::start().await;
    let caller = service.caller();
    for (game_id, players) in [("lobby", &["ann"][..]), ("running", &["ann", "bob"])] {
        caller.create(game_id, GameSettings::default(), players).await;
        caller.cancel(game_id).await.unwrap();
        let found = odds(&caller, game_id).await.unwrap().win_probabilities;
        assert_eq!(found, players.iter().map(|id| (id.to_string(), 0.0)).collect());
    }
    assert_eq!(reason(&odds(&caller, "missing").await), ErrorReason::GameNotFound);
}

#[tokio::test]
async fn a_generated_board_is_as_long_as_it_says_and_can_be_played() {
    let service = Service::start().await;
    let caller = service.caller();
    let (rules, dice) = (Rules::default().with_start_square(1), Dice::default().with_count(2));
    let request = wish(7, 5, 22.0).with_rules(rules.clone()).with_dice(dice.clone());
    let found = generate(&caller, request.clone().with_seed("spring")).await.unwrap();
    assert_near(found.expected_turns, 22.0, 0.22);
    assert_eq!(generate(&caller, request.with_seed("spring")).await.unwrap(), found);

    let board = found.board.unwrap();
    let snakes = board.jumps.iter().filter(|jump| jump.to_square < jump.from_square).count();
    assert_eq!((board.squares, board.jumps.len(), snakes), (100, 12, 7));
    let settings = GameSettings::default().with_board(board).with_rules(rules).with_dice(dice);
    let analysed = analyze(&caller, settings.clone()).await.unwrap();
    assert_eq!(analysed.expected_turns, found.expected_turns);
    caller.create("g", settings, &["ann", "bob"]).await;
    assert_eq!(caller.play_out("g").await.reason(), EndReason::Won);
}

/// It has a question on every third square, two specials, and jumps that go round in a circle.
fn unfinished_quiz() -> Board {
    let question =
        |at| Note::default().with_square(3 * at).with_text("7 × 8?").with_challenge(true);
    let special = |at| Special::default().with_square(at).with_kind(SpecialKind::MissTurn);
    let jump = |(from, to)| Jump::default().with_from_square(from).with_to_square(to);
    Board::default()
        .with_squares(30)
        .with_columns(5)
        .with_notes((1..10).map(question).collect::<Vec<_>>())
        .with_specials([8, 20].map(special))
        .with_jumps([(4, 22), (22, 4)].map(jump))
}

#[tokio::test]
async fn generating_keeps_notes_and_specials_and_counts_the_time_that_they_take() {
    let service = Service::start().await;
    let (caller, quiz) = (service.caller(), unfinished_quiz());
    let request = wish(2, 2, 0.0).with_target_minutes(7.0).with_players(4).with_board(quiz.clone());
    let found = generate(&caller, request).await.unwrap();
    let board = found.board.unwrap();
    assert_eq!(board.jumps.len(), 4);
    assert_eq!(board.clone().with_jumps(quiz.jumps.clone()), quiz);

    let analysed = analyze(&caller, GameSettings::default().with_board(board).with_seats(4)).await;
    assert_near(analysed.unwrap().expected_game_turns / 6.0, found.expected_minutes, 1e-9);
    assert_near(found.expected_minutes, 7.0, 0.35);
}

#[test]
fn the_command_sizes_a_board_by_its_minutes_and_keeps_the_questions_of_a_file() {
    let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, "square,to,question\n3,16,\n9,,7 × 8?\n").unwrap();
    let path = file.path().to_str().unwrap();
    let (_, json, errors) = board_command(&["generate", path, "--minutes", "5", "--players", "4"]);
    let board: serde_json::Value = serde_json::from_str(&json).expect(&errors);
    assert_eq!((&board["squares"], board["jumps"].as_array().unwrap().len()), (&30.into(), 6));
    assert_eq!(
        (&board["notes"][0]["square"], &board["notes"][0]["text"]),
        (&9.into(), &"7 × 8?".into())
    );
}

#[tokio::test]
async fn a_wish_that_cannot_be_met_is_refused_with_its_cause() {
    let service = Service::start().await;
    let caller = service.caller();
    let refusal = generate(&caller, wish(0, 0, 10.0)).await;
    assert_eq!(reason(&refusal), ErrorReason::NoBoardFound);
    assert_eq!(metadata(&refusal, "nearest_turns"), "33.33");
    assert!(refusal.unwrap_err().message().contains("the nearest takes 33.33"));

    let target = "target_expected_turns";
    for (request, field) in [
        (wish(-1, 0, 30.0), "snakes"),
        (wish(i32::MAX, 0, 30.0), "snakes"),
        (wish(50, 50, 30.0), "ladders"),
        (wish(0, 0, 30.0).with_squares(10_001), "squares"),
        (wish(0, 0, 30.0).with_squares(-5), "squares"),
        (wish(0, 0, 30.0).with_squares(50).with_choose_squares(true), "squares"),
        (wish(i32::MAX, 0, 30.0).with_choose_squares(true), "snakes"),
        (wish(14, 14, 30.0).with_board(unfinished_quiz()), "ladders"),
        (wish(2, 2, 30.0).with_board(unfinished_quiz()).with_squares(25), "board.notes[8].square"),
        (wish(5, 5, 0.0), target),
        (wish(5, 5, f64::NAN), target),
        (wish(5, 5, f64::INFINITY), target),
        (wish(5, 5, 30.0).with_seed("s".repeat(257)), "seed"),
        (wish(5, 5, 30.0).with_dice(Dice::default().with_count(11)), "dice.count"),
        (
            wish(5, 5, 30.0).with_rules(Rules::default().with_forfeit_after(3)),
            "rules.forfeit_after",
        ),
    ] {
        assert_eq!(faulty_fields(&generate(&caller, request).await), [field]);
    }
}

#[test]
fn the_manual_shows_the_report_that_the_command_prints() {
    let (succeeded, report, errors) = board_command(&["analyze", "classic"]);
    assert_eq!((succeeded, errors.as_str()), (true, ""));
    assert!(include_str!("../docs/analysis.md").contains(&format!("```text\n{report}```")));
}

#[test]
fn the_command_analyses_the_board_that_it_generated() {
    let rules = ["--finish", "bounce", "--roll-again", "on-max"];
    let (_, board, _) = board_command(&[&["generate", "--target", "20"], &rules[..]].concat());
    let file = tempfile::NamedTempFile::with_suffix(".json").unwrap();
    std::fs::write(&file, board).unwrap();

    let analyze = ["analyze", file.path().to_str().unwrap(), "--json", "--seats", "3"];
    let (_, json, _) = board_command(&[&analyze[..], &rules].concat());
    let found: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_near(found["expectedTurns"].as_f64().unwrap(), 20.0, 0.2);
    assert_eq!(found["seatWinProbabilities"].as_array().unwrap().len(), 3);
}

#[test]
fn a_command_that_fails_says_why_and_prints_no_result() {
    for (arguments, cause) in [
        (&["analyze", "classic", "--seats", "101"][..], "seats: must be from 1 to 100"),
        (&["generate", "--turns", "9", "--snakes", "0", "--ladders", "0"], "found no board"),
    ] {
        let (succeeded, output, errors) = board_command(arguments);
        assert_eq!((succeeded, output.as_str()), (false, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[tokio::test]
async fn a_spread_of_turns_is_not_its_mean() {
    let service = Service::start().await;
    let forecast = async |within_turns: i32, groups: &[(i32, f64)]| {
        let mut request = AnalyzeBoardRequest::default().with_within_turns(within_turns);
        request.turn_distribution.extend(groups.iter().copied());
        let reply = service.caller().boards().analyze_board(request).await;
        reply.map(|reply| reply.get_ref().reach_probabilities[&100])
    };
    // Nobody finishes the classic board in five turns, but a tenth of these players get fifty.
    assert_eq!(forecast(5, &[]).await.unwrap(), 0.0);
    let of_fifty = forecast(50, &[]).await.unwrap();
    assert_near(forecast(0, &[(0, 900.0), (50, 100.0)]).await.unwrap(), of_fifty / 10.0, 1e-15);
    assert_eq!(forecast(0, &[(0, 1.0)]).await.unwrap(), 0.0);

    for (within_turns, group) in [
        (5, (5, 1.0)),
        (0, (-1, 1.0)),
        (0, (10_001, 1.0)),
        (0, (5, 0.0)),
        (0, (5, -1.0)),
        (0, (5, f64::NAN)),
        (0, (5, f64::INFINITY)),
    ] {
        assert_eq!(faulty_fields(&forecast(within_turns, &[group]).await), ["turn_distribution"]);
    }

    let (_, report, _) =
        board_command(&["analyze", "classic", "--turn-distribution", "0=4,50=1,0=5"]);
    assert!(
        report.contains("Within 5.00 turns on average, and 50 turns at most (exact)"),
        "{report}"
    );
    assert!(report.contains(&format!("{:.2}%", 10.0 * of_fifty)), "{report}");
}

#[tokio::test]
async fn a_quizs_board_and_its_odds_allow_for_its_questions() {
    let service = Service::start().await;
    let (caller, rules) =
        (service.caller(), Rules::default().with_challenges(Challenges::EverySquare));
    let request = wish(3, 2, 20.0).with_squares(42).with_rules(rules.clone());
    let refusal = generate(&caller, request.clone().with_pass_probability(1.5)).await;
    assert_eq!(faulty_fields(&refusal), ["pass_probability"]);

    let board = generate(&caller, request.with_pass_probability(0.8)).await.unwrap().board.unwrap();
    let settings = GameSettings::default().with_board(board).with_rules(rules);
    let request = AnalyzeBoardRequest::default().with_settings(settings.clone());
    let found = caller.boards().analyze_board(request.with_pass_probability(0.8)).await.unwrap();
    assert_near(found.get_ref().expected_turns, 20.0, 0.2);

    caller.create("quiz", settings, &["ann", "bob"]).await;
    let request = GetOddsRequest::default().with_game_id("quiz").with_pass_probability(0.8);
    let odds = caller.games().get_odds(request).await.unwrap().into_inner();
    assert_near(odds.win_probabilities["ann"], found.get_ref().seat_win_probabilities[0], 1e-9);
}
