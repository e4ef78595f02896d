use super::*;

#[test]
fn jumps_act_as_the_rules_say() {
    play(&[
        Case {
            name: "a piece rests at the end of one jump",
            settings: |game| game.board.jumps = jumps(&[(2, 11), (11, 7)]),
            calls: &[("2", "p0 Move 0→2, Ladder 2→11; p1")],
        },
        Case {
            name: "chained jumps are followed to their end",
            settings: |game| {
                game.board.jumps = jumps(&[(2, 11), (11, 7), (7, 15)]);
                game.rules.chain_jumps = true;
            },
            calls: &[("2", "p0 Move 0→2, Ladder 2→11, Snake 11→7, Ladder 7→15; p1")],
        },
        Case {
            name: "an overshoot does not wake the snake that the piece rests on",
            settings: |game| (game.seats, game.board.jumps) = (1, jumps(&[(2, 18), (18, 7)])),
            calls: &[("2", "p0 Move 0→2, Ladder 2→18; p0"), ("5", "p0 Overshoot 18; p0")],
        },
        Case {
            name: "a jump expires by each player's own turns",
            settings: |game| game.board.jumps = vec![JumpDraft { from: 3, to: 1, until_turn: 2 }],
            calls: &[
                ("3", "p0 Move 0→3, Snake 3→1; p1"),
                ("1", "p1 Move 0→1; p0"),
                ("2", "p0 Move 1→3, Snake 3→1; p1"),
                ("2", "p1 Move 1→3, Snake 3→1; p0"),
                ("2", "p0 Move 1→3; p1"),
            ],
        },
        Case {
            name: "another roll is not another turn",
            settings: |game| {
                game.board.jumps = vec![JumpDraft { from: 8, to: 15, until_turn: 1 }];
                game.rules.roll_again = RollAgain::OnMax;
            },
            calls: &[("6", "p0 Move 0→6; again"), ("2", "p0 Move 6→8, Ladder 8→15; p1")],
        },
        Case {
            name: "a missed turn counts towards a jump's expiry",
            settings: |game| {
                game.board.jumps = vec![JumpDraft { from: 4, to: 15, until_turn: 2 }];
                (game.seats, game.board.specials) = (1, vec![(1, Special::MissTurn)]);
            },
            calls: &[("1", "p0 Move 0→1, MissTurn 1, TurnMissed 1; p0"), ("3", "p0 Move 1→4; p0")],
        },
    ]);
}

#[test]
fn specials_act_as_the_rules_say() {
    play(&[
        Case {
            name: "a booster at the end of a jump gives another roll",
            settings: |game| {
                game.board.jumps = jumps(&[(2, 9)]);
                game.board.specials = vec![(9, Special::Booster)];
            },
            calls: &[("2", "p0 Move 0→2, Ladder 2→9, Booster 9; again"), ("1", "p0 Move 9→10; p1")],
        },
        Case {
            name: "a booster does not act again on a piece that cannot move",
            settings: |game| {
                (game.board.squares, game.board.specials) = (8, vec![(5, Special::Booster)]);
            },
            calls: &[("5", "p0 Move 0→5, Booster 5; again"), ("4", "p0 Overshoot 5; p1")],
        },
        Case {
            name: "a missed turn ends a lucky one, and is missed once",
            settings: |game| {
                game.board.specials = vec![(6, Special::MissTurn)];
                game.rules.roll_again = RollAgain::OnMax;
            },
            calls: &[
                ("6", "p0 Move 0→6, MissTurn 6; p1"),
                ("1", "p1 Move 0→1, p0 TurnMissed 6; p1"),
                ("1", "p1 Move 1→2; p0"),
            ],
        },
        Case {
            name: "when everyone owes a turn, the queue goes round twice",
            settings: |game| game.board.specials = vec![(3, Special::MissTurn)],
            calls: &[
                ("3", "p0 Move 0→3, MissTurn 3; p1"),
                ("3", "p1 Move 0→3, MissTurn 3, p0 TurnMissed 3, TurnMissed 3; p0"),
            ],
        },
        Case {
            name: "two shields stop one snake, and no ladder",
            settings: |game| {
                (game.seats, game.board.jumps) = (1, jumps(&[(3, 6), (8, 4), (9, 5)]));
                game.board.specials = vec![(1, Special::Shield), (2, Special::Shield)];
            },
            calls: &[
                ("1", "p0 Move 0→1, ShieldGained 1; p0"),
                ("1", "p0 Move 1→2, ShieldGained 2; p0"),
                ("1", "p0 Move 2→3, Ladder 3→6; p0"),
                ("2", "p0 Move 6→8, ShieldUsed 8; p0"),
                ("1", "p0 Move 8→9, Snake 9→5; p0"),
            ],
        },
        Case {
            name: "a shield ends a chain",
            settings: |game| {
                (game.seats, game.rules.chain_jumps) = (1, true);
                game.board.jumps = jumps(&[(3, 12), (12, 5)]);
                game.board.specials = vec![(1, Special::Shield)];
            },
            calls: &[
                ("1", "p0 Move 0→1, ShieldGained 1; p0"),
                ("2", "p0 Move 1→3, Ladder 3→12, ShieldUsed 12; p0"),
            ],
        },
    ]);
}
