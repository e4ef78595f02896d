//! Known answers for a running game's life: its end, leaving and the turn's clock.

use super::{
    games::{Case, play},
    *,
};

fn four_play_for_places(game: &mut Draft) {
    (game.seats, game.board.squares, game.rules.play_for_places) = (4, 6, true);
}

#[test]
fn games_end_and_rank_as_the_rules_say() {
    play(&[
        Case {
            name: "places are played for until one player is left",
            settings: |game| {
                four_play_for_places(game);
                game.rules.capture = true;
            },
            calls: &[
                ("2", "p0 Move 0→2; p1"),
                ("6", "p1 Move 0→6, Finish 6; p2"),
                ("1", "p2 Move 0→1; p3"),
                ("6", "p3 Move 0→6, Finish 6; p0"),
                ("1", "p0 Move 2→3; p2"),
                ("5", "p2 Move 1→6, Finish 6 / Won [p1 p3 p2 p0]"),
            ],
        },
        Case {
            name: "at the roll limit the leader wins, and ties go by turn order",
            settings: |game| (game.seats, game.rules.max_rolls) = (3, 3),
            calls: &[
                ("2", "p0 Move 0→2; p1"),
                ("5", "p1 Move 0→5; p2"),
                ("5", "p2 Move 0→5 / RollLimit [p1 p2 p0]"),
            ],
        },
        Case {
            name: "a game that somebody has finished is won at the roll limit",
            settings: |game| {
                four_play_for_places(game);
                game.rules.max_rolls = 2;
            },
            calls: &[("6", "p0 Move 0→6, Finish 6; p1"), ("1", "p1 Move 0→1 / Won [p0 p1 p2 p3]")],
        },
        Case {
            name: "a cancelled game has no ranking, and takes no more calls",
            settings: |_| {},
            calls: &[
                ("cancel", "Cancelled []"),
                ("cancel", "Finished"),
                ("leave p0", "Finished"),
                ("timeout", "Finished"),
            ],
        },
    ]);
}

#[test]
fn players_leave_as_the_rules_say() {
    play(&[
        Case {
            name: "the last to leave ranks first among those who left",
            settings: |game| game.seats = 3,
            calls: &[
                ("5", "p0 Move 0→5; p1"),
                ("leave p0", "p0 leaves; p1"),
                ("leave p0", r#"NotPlaying(PlayerId("p0"))"#),
                ("leave ann", r#"PlayerNotFound(PlayerId("ann"))"#),
                ("leave p1", "p1 leaves / OthersLeft [p2 p1 p0]"),
            ],
        },
        Case {
            name: "a game that somebody has finished is won when the others leave",
            settings: four_play_for_places,
            calls: &[
                ("6", "p0 Move 0→6, Finish 6; p1"),
                ("leave p0", r#"NotPlaying(PlayerId("p0"))"#),
                ("leave p3", "p3 leaves; p1"),
                ("leave p1", "p1 leaves / Won [p0 p2 p1 p3]"),
            ],
        },
        Case {
            name: "the turn passes over a player who owes one",
            settings: |game| (game.seats, game.board.specials) = (3, vec![(2, Special::MissTurn)]),
            calls: &[
                ("2", "p0 Move 0→2, MissTurn 2; p1"),
                ("1", "p1 Move 0→1; p2"),
                ("leave p2", "p2 leaves, p0 TurnMissed 2; p1"),
            ],
        },
        Case {
            name: "a game whose only player leaves is cancelled",
            settings: |game| game.seats = 1,
            calls: &[("leave p0", "p0 leaves / Cancelled []")],
        },
    ]);
}

#[test]
fn a_turn_times_out_as_the_rules_say() {
    play(&[
        Case {
            name: "without a clock, only a bot has a deadline",
            settings: |_| {},
            calls: &[
                ("bot p1", ""),
                ("timeout", "NoDeadline"),
                ("1", "p0 Move 0→1; p1"),
                ("roll", r#"Bot(PlayerId("p1"))"#),
                ("timeout 4", "p1 Move 0→4; p0"),
            ],
        },
        Case {
            name: "the service rolls",
            settings: |game| on_timeout(game, TurnTimeout::Roll),
            calls: &[("timeout 4", "p0 Move 0→4; p1")],
        },
        Case {
            name: "the player is removed, but a bot rolls",
            settings: |game| on_timeout(game, TurnTimeout::Remove),
            calls: &[
                ("bot p0", ""),
                ("timeout 2", "p0 Move 0→2; p1"),
                ("timeout", "p1 is removed / OthersLeft [p0 p1]"),
            ],
        },
        Case {
            name: "the third skip with no roll between removes the player",
            settings: |game| on_timeout(game, TurnTimeout::Skip),
            calls: &[
                ("timeout", "p0 is skipped; p1"),
                ("timeout", "p1 is skipped; p0"),
                ("timeout", "p0 is skipped; p1"),
                ("timeout", "p1 is skipped; p0"),
                ("1", "p0 Move 0→1; p1"),
                ("1", "p1 Move 0→1; p0"),
                ("timeout", "p0 is skipped; p1"),
                ("1", "p1 Move 1→2; p0"),
                ("timeout", "p0 is skipped; p1"),
                ("1", "p1 Move 2→3; p0"),
                ("timeout", "p0 is removed / OthersLeft [p1 p0]"),
            ],
        },
        Case {
            name: "a skipped turn counts towards a jump's expiry",
            settings: |game| {
                on_timeout(game, TurnTimeout::Skip);
                game.board.jumps = vec![JumpDraft { from: 3, to: 9, until_turn: 1 }];
            },
            calls: &[
                ("timeout", "p0 is skipped; p1"),
                ("3", "p1 Move 0→3, Ladder 3→9; p0"),
                ("3", "p0 Move 0→3; p1"),
            ],
        },
    ]);
}

#[test]
fn the_clock_restarts_for_each_roll_and_undo_but_not_when_another_player_leaves() {
    let mut table = seated(|game| {
        on_timeout(game, TurnTimeout::Roll);
        (game.seats, game.rules.allow_undo) = (4, true);
    });
    let mut seconds_left_after = |command| {
        table.run(&command).unwrap();
        table.game.deadline().unwrap().since(table.game.updated()).as_secs()
    };
    assert_eq!(seconds_left_after(Command::Roll("p0".into())), 30);
    assert_eq!(seconds_left_after(Command::Undo), 30);
    assert_eq!(seconds_left_after(Command::Leave("p3".into())), 29);
    assert_eq!(seconds_left_after(Command::Leave("p0".into())), 30);
}
