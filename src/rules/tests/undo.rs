//! Known answers for taking rolls back.

use super::{
    games::{Case, play},
    *,
};

#[test]
fn rolls_are_undone_as_the_rules_say() {
    play(&[
        Case {
            name: "there is no undo by default",
            settings: |_| {},
            calls: &[("1", "p0 Move 0→1; p1"), ("undo", "UndoNotAllowed")],
        },
        Case {
            name: "undo goes back roll by roll, and the dice go on",
            settings: |game| (game.rules.allow_undo, game.rules.capture) = (true, true),
            calls: &[
                ("3", "p0 Move 0→3; p1"),
                ("3", "p1 Move 0→3, p0 Capture 3→0; p0"),
                ("undo", "roll 2 undone to [3, 0]; p1"),
                ("undo", "roll 1 undone to [0, 0]; p0"),
                ("undo", "NothingToUndo"),
                ("5", "p0 Move 0→5; p1"),
                ("undo", "roll 3 undone to [0, 0]; p0"),
            ],
        },
        Case {
            name: "a bot's roll goes with the person's before it, and never alone",
            settings: |game| game.rules.allow_undo = true,
            calls: &[
                ("bot p0", ""),
                ("timeout 1", "p0 Move 0→1; p1"),
                ("undo", "NothingToUndo"),
                ("2", "p1 Move 0→2; p0"),
                ("timeout 3", "p0 Move 1→4; p1"),
                ("undo", "roll 3 undone to [1, 2]; p0 / roll 2 undone to [1, 0]; p1"),
            ],
        },
        Case {
            name: "undo crosses neither a leave nor a skip",
            settings: |game| {
                on_timeout(game, TurnTimeout::Skip);
                (game.seats, game.rules.allow_undo) = (3, true);
            },
            calls: &[
                ("1", "p0 Move 0→1; p1"),
                ("leave p2", "p2 leaves; p1"),
                ("undo", "NothingToUndo"),
                ("2", "p1 Move 0→2; p0"),
                ("timeout", "p0 is skipped; p1"),
                ("undo", "NothingToUndo"),
            ],
        },
        Case {
            name: "undone rolls count towards the roll limit",
            settings: |game| (game.rules.allow_undo, game.rules.max_rolls) = (true, 2),
            calls: &[
                ("6", "p0 Move 0→6; p1"),
                ("undo", "roll 1 undone to [0, 0]; p0"),
                ("1", "p0 Move 0→1 / RollLimit [p0 p1]"),
            ],
        },
    ]);
}

#[test]
fn an_undo_too_long_to_write_is_refused() {
    let settings = check(track(|game| {
        (game.seats, game.board.squares, game.rules.allow_undo) = (100, 10_000, true);
        game.rules.roll_again = RollAgain::OnMax;
        game.dice.script = [1].into_iter().chain([6; 250]).collect();
    }));
    let mut table = Table::seated(settings.unwrap(), SECRET, |seat| seat > 0);
    for _ in 0..251 {
        table.roll();
    }
    assert_eq!(table.run(&Command::Undo), Err(Refusal::UndoTooLong { rolls: 251, most: 250 }));
}
