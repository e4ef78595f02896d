//! What the service says in the pseudo-language, where a plain letter shows English that no message
//! holds. So that nothing else has one, the players and the notes are in Russian.

use snakeladder::proto::{render_board_request::Subject, *};
use tonic::Request;

use crate::common::{Caller, Service, player, scripted, seconds};

const PSEUDO: &str = "en-XA";

fn in_language<M>(message: M, accepted: &str) -> Request<M> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("accept-language", accepted.parse().unwrap());
    request
}

/// A single letter is a piece's mark, or the `v` of a snake.
#[track_caller]
fn assert_no_english<'a>(texts: impl IntoIterator<Item = &'a String>) {
    let texts = Vec::from_iter(texts);
    assert!(texts.iter().any(|text| text.contains('é')), "{texts:?}");
    let is_english = |text: &&String| {
        text.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
    };
    assert_eq!(Vec::from_iter(texts.into_iter().filter(is_english)), [""; 0]);
}

fn words_in(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let words =
        document.descendants().filter(|it| it.has_tag_name("text") || it.has_tag_name("title"));
    words.filter_map(|node| node.text().map(str::to_owned)).collect()
}

fn board() -> Board {
    let jump = |from, to| Jump::default().with_from_square(from).with_to_square(to);
    let special =
        |square, kind: SpecialKind| Special::default().with_square(square).with_kind(kind);
    let note = |square| Note::default().with_square(square).with_text("слово ".repeat(20));
    Board::default()
        .with_squares(20)
        .with_jumps([jump(3, 9), jump(9, 12).with_until_turn(4), jump(14, 1), jump(17, 6)])
        .with_specials([
            special(5, SpecialKind::Shield),
            special(7, SpecialKind::Booster),
            special(11, SpecialKind::MissTurn),
        ])
        .with_notes([note(2), note(4).with_challenge(true), note(17).with_challenge(true)])
}

/// Between them, they have every kind of rule.
fn all_settings() -> [GameSettings; 3] {
    let (hour, dice) = (seconds(3600.0), Dice::default().with_seed("1"));
    let settings =
        GameSettings::default().with_board(board()).with_language(PSEUDO).with_dice(dice.clone());
    let harsh = Rules::default()
        .with_entry_rolls([1, 2, 6])
        .with_roll_again(RollAgain::OnMax)
        .with_forfeit_after(2)
        .with_max_rolls_per_turn(3)
        .with_capture(true)
        .with_chain_jumps(true)
        .with_play_for_places(true);
    let race = Rules::default().with_free_play(true).with_finish(Finish::Bounce).with_max_rolls(40);
    let short =
        Rules::default().with_challenges(Challenges::Jumps).with_start_square(1).with_max_rolls(30);
    let end = std::time::SystemTime::now() + std::time::Duration::from_hours(2);
    [
        settings.clone().with_rules(harsh).with_clock(Clock::default().with_turn_timeout(hour)),
        settings
            .clone()
            .with_board(board().with_specials([]))
            .with_rules(race)
            .with_clock(Clock::default().with_end_time(end)),
        settings
            .with_rules(short)
            .with_random_order(true)
            .with_clock(Clock::default().with_duration(hour))
            .with_dice(dice.with_count(2).with_sides(3).with_weights([1, 1, 2])),
    ]
}

/// Gives the number of its events.
async fn play(caller: &Caller, id: &str, settings: GameSettings) -> i32 {
    let players =
        [player("аня").with_display_name("Аня"), player("боря").with_display_name("Боря")];
    let request = CreateGameRequest::default().with_game_id(id).with_settings(settings);
    caller.games().create_game(request.with_players(players)).await.unwrap();
    loop {
        let game = caller.get(id).await.unwrap();
        if game.state() == GameState::Finished {
            return game.sequence;
        }
        let challenged = game.players.iter().find(|state| state.challenged);
        if let Some(Player { player_id, .. }) = challenged.and_then(|it| it.player.clone()) {
            let verdict =
                ResolveChallengeRequest::default().with_game_id(id).with_player_id(player_id);
            caller
                .games()
                .resolve_challenge(verdict.with_passed(game.sequence % 3 > 0))
                .await
                .unwrap();
        } else {
            let in_free_play = ["аня", "боря"][game.sequence as usize % 2];
            let next = Some(&*game.current_player_id).filter(|it| !it.is_empty());
            caller.roll(id, next.unwrap_or(in_free_play)).await.unwrap();
        }
    }
}

#[tokio::test]
async fn no_english_is_left_in_a_games_sentences_rules_and_pictures() {
    let service = Service::start().await;
    let caller = service.caller();
    for (id, settings) in ["a", "b", "c"].into_iter().zip(all_settings()) {
        let events = play(&caller, id, settings).await;
        let request = GetGameRequest::default().with_game_id(id).with_with_instructions(true);
        assert_no_english(
            &caller.games().get_game(request).await.unwrap().into_inner().instructions,
        );

        let request = ExportGameRequest::default().with_game_id(id).with_with_text(true);
        assert_no_english(&caller.games().export_game(request).await.unwrap().into_inner().texts);

        let game = RenderBoardRequest::default().with_subject(Subject::GameId(id.into()));
        let draw =
            async |request| caller.boards().render_board(request).await.unwrap().into_inner();
        for sequence in 1..=events {
            let request = game.clone().with_sequence(sequence);
            assert_no_english(&draw(request.clone()).await.lines);
            assert_no_english(&words_in(&draw(request.with_format(RenderFormat::Svg)).await.svg));
        }
    }
}

#[tokio::test]
async fn no_english_is_left_on_paper() {
    let service = Service::start().await;
    let question =
        |answer: &str| Question::default().with_text("Что?").with_answers([answer.to_owned()]);
    let choice = question("да").with_choices(["да".to_owned(), "нет".to_owned()]);
    let mut questions = vec![choice; 12];
    questions.push(question("3").with_tolerance(0.5).with_square(8));
    let page = Page::default().with_deck(Deck::default().with_questions(questions));
    let request =
        RenderBoardRequest::default().with_subject(Subject::Board(board())).with_page(page);
    let reply = service.caller().boards().render_board(in_language(request, PSEUDO)).await;
    let RenderBoardResponse { svg, cards, answer_key, .. } = reply.unwrap().into_inner();
    for sheet in [vec![svg], cards, answer_key].concat() {
        assert_no_english(&words_in(&sheet));
    }
}

#[tokio::test]
async fn no_english_is_left_in_the_marks_and_no_picture_has_the_games_deck() {
    let service = Service::start().await;
    let caller = service.caller();
    let question = Question::default().with_text("Столица?").with_answers(["Москва".to_owned()]);
    let request = CreateGameRequest::default()
        .with_game_id("g")
        .with_settings(scripted(20, &[1]).with_language(PSEUDO))
        .with_deck(Deck::default().with_questions([question]))
        .with_players([player("аня"), player("боря")]);
    caller.games().create_game(request).await.unwrap();
    for (roll, (id, answer)) in (1..).zip([("аня", "Москва"), ("боря", "Омск")]) {
        caller.roll("g", id).await.unwrap();
        let request = AnswerQuestionRequest::default().with_game_id("g").with_player_id(id);
        caller
            .games()
            .answer_question(request.with_roll_number(roll).with_answer(answer))
            .await
            .unwrap();
    }
    for table in (1..).map_while(|number| MarksTable::try_from(number).ok()) {
        let request = ExportMarksRequest::default().with_game_id("g").with_table(table);
        assert_no_english([&caller.games().export_marks(request).await.unwrap().into_inner().csv]);
    }

    let request = RenderBoardRequest::default().with_subject(Subject::GameId("g".into()));
    let sheet = caller.boards().render_board(request.with_page(Page::default())).await.unwrap();
    let sheet = format!("{:?}", sheet.into_inner());
    assert!(!sheet.contains("Столица") && !sheet.contains("Москва"));
}

#[tokio::test]
async fn a_call_overrides_the_games_language_only_with_one_that_the_service_has() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", GameSettings::default().with_language(PSEUDO), &["ann", "bob"]).await;
    let cases =
        [("en-GB", true), ("tlh, en;q=0.5", true), ("tlh", false), ("en;q=0", false), ("*", false)];
    for (accepted, is_english) in cases {
        let request = RenderBoardRequest::default().with_subject(Subject::GameId("g".into()));
        let reply = caller.boards().render_board(in_language(request, accepted)).await.unwrap();
        assert_eq!(reply.into_inner().lines[2].contains("FINISH"), is_english, "{accepted}");
    }
}
