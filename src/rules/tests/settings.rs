use super::*;

type Change = fn(&mut Draft);

/// A change to [`track`], the one field that is then at fault, and part of the message.
const REFUSED: &[(Change, &str, &str)] = &[
    (|game| game.board.preset = "modern".into(), "board.preset", "classic or starter"),
    (|game| game.board.preset = "classic".into(), "board.squares", "classic has 100"),
    (|game| game.board.squares = 1, "board.squares", "from 2 to 10000, not 1"),
    (|game| game.board.squares = 10_001, "board.squares", "not 10001"),
    (|game| game.board.columns = 21, "board.columns", "from 1 to 20"),
    (|game| game.board.jumps = jumps(&[(0, 5)]), "board.jumps[0].from_square", "from 1 to 19"),
    (|game| game.board.jumps = jumps(&[(20, 5)]), "board.jumps[0].from_square", "not 20"),
    (|game| game.board.jumps = jumps(&[(0, 0)]), "board.jumps[0].from_square", "not 0"),
    (|game| game.board.jumps = jumps(&[(5, 21)]), "board.jumps[0].to_square", "from 0 to 20"),
    (|game| game.board.jumps = jumps(&[(5, 5)]), "board.jumps[0].to_square", "where it starts"),
    (|game| game.board.jumps = jumps(&[(9, 2), (9, 3)]), "board.jumps[1].from_square", "jumps[0]"),
    (|game| game.board.jumps = jumps(&[(2, 9), (9, 4), (4, 9)]), "board.jumps[1]", "9 → 4 → 9"),
    (
        |game| (game.rules.start, game.board.jumps) = (Square::FIRST, jumps(&[(5, 0)])),
        "board.jumps[0].to_square",
        "from 1 to 20",
    ),
    (
        |game| game.board.jumps = vec![JumpDraft { from: 5, to: 9, until_turn: 1001 }],
        "board.jumps[0].until_turn",
        "to 1000",
    ),
    (
        |game| (game.board.preset, game.board.squares, game.board.jumps) = own_classic(),
        "board.jumps",
        "classic has other jumps",
    ),
    (|game| game.board.specials = shields(&[0]), "board.specials[0].square", "not on 0"),
    (|game| game.board.specials = shields(&[20]), "board.specials[0].square", "not on 20"),
    (|game| game.board.specials = shields(&[4, 4]), "board.specials[1].square", "already"),
    (
        |game| (game.board.specials, game.board.jumps) = (shields(&[4]), jumps(&[(4, 9)])),
        "board.specials[0].square",
        "a jump starts on 4",
    ),
    (|game| game.board.jumps = wall(0), "board", "nobody can get past the snakes on 10 to 15"),
    (
        |game| game.board.jumps = [wall(0), jumps(&[(1, 20)])].concat(),
        "board",
        "whoever comes to 9 can never get past the snakes on 10 to 15; move one of them",
    ),
    (
        |game| (game.board.squares, game.dice.weights) = (21, vec![0, 1, 0, 0, 0, 0]),
        "board",
        "reach square 20",
    ),
    (|game| game.rules.entry_rolls = vec![7], "rules.entry_rolls", "cannot throw"),
    (|game| (game.board.squares, game.rules.finish) = (5, Finish::Bounce), "rules.finish", "of 6"),
    (|game| game.rules.forfeit_after = Some(3), "rules.forfeit_after", "roll_again"),
    (|game| game.rules.roll_again = RollAgain::OnDoubles, "rules.roll_again", "dice.count"),
    (|game| game.dice.weights = vec![1, 2], "dice.weights", "2 weights for 6 sides"),
    (|game| game.dice.weights = vec![0; 6], "dice.weights", "all 0"),
    (|game| game.dice.script = vec![1; 10_001], "dice.script", "limit is 10000"),
    (|game| (game.dice.seed, game.dice.script) = ("s".into(), vec![1]), "dice.seed", "script"),
    (|game| (game.leaderboard, game.rules.allow_undo) = ("l".into(), true), "leaderboard", "undo"),
    (|game| (game.leaderboard, game.dice.seed) = ("l".into(), "s".into()), "leaderboard", "seed"),
    (|game| (game.leaderboard, game.dice.script) = ("l".into(), vec![1]), "leaderboard", "script"),
];

/// Each is one step short of something that is refused.
const ACCEPTED: &[Change] = &[
    |game| game.board.jumps = jumps(&[(1, 20), (19, 0), (7, 0)]),
    |game| game.board.jumps = wall(0).split_off(1),
    |game| game.board.jumps = wall(50),
    |game| (game.board.jumps, game.dice.sides) = (wall(0), 7),
    |game| game.board.jumps = [wall(0), jumps(&[(3, 17)])].concat(),
    |game| game.dice.weights = vec![0, 1, 0, 0, 0, 0],
    |game| (game.board.squares, game.rules.finish) = (6, Finish::Bounce),
    |game| (game.rules.entry_rolls, game.dice.count) = (vec![7], 2),
    |game| (game.rules.forfeit, game.rules.entry_places_only) = (Forfeit::Restart, true),
];

/// Six snakes in a row, from 10 to 15.
fn wall(until_turn: i32) -> Vec<JumpDraft> {
    (10..16).map(|from| JumpDraft { from, to: 1, until_turn }).collect()
}

fn shields(squares: &[i32]) -> Vec<(i32, Special)> {
    squares.iter().map(|square| (*square, Special::Shield)).collect()
}

fn own_classic() -> (String, i32, Vec<JumpDraft>) {
    ("classic".to_owned(), 100, jumps(&[(4, 14)]))
}

fn fields_at_fault(change: Change) -> Vec<String> {
    check(track(change)).unwrap_err().iter().map(|fault| fault.field.clone()).collect()
}

#[test]
fn bad_settings_are_refused_with_the_field_and_the_cause() {
    for (change, field, cause) in REFUSED {
        let faults = check(track(change)).expect_err(cause);
        assert_eq!(fields_at_fault(*change), [*field], "{faults}");
        assert!(faults.to_string().contains(cause), "{faults} does not say {cause:?}");
    }
}

#[test]
fn settings_just_short_of_a_fault_are_accepted() {
    for (index, change) in ACCEPTED.iter().enumerate() {
        assert_eq!(check(track(change)).err(), None, "case {index}");
    }
}

#[test]
fn a_ladder_that_expires_is_no_way_out_of_a_trap() {
    let ladder_that_expires: Change = |game| {
        game.board.jumps = [wall(0), vec![JumpDraft { from: 3, to: 17, until_turn: 9 }]].concat();
    };
    assert_eq!(fields_at_fault(ladder_that_expires), ["board"]);
}

#[test]
fn a_ladder_that_expires_is_a_way_into_a_trap() {
    let twos_and_an_odd_square: Change = |game| {
        game.dice.weights = vec![0, 1, 0, 0, 0, 0];
        game.board.jumps = vec![JumpDraft { from: 2, to: 17, until_turn: 1 }];
    };
    assert_eq!(fields_at_fault(twos_and_an_odd_square), ["board"]);
}

#[test]
fn faults_are_reported_together() {
    let fields = fields_at_fault(|game| {
        game.board.jumps = jumps(&[(25, 30), (4, 4)]);
        (game.dice.weights, game.rules.forfeit_after) = (vec![1], Some(3));
    });
    let expected = [
        "board.jumps[0].from_square",
        "board.jumps[0].to_square",
        "board.jumps[1].to_square",
        "dice.weights",
        "rules.forfeit_after",
    ];
    assert_eq!(fields, expected);
}

#[test]
fn settings_that_mean_the_same_are_equal() {
    let tidy = track(|game| {
        (game.board.jumps, game.board.specials) = (jumps(&[(3, 9), (12, 2)]), shields(&[4, 5]));
        game.rules.entry_rolls = vec![1, 6];
    });
    let untidy = track(|game| {
        (game.board.jumps, game.board.specials) = (jumps(&[(12, 2), (3, 9)]), shields(&[5, 4]));
        (game.rules.entry_rolls, game.dice.weights) = (vec![6, 1, 6], vec![3; 6]);
        game.board.columns = 5;
    });
    assert_eq!(check(untidy).unwrap(), check(tidy).unwrap());
}

#[test]
fn the_default_board_is_classic_and_winds_from_the_bottom_left() {
    let board = check(Draft::default()).unwrap().board;
    assert_eq!((board.preset(), board.jumps().len()), (Some("classic"), 19));
    let places = [0, 1, 10, 11, 20, 21, 100].map(|n| board.row_and_column(Square::new(n).unwrap()));
    assert_eq!(places, [(0, 0), (1, 1), (1, 10), (2, 10), (2, 1), (3, 1), (10, 1)]);
}
