use super::*;

#[test]
fn a_piece_finishes_as_the_rules_say() {
    play(&[
        Case {
            name: "an exact finish waits for the right throw",
            settings: |game| game.board.squares = 8,
            calls: &[
                ("5", "p0 Move 0→5; p1"),
                ("2", "p1 Move 0→2; p0"),
                ("4", "p0 Overshoot 5; p1"),
                ("6", "p1 Move 2→8, Finish 8 / Won [p1 p0]"),
            ],
        },
        Case {
            name: "a passing finish stops on the last square",
            settings: |game| (game.board.squares, game.rules.finish) = (4, Finish::Pass),
            calls: &[("6", "p0 Move 0→4, Finish 4 / Won [p0 p1]")],
        },
        Case {
            name: "a bounce lands like any other move",
            settings: |game| {
                (game.board.squares, game.rules.finish) = (8, Finish::Bounce);
                game.board.jumps = jumps(&[(5, 2)]);
            },
            calls: &[
                ("6", "p0 Move 0→6; p1"),
                ("1", "p1 Move 0→1; p0"),
                ("5", "p0 Move 6→8, Bounce 8→5, Snake 5→2; p1"),
            ],
        },
        Case {
            name: "a ladder to the last square finishes",
            settings: |game| game.board.jumps = jumps(&[(2, 20)]),
            calls: &[("2", "p0 Move 0→2, Ladder 2→20, Finish 20 / Won [p0 p1]")],
        },
        Case {
            name: "two dice become one on the square before an exact finish",
            settings: |game| (game.board.squares, game.dice.count) = (10, 2),
            calls: &[
                ("4 5", "p0 Move 0→9; p1"),
                ("3 5", "p1 Move 0→8; p0"),
                ("2", "p0 Overshoot 9; p1"),
                ("1 2", "p1 Overshoot 8; p0"),
                ("1", "p0 Move 9→10, Finish 10 / Won [p0 p1]"),
            ],
        },
    ]);
}

#[test]
fn a_piece_enters_as_the_rules_say() {
    play(&[
        Case {
            name: "an entry roll is needed again after a snake to the start",
            settings: |game| {
                (game.seats, game.rules.entry_rolls) = (1, vec![6, 1]);
                game.board.jumps = jumps(&[(9, 0)]);
            },
            calls: &[
                ("5", "p0 NotEntered 0; p0"),
                ("6", "p0 Move 0→6; p0"),
                ("3", "p0 Move 6→9, Snake 9→0; p0"),
                ("3", "p0 NotEntered 0; p0"),
                ("1", "p0 Move 0→1; p0"),
            ],
        },
        Case {
            name: "a piece that is only placed neither jumps nor captures",
            settings: |game| {
                (game.rules.entry_rolls, game.rules.entry_places_only) = (vec![6], true);
                (game.board.jumps, game.rules.capture) = (jumps(&[(1, 12)]), true);
            },
            calls: &[("6", "p0 Move 0→1; p1"), ("6", "p1 Move 0→1; p0"), ("2", "p0 Move 1→3; p1")],
        },
        Case {
            name: "entry_places_only does nothing without entry rolls",
            settings: |game| game.rules.entry_places_only = true,
            calls: &[("4", "p0 Move 0→4; p1")],
        },
        Case {
            name: "the ladder on square 1 leaves a piece that starts there",
            settings: |game| {
                (game.board, game.rules.start) = (BoardDraft::default(), Square::FIRST);
            },
            calls: &[("1", "p0 Move 1→2; p1"), ("3", "p1 Move 1→4, Ladder 4→14; p0")],
        },
    ]);
}

#[test]
fn a_piece_captures_as_the_rules_say() {
    play(&[
        Case {
            name: "pieces share a square by default",
            settings: |_| {},
            calls: &[("3", "p0 Move 0→3; p1"), ("3", "p1 Move 0→3; p0")],
        },
        Case {
            name: "a capture is made where the piece rests, not where it passes",
            settings: |game| (game.rules.capture, game.board.jumps) = (true, jumps(&[(2, 6)])),
            calls: &[
                ("6", "p0 Move 0→6; p1"),
                ("2", "p1 Move 0→2, Ladder 2→6, p0 Capture 6→0; p0"),
                ("5", "p0 Move 0→5; p1"),
                ("1", "p1 Move 6→7; p0"),
                ("3", "p0 Move 5→8; p1"),
            ],
        },
        Case {
            name: "every piece on the square is captured, in turn order",
            settings: |game| {
                (game.seats, game.rules.capture) = (3, true);
                (game.rules.entry_rolls, game.rules.entry_places_only) = (vec![6], true);
                game.board.jumps = jumps(&[(4, 1)]);
            },
            calls: &[
                ("6", "p0 Move 0→1; p1"),
                ("6", "p1 Move 0→1; p2"),
                ("6", "p2 Move 0→1; p0"),
                ("3", "p0 Move 1→4, Snake 4→1, p1 Capture 1→0, p2 Capture 1→0; p1"),
            ],
        },
        Case {
            name: "the start square is safe",
            settings: |game| {
                (game.rules.capture, game.rules.start) = (true, Square::FIRST);
                game.board.jumps = jumps(&[(4, 1)]);
            },
            calls: &[("3", "p0 Move 1→4, Snake 4→1; p1")],
        },
        Case {
            name: "the piece of a player who left is not captured",
            settings: |game| (game.seats, game.rules.capture) = (3, true),
            calls: &[
                ("3", "p0 Move 0→3; p1"),
                ("leave p0", "p0 leaves; p1"),
                ("3", "p1 Move 0→3; p2"),
            ],
        },
    ]);
}

#[test]
fn a_new_game_may_chain_a_hundred_jumps_and_an_old_one_any_number() {
    let faults_of = |length: i32, chain_jumps| {
        let ends = Vec::from_iter((11..=10 + length).map(|from| (from + 1, from)));
        let draft = track(|game| {
            (game.board.squares, game.board.jumps) = (200, jumps(&ends));
            (game.dice.sides, game.rules.chain_jumps) = (150, chain_jumps);
        });
        let settings = check(draft).unwrap();
        Faults::gather(|faults| settings.check_new(Time(0), faults)).err()
    };
    assert!(faults_of(100, true).is_none() && faults_of(101, false).is_none());
    let faults = faults_of(101, true).unwrap().to_string();
    assert!(faults.contains("101 follow one another from square 112"), "{faults}");
}
