use super::*;

fn on_a_six(game: &mut Draft) {
    game.rules.roll_again = RollAgain::OnMax;
}

fn second_six_forfeits(game: &mut Draft, forfeit: Forfeit) {
    on_a_six(game);
    (game.seats, game.rules.forfeit_after, game.rules.forfeit) = (1, Some(2), forfeit);
}

#[test]
fn lucky_throws_roll_again_as_the_rules_say() {
    play(&[
        Case {
            name: "a six is not lucky by default",
            settings: |_| {},
            calls: &[("6", "p0 Move 0→6; p1")],
        },
        Case {
            name: "a six rolls again even if it cannot be played, but not once it finishes",
            settings: |game| {
                on_a_six(game);
                (game.board.squares, game.board.jumps) = (10, jumps(&[(7, 4)]));
                game.seats = 1;
            },
            calls: &[
                ("6", "p0 Move 0→6; again"),
                ("6", "p0 Overshoot 6; again"),
                ("1", "p0 Move 6→7, Snake 7→4; p0"),
                ("6", "p0 Move 4→10, Finish 10 / Won [p0]"),
            ],
        },
        Case {
            name: "a six that does not enter still rolls again",
            settings: |game| {
                on_a_six(game);
                game.rules.entry_rolls = vec![1];
            },
            calls: &[("6", "p0 NotEntered 0; again")],
        },
        Case {
            name: "with two dice, both must show their top face",
            settings: |game| {
                on_a_six(game);
                game.dice.count = 2;
            },
            calls: &[("6 5", "p0 Move 0→11; p1"), ("6 6", "p1 Move 0→12; again")],
        },
        Case {
            name: "doubles need every die, and a single die is never doubles",
            settings: |game| {
                (game.board.squares, game.dice.count) = (10, 3);
                game.rules.roll_again = RollAgain::OnDoubles;
            },
            calls: &[
                ("2 2 1", "p0 Move 0→5; p1"),
                ("3 3 3", "p1 Move 0→9; again"),
                ("4", "p1 Overshoot 9; p0"),
            ],
        },
        Case {
            name: "a six onto a booster earns one roll, not two",
            settings: |game| {
                on_a_six(game);
                game.board.specials = vec![(6, Special::Booster)];
            },
            calls: &[("6", "p0 Move 0→6, Booster 6; again"), ("1", "p0 Move 6→7; p1")],
        },
        Case {
            name: "the cap on rolls holds for sixes and boosters alike, in each turn",
            settings: |game| {
                on_a_six(game);
                game.rules.max_rolls_per_turn = Some(2);
                game.board.specials = vec![(8, Special::Booster)];
            },
            calls: &[
                ("6", "p0 Move 0→6; again"),
                ("2", "p0 Move 6→8, Booster 8; p1"),
                ("6", "p1 Move 0→6; again"),
                ("6", "p1 Move 6→12; p0"),
            ],
        },
    ]);
}

#[test]
fn forfeits_cost_what_the_rules_say() {
    play(&[
        Case {
            name: "the turn is lost, and nothing acts where it began",
            settings: |game| {
                second_six_forfeits(game, Forfeit::Turn);
                game.board.jumps = jumps(&[(2, 5), (5, 1)]);
            },
            calls: &[
                ("2", "p0 Move 0→2, Ladder 2→5; p0"),
                ("6", "p0 Move 5→11; again"),
                ("6", "p0 Forfeit 11→5; p0"),
                ("6", "p0 Move 5→11; again"),
            ],
        },
        Case {
            name: "only the roll is lost",
            settings: |game| second_six_forfeits(game, Forfeit::Roll),
            calls: &[("6", "p0 Move 0→6; again"), ("6", "p0 Forfeit 6; p0")],
        },
        Case {
            name: "everything is lost",
            settings: |game| second_six_forfeits(game, Forfeit::Restart),
            calls: &[
                ("2", "p0 Move 0→2; p0"),
                ("6", "p0 Move 2→8; again"),
                ("6", "p0 Forfeit 8→0; p0"),
            ],
        },
        Case {
            name: "a plain throw onto a booster breaks the run",
            settings: |game| {
                second_six_forfeits(game, Forfeit::Turn);
                game.board.specials = vec![(7, Special::Booster)];
            },
            calls: &[
                ("6", "p0 Move 0→6; again"),
                ("1", "p0 Move 6→7, Booster 7; again"),
                ("6", "p0 Move 7→13; again"),
            ],
        },
        Case {
            name: "the turn's capture and its shield stand",
            settings: |game| {
                second_six_forfeits(game, Forfeit::Turn);
                (game.seats, game.rules.capture) = (2, true);
                game.board.jumps = jumps(&[(2, 6), (3, 1)]);
                game.board.specials = vec![(6, Special::Shield)];
            },
            calls: &[
                ("2", "p0 Move 0→2, Ladder 2→6, ShieldGained 6; p1"),
                ("6", "p1 Move 0→6, ShieldGained 6, p0 Capture 6→0; again"),
                ("6", "p1 Forfeit 6→0; p0"),
                ("1", "p0 Move 0→1; p1"),
                ("3", "p1 Move 0→3, ShieldUsed 3; p0"),
            ],
        },
    ]);
}
