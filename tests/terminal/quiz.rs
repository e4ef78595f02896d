//! A deck's questions, at one keyboard and on a server.

use std::{fs, path::Path};

use snakeladder::proto::*;

use super::{
    pty::Pty,
    running::{Running, run, snakeladder},
};
use crate::common::{Service, players, scripted, seconds};

fn typed() -> Question {
    Question::default()
        .with_text("The capital of Peru?")
        .with_answers(["Lima".to_owned()])
        .with_explanation("It is on the coast.\u{202e}")
}

fn with_choices(text: &str) -> Question {
    let choices = ["54", "56", "64"].map(String::from);
    Question::default().with_text(text).with_choices(choices).with_answers(["56".to_owned()])
}

/// Creates the game `g`, and gives its seat tokens.
async fn create(
    service: &Service,
    settings: GameSettings,
    questions: Vec<Question>,
) -> [String; 2] {
    let deck = Deck::default().with_questions(questions).with_keep_choice_order(true);
    let request = CreateGameRequest::default().with_game_id("g").with_settings(settings);
    let request = request.with_players(players(&["Ann", "Bob"])).with_deck(deck);
    let made = service.caller().games().create_game(request).await.unwrap().into_inner();
    ["Ann", "Bob"].map(|name| made.seat_tokens[name].clone())
}

fn lines_with<'a>(text: &'a str, words: &[&str]) -> Vec<&'a str> {
    text.lines().filter(|line| words.iter().any(|word| line.contains(word))).collect()
}

#[tokio::test]
async fn answers_are_typed_and_marked_and_the_marks_are_printed() {
    let service = Service::start().await;
    let questions = vec![typed().with_square(2), with_choices("7 × 8?").with_square(3)];
    create(&service, scripted(30, &[2, 3, 3]), questions).await;
    let (folder, server) = (service.setup.path(""), service.address);
    // An empty line is no answer, `q` is one, and `d` is no choice.
    let input = "\n\nq\n\nd\nb\n\n56\n";
    let ended = run(&folder, &format!("play Ann Bob --join g --server {server}"), input);
    let expected = [
        "For Ann: The capital of Peru?",
        "For Ann: The capital of Peru?",
        "Not right. The answer is: Lima",
        r"It is on the coast.\u{202e}",
        "For Bob: 7 × 8?",
        "  B) 56",
        "For Bob: 7 × 8?",
        "  B) 56",
        "Right!",
        "For Ann: 7 × 8?",
        "  B) 56",
        "Right!",
    ];
    assert_eq!(lines_with(&ended.out, &["For ", "ight", "coast", "B)"]), expected, "{ended:#?}");
    assert!(ended.err.contains("Type a letter from A to C."), "{ended:#?}");

    let marks = |flags: &str| run(&folder, &format!("marks g --server {server}{flags}"), "").out;
    let (by_player, by_answer) = (marks(""), marks(" --table answers"));
    assert_eq!((by_player.lines().count(), by_answer.lines().count()), (3, 4));
    assert!(by_answer.contains(",q,") && marks(" --table questions").contains("Lima"));
    assert_eq!(marks(" -o marks.csv"), "");
    let saved = fs::read_to_string(folder.join("marks.csv")).unwrap();
    assert!(saved.lines().eq(by_player.lines()) && saved.contains("\r\nAnn,2,1,50%"), "{saved}");
}

#[tokio::test]
async fn a_pupil_answers_with_a_seat_token_waits_out_the_pause_and_saves_no_answers() {
    let service = Service::start().await;
    let clock = Clock::default().with_pause_after_failure(seconds(1.0));
    let rules = Rules::default().with_free_play(true);
    let settings = scripted(30, &[2]).with_rules(rules).with_clock(clock);
    let [token, _] = create(&service, settings, vec![typed()]).await;
    let (folder, server) = (service.setup.path(""), service.address);
    let export = |flags: &str| run(&folder, &format!("export g --server {server}{flags}"), "").out;
    assert!(!export(" --without-answers").contains("Lima"));
    fs::write(folder.join("g.json"), export("")).unwrap();

    let arguments =
        format!("play Ann --join g --auto --save g.json --server {server} --key {token}");
    let ended = run(&folder, &arguments, "Quito\n lima \n/q\n");
    let expected = ["Not right. The answer is: Lima", "Right!"];
    assert_eq!(lines_with(&ended.out, &["ight"]), expected, "{ended:#?}");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert!(!read("g.json").contains("Lima") && read("g.1.json").contains("Lima"));
}

#[tokio::test]
async fn the_referee_still_judges_a_note_that_has_no_answer() {
    let service = Service::start().await;
    let note = Note::default().with_square(2).with_text("Sing!").with_challenge(true);
    let board = Board::default().with_squares(30).with_notes([note]);
    create(&service, scripted(30, &[2]).with_board(board), vec![typed()]).await;
    let arguments = format!("play Ann --join g --referee --server {}", service.address);
    let mut running = Running::start(snakeladder(&service.setup.path(""), &arguments));
    running.send("\ny\n");
    running.wait_for("Ann passes the challenge.");
}

#[test]
fn a_deck_from_a_file_is_saved_in_the_middle_of_a_question_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("deck.csv"), "Question,Answer\nThe capital of Peru?,Lima\n").unwrap();
    let arguments = "play Ann Bob --deck deck.csv --script 2 --save g.json";
    let first = run(folder, arguments, "\nLima\n\n/q\n");
    assert!(first.err.ends_with("Ann got 1 of 1 question right.\n"), "{first:#?}");

    fs::remove_file(folder.join("deck.csv")).unwrap();
    let second = run(folder, "play --resume g.json", "Lima\n\nCusco\n");
    let expected = ["Ann got 1 of 2 questions right.", "Bob got 1 of 1 question right."];
    assert_eq!(lines_with(&second.err, &[" got "]), expected, "{second:#?}");
    run(folder, "play --deck deck.csv", "").assert_refused("deck.csv");
}

#[test]
fn a_board_with_answers_brings_its_deck() {
    let folder = tempfile::tempdir().unwrap();
    let board = "From,To,Question,Answer\n3,18,7 × 8?,56\n25,4,,\n";
    fs::write(folder.path().join("board.csv"), board).unwrap();
    let ended =
        run(folder.path(), "play Ann Bob --board board.csv --squares 30 --script 3", "\n56\n");
    assert!(ended.out.contains("Ann climbs a ladder to 18.\nRight!"), "{ended:#?}");
}

fn on_screen(service: &Service, width: u16, height: u16) -> Pty {
    let arguments = format!("play Ann Bob --join g --server {}", service.address);
    let mut pty = Pty::start(snakeladder(Path::new("."), &arguments), width, height);
    pty.wait_for("Ann to roll");
    pty.press("\r");
    pty
}

#[tokio::test]
async fn on_the_screen_letters_go_into_the_answer_and_the_verdict_stays() {
    let service = Service::start().await;
    create(&service, scripted(100, &[2]), vec![typed()]).await;
    let mut pty = on_screen(&service, 80, 24);
    pty.wait_for("For Ann: The capital of Peru?");
    pty.press("\rquitos\x7f");
    pty.wait_for("> quito_");
    pty.press("\r");
    for shown in ["Bob to roll", "Not right. The answer is: Lima", "It is on the coast."] {
        pty.wait_for(shown);
    }
    pty.press("\r");
    pty.wait_for("For Bob:");
    assert!(!pty.screen().contents().contains("Lima"));
    pty.press("/q\r");
    assert_eq!(pty.finish(), Some(0));
}

#[tokio::test]
async fn a_question_that_is_taller_than_the_screen_scrolls() {
    let service = Service::start().await;
    let question = with_choices(&format!("First {}last?", "word ".repeat(190)));
    create(&service, scripted(100, &[2]), vec![question]).await;
    let mut pty = on_screen(&service, 60, 12);
    pty.wait_for("For Ann: First word");
    pty.press(&"\x1b[B".repeat(30));
    pty.wait_for("C) 64");
    pty.press("b\r");
    pty.wait_for("Right!");
}
