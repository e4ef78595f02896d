//! Questions, earned rolls and free play, at one keyboard and on a server.

use std::time::{Duration, SystemTime};

use snakeladder::proto::*;

use super::{
    pty::Pty,
    running::{Running, run, snakeladder},
};
use crate::common::{Service, scripted};

/// Every throw is a 3, which lands on a question at the foot of a ladder.
fn quiz(question: &str) -> GameSettings {
    let note = Note::default().with_square(3).with_text(question).with_challenge(true);
    let ladder = Jump::default().with_from_square(3).with_to_square(38);
    let board = Board::default().with_squares(100).with_jumps([ladder]).with_notes([note]);
    scripted(100, &[3]).with_board(board)
}

/// Saves a new game as `g.json`, in the service's folder.
async fn saved(service: &Service, settings: GameSettings) -> std::path::PathBuf {
    service.caller().create("g", settings, &["Ann", "Bob"]).await;
    let folder = service.setup.path("");
    let record = run(&folder, &format!("export g --server {}", service.address), "").out;
    std::fs::write(folder.join("g.json"), record).unwrap();
    folder
}

#[tokio::test]
async fn one_keyboard_is_asked_whether_the_answer_was_right() {
    let service = Service::start().await;
    let folder = saved(&service, quiz("What is\n7 × 8?\u{1b}[2J")).await;
    let ended = run(&folder, "play --resume g.json", "\n\ny\n\nno\n");
    let story = ended.story();
    let expected = [
        r#"Ann rolls 3: moves to 3. Ann finds "What is 7 × 8?\u{1b}[2J". Ann is challenged."#,
        "Ann passes the challenge. Ann climbs a ladder to 38.",
        r#"Bob rolls 3: moves to 3. Bob finds "What is 7 × 8?\u{1b}[2J". Bob is challenged."#,
        "Bob fails the challenge. Bob stays on 3.",
    ];
    assert!(story.windows(4).any(|lines| lines == expected), "{story:#?}");
    assert_eq!(ended.err.matches("Did Ann answer rightly?").count(), 2);
}

#[tokio::test]
async fn the_screen_shows_the_longest_question_in_full() {
    let service = Service::start().await;
    let question = format!("First {}last?", "word ".repeat(97));
    let folder = saved(&service, quiz(&question)).await;
    let mut pty = Pty::start(snakeladder(&folder, "play --resume g.json"), 80, 24);
    pty.wait_for("Ann to roll");
    pty.press("\r");
    for shown in ["For Ann: First word", "last?", "Did Ann answer rightly?", "y yes  n no"] {
        pty.wait_for(shown);
    }
    pty.press("y");
    pty.wait_for("Bob to roll");
    pty.wait_for("climbs a ladder to 38.");
}

#[tokio::test]
async fn a_player_who_joins_waits_for_the_referee_and_the_bell() {
    let service = Service::start().await;
    let caller = service.caller();
    let clock = Clock::default().with_end_time(SystemTime::now() + Duration::from_hours(1));
    let rules = Rules::default().with_free_play(true).with_earned_rolls(true);
    caller.create("g", quiz("Why?").with_rules(rules).with_clock(clock), &[]).await;
    caller.games().start_game(StartGameRequest::default().with_game_id("g")).await.unwrap();
    let start = |arguments: &str| {
        let arguments = format!("{arguments} --server {}", service.address);
        Running::start(snakeladder(&service.setup.path(""), &arguments))
    };
    let (watcher, mut ann) = (start("watch g"), start("play Ann --join g --auto"));
    ann.wait_for("Ann joins.");

    let grant = GrantRollsRequest::default().with_game_id("g").with_player_id("Ann");
    caller.games().grant_rolls(grant).await.unwrap();
    ann.wait_for("is challenged.");
    let verdict = ResolveChallengeRequest::default().with_game_id("g").with_player_id("Ann");
    caller.games().resolve_challenge(verdict).await.unwrap();
    caller.games().end_game(EndGameRequest::default().with_game_id("g")).await.unwrap();

    let [ann, watcher] = [ann, watcher].map(Running::finish);
    assert_eq!(ann.story(), watcher.story());
    for line in ["Ann gets a roll.", "Ann wins: furthest ahead when the game was stopped."] {
        assert!(ann.story().contains(&line), "{ann:#?}");
    }
}

#[test]
fn rolls_are_granted_at_the_keyboard() {
    let ended = run(&std::env::temp_dir(), "play Ann Bob --earned-rolls --script 2", "\n+\n\n");
    assert_eq!(ended.story()[3..], ["Ann gets a roll.", "Ann rolls 2: moves to 2."]);
    assert!(ended.err.ends_with("Bob has no roll in hand; + grants one.\n"), "{ended:#?}");
}

#[test]
fn in_free_play_those_at_one_keyboard_take_turns() {
    let arguments = "play Ann Bob --free-play --max-rolls 4 --script 3,2,2,3 --auto";
    let ended = run(&std::env::temp_dir(), arguments, "");
    let expected = [
        "Ann rolls 3: moves to 3.",
        "Bob rolls 2: moves to 2.",
        "Ann rolls 2: moves to 5.",
        "Bob rolls 3: moves to 5.",
        "Ann wins: level but seated earlier when the rolls ran out.",
    ];
    assert_eq!(ended.story()[3..], expected);
}
