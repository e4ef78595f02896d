use std::fs;

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};
use vt100::{Color, Screen};

use super::{
    pty::Pty,
    running::{BOB_WINS, run, snakeladder},
};

/// Ann and Bob on 80 by 24, ready for the first roll.
fn play(folder: &TempDir, flags: &str) -> Pty {
    let mut pty = Pty::start(snakeladder(folder.path(), &format!("play Ann Bob {flags}")), 80, 24);
    pty.wait_for("q quit");
    pty
}

#[track_caller]
fn assert_saved(folder: &TempDir) {
    assert!(fs::read_to_string(folder.path().join("g.json")).unwrap().contains("gameStarted"));
}

fn cells(screen: &Screen) -> impl Iterator<Item = &vt100::Cell> {
    let (rows, columns) = screen.size();
    (0..rows).flat_map(move |row| (0..columns).filter_map(move |column| screen.cell(row, column)))
}

fn has_colour(screen: &Screen) -> bool {
    cells(screen).any(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
}

#[test]
fn the_classic_board_fits_80_by_24() {
    let mut pty = play(&tempdir().unwrap(), "--seed s");
    pty.wait_for("51%");
    let contents = pty.screen().contents();
    let numbers: Vec<_> = contents.split(|glyph: char| !glyph.is_ascii_digit()).collect();
    for square in 1..=100 {
        assert!(numbers.contains(&square.to_string().as_str()), "no {square} in\n{contents}");
    }
    assert_eq!((contents.matches('▲').count(), contents.matches('▼').count()), (9, 10));
    assert!(contents.lines().nth(23).unwrap().starts_with("Ann to roll"), "{contents}");
    assert!(has_colour(pty.screen()));
}

#[test]
fn enter_rolls_and_u_takes_it_back() {
    let mut pty = play(&tempdir().unwrap(), "--script 4");
    pty.press("\r");
    for shown in ["Ann rolls 4: moves to 4. Ann climbs a ladder to 14.", "14 A ", "Bob to roll"] {
        pty.wait_for(shown);
    }
    pty.press("u");
    pty.wait_for("Ann to roll");
    assert!(!pty.screen().contents().contains("14 A "));
}

#[test]
fn the_end_stays_in_the_scrollback() {
    let mut pty = play(&tempdir().unwrap(), &format!("--script {BOB_WINS}"));
    pty.press(&"\r".repeat(14));
    assert_eq!(pty.finish(), Some(0));
    let contents = pty.screen().contents();
    assert!(contents.contains("100 B") && contents.contains("Bob wins!"), "{contents}");
}

#[test]
fn keys_typed_ahead_keep_their_order() {
    let folder = tempdir().unwrap();
    let mut pty = play(&folder, "--script 2,3");
    pty.press("\r\rusq");
    assert_eq!(pty.finish(), Some(0));
    let resumed = run(folder.path(), "play --resume snakeladder-1.json", "");
    assert_eq!(resumed.story()[4..6], ["Bob rolls 3: moves to 3.", "Bob's roll is taken back."]);
}

#[test]
fn no_color_leaves_pieces_that_stand_out() {
    let folder = tempdir().unwrap();
    let mut command = snakeladder(folder.path(), "play Ann Bob --script 3");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command, 80, 24);
    pty.wait_for("q quit");
    pty.press("\r");
    pty.wait_for("Bob to roll");
    assert!(!has_colour(pty.screen()));
    let pieces = cells(pty.screen()).filter(|cell| cell.inverse() && cell.contents() == "A");
    assert_eq!(pieces.count(), 2, "one on the board, and one beside the name");
}

#[test]
fn every_way_out_restores_the_terminal_and_saves() {
    type Leave = fn(&mut Pty);
    let ways: [(Leave, i32); 5] = [
        (|pty| pty.press("q"), 0),
        (|pty| pty.press("\u{3}"), 130),
        (|pty| pty.signal(Signal::INT), 130),
        (|pty| pty.signal(Signal::TERM), 143),
        (|pty| pty.signal(Signal::HUP), 129),
    ];
    for (leave, code) in ways {
        let folder = tempdir().unwrap();
        let mut pty = play(&folder, "--save g.json");
        assert!(pty.screen().alternate_screen());
        leave(&mut pty);
        assert_eq!(pty.finish(), Some(code));
        assert_saved(&folder);
    }
}

#[tokio::test]
async fn a_terminal_that_goes_without_a_signal_ends_the_game_and_saves() {
    let folder = tempdir().unwrap();
    let mut pty = play(&folder, "--save g.json");
    pty.wait_for("51%");
    assert_eq!(pty.hang_up().await, Some(129));
    assert_saved(&folder);
}

#[test]
fn no_number_of_hang_ups_cuts_the_save_short() {
    let folder = tempdir().unwrap();
    assert_eq!(play(&folder, "--save g.json").signal_until_it_ends(Signal::HUP), Some(129));
    assert_saved(&folder);
}

#[test]
fn ctrl_z_lends_the_terminal_back() {
    let mut pty = play(&tempdir().unwrap(), "--script 3");
    pty.press("\u{1a}");
    pty.wait_until(|screen| !screen.alternate_screen());
    pty.wait_for_stop();
    pty.assert_restored();
    pty.signal(Signal::CONT);
    pty.wait_for("Ann to roll");
    pty.press("\r");
    pty.wait_for("Ann rolls 3");
}

#[test]
fn a_large_board_follows_the_piece_and_scrolls() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("b.json"),
        r#"{"squares": 10000, "jumps": [{"fromSquare": 3, "toSquare": 5050}]}"#,
    )
    .unwrap();
    let mut pty = play(&folder, "--board b.json --script 3");
    pty.wait_for("▲5050");
    pty.press("\r");
    pty.wait_for("5050A");
    assert!(!pty.screen().contents().contains("5650"));
    pty.press("\u{1b}[A");
    pty.wait_for("5650");
}

#[test]
fn neither_a_bot_nor_a_resize_takes_your_piece_out_of_sight() {
    let folder = tempdir().unwrap();
    let arguments = "play Ann --script 2,1 --bot-delay 0s";
    let mut pty = Pty::start(snakeladder(folder.path(), arguments), 80, 24);
    pty.wait_for("Ann to roll");
    pty.resize(44, 10);
    pty.wait_for("←↑↓→");
    pty.press("\r");
    pty.wait_for("bot-1 rolls 1");
    assert!(pty.screen().contents().contains("2 A "), "{}", pty.screen().contents());

    pty.resize(80, 24);
    pty.wait_for("38 B ");
    pty.resize(44, 10);
    pty.wait_for("←↑↓→");
    assert!(pty.screen().contents().contains("2 A "), "{}", pty.screen().contents());
}

#[test]
fn any_size_is_survived_and_a_larger_one_is_used() {
    let mut pty = play(&tempdir().unwrap(), "--script 3");
    pty.resize(50, 12);
    pty.wait_for("scroll");
    pty.resize(9, 2);
    pty.press("\r");
    pty.wait_for("Bob to");
    pty.resize(140, 50);
    pty.wait_until(|screen| screen.contents_between(36, 0, 36, 1) == "1");
    pty.press("qq");
    assert_eq!(pty.finish(), Some(0));
}

#[test]
fn a_key_that_comes_with_a_resize_is_not_held_back() {
    let mut pty = play(&tempdir().unwrap(), "--script 3");
    for (key, shown) in [("\r", "Bob to roll"), ("u", "Ann to roll")].repeat(10) {
        // As when a window's corner is dragged.
        (80..130).for_each(|width| pty.resize(width, 24));
        pty.press(key);
        pty.wait_for(shown);
    }
}

#[test]
fn a_key_at_the_end_of_a_long_paste_is_not_held_back() {
    let mut pty = play(&tempdir().unwrap(), "--script 3");
    // Stopped, so that it finds more waiting than one read takes.
    pty.signal(Signal::STOP);
    pty.wait_for_stop();
    pty.press(&format!("{}\r", "x".repeat(3000)));
    pty.signal(Signal::CONT);
    pty.wait_for("Bob to roll");
}

#[test]
fn a_long_name_stays_in_its_place() {
    let name = format!("\u{202e}{}", "蛇".repeat(40));
    let mut pty = play(&tempdir().unwrap(), &name);
    pty.wait_for("%");
    let contents = pty.screen().contents();
    assert!(contents.contains(r"\u{202e}") && !contents.contains('\u{202e}'), "{contents}");
    assert!(contents.starts_with("100") && contents.contains('…'), "{contents}");
}

#[test]
fn q_asks_before_it_drops_moves_that_are_not_saved() {
    let folder = tempdir().unwrap();
    let mut pty = play(&folder, "--script 2,3");
    pty.press("\rq");
    pty.wait_for("This game is not saved.");
    pty.press("n\r");
    pty.wait_for("Bob rolls 3");
    pty.press("q");
    pty.wait_for("save and quit");
    pty.press("s");
    assert_eq!(pty.finish(), Some(0));
    let resumed = run(folder.path(), "play --resume snakeladder-1.json", "");
    assert_eq!(resumed.story()[4], "Bob rolls 3: moves to 3.");
}

#[test]
fn the_die_is_drawn_and_the_percentages_are_labelled() {
    let mut pty = play(&tempdir().unwrap(), "--script 5");
    pty.wait_for("chance of winning");
    pty.press("\r");
    pty.wait_for("│   ●   │");
    assert_eq!(pty.screen().contents().matches('●').count(), 5);
}

#[test]
fn notes_and_challenges_are_marked_on_their_squares() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("b.csv"), "square,to,note,question\n4,14,Up,\n7,,,Why\n")
        .unwrap();
    let mut pty = play(&folder, "--board b.csv");
    pty.wait_for("!▲14");
    assert_eq!(pty.screen().contents().matches('?').count(), 1);
}
