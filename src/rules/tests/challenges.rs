//! Known answers for notes and challenges, worked out from `docs/refereeing.md`.

use super::{
    games::{Case, play},
    *,
};

/// A ladder, a snake, a plain square and the last, each with a challenge.
fn quiz(game: &mut Draft) {
    game.board.jumps = jumps(&[(2, 9), (5, 1)]);
    game.board.notes = notes(&[2, 3, 5, 20], true);
}

#[test]
fn a_piece_arrives_on_notes_as_the_rules_say() {
    play(&[
        Case {
            name: "a note comes before what its square does, at a jump's end too",
            settings: |game| {
                (game.board.jumps, game.rules.chain_jumps) = (jumps(&[(2, 9), (9, 12)]), true);
                game.board.specials = vec![(12, Special::Shield)];
                game.board.notes = [notes(&[2, 12], false), notes(&[9], true)].concat();
            },
            calls: &[(
                "2",
                "p0 Move 0→2, Note 2, Ladder 2→9, Note 9, Ladder 9→12, Note 12, ShieldGained 12; p1",
            )],
        },
        Case {
            name: "a bounce arrives where it lands, and not on the last square",
            settings: |game| {
                (game.seats, game.board.squares, game.rules.finish) = (1, 6, Finish::Bounce);
                game.board.notes = notes(&[4, 6], false);
            },
            calls: &[
                ("4", "p0 Move 0→4, Note 4; p0"),
                ("4", "p0 Move 4→6, Bounce 6→4, Note 4; p0"),
                ("2", "p0 Move 4→6, Note 6, Finish 6 / Won [p0]"),
            ],
        },
        Case {
            name: "a piece that is placed, stays or forfeits does not arrive",
            settings: |game| {
                (game.seats, game.board.squares) = (1, 5);
                (game.rules.entry_rolls, game.rules.entry_places_only) = (vec![2], true);
                (game.rules.roll_again, game.rules.forfeit_after) = (RollAgain::OnMax, Some(2));
                game.board.notes = notes(&[1], true);
            },
            calls: &[
                ("2", "p0 Move 0→1; p0"),
                ("6", "p0 Overshoot 1; again"),
                ("6", "p0 Forfeit 1; p0"),
            ],
        },
        Case {
            name: "a bot is never asked",
            settings: quiz,
            calls: &[("bot p0", ""), ("timeout 2", "p0 Move 0→2, Note 2, Ladder 2→9; p1")],
        },
    ]);
}

#[test]
fn a_verdict_plays_the_rest_of_the_roll() {
    play(&[
        Case {
            name: "a ladder is climbed by passing",
            settings: quiz,
            calls: &[
                ("2", "p0 Move 0→2, Note 2, Challenge 2; p0"),
                ("roll", r#"ChallengePending(PlayerId("p0"))"#),
                ("skip p0", r#"ChallengePending(PlayerId("p0"))"#),
                ("pass p1", r#"NoChallenge(PlayerId("p1"))"#),
                ("pass p0", "p0 passes, Ladder 2→9; p1"),
                ("pass p0", r#"NoChallenge(PlayerId("p0"))"#),
                ("2", "p1 Move 0→2, Note 2, Challenge 2; p1"),
                ("fail p1", "p1 fails; p0"),
            ],
        },
        Case {
            name: "a snake bites on failing, and only then costs a shield",
            settings: |game| {
                (game.seats, game.board.jumps) = (1, jumps(&[(2, 0), (3, 0), (4, 0)]));
                game.board.specials = vec![(1, Special::Shield)];
                game.board.notes = notes(&[2, 3, 4], true);
            },
            calls: &[
                ("1", "p0 Move 0→1, ShieldGained 1; p0"),
                ("1", "p0 Move 1→2, Note 2, Challenge 2; p0"),
                ("pass p0", "p0 passes; p0"),
                ("1", "p0 Move 2→3, Note 3, Challenge 3; p0"),
                ("fail p0", "p0 fails, ShieldUsed 3; p0"),
                ("1", "p0 Move 3→4, Note 4, Challenge 4; p0"),
                ("fail p0", "p0 fails, Snake 4→0; p0"),
            ],
        },
        Case {
            name: "elsewhere failing sends the piece back, past the special and the capture",
            settings: |game| {
                (game.rules.capture, game.board.specials) = (true, vec![(3, Special::Shield)]);
                game.board.notes = notes(&[3], true);
            },
            calls: &[
                ("3", "p0 Move 0→3, Note 3, Challenge 3; p0"),
                ("pass p0", "p0 passes, ShieldGained 3; p1"),
                ("3", "p1 Move 0→3, Note 3, Challenge 3; p1"),
                ("fail p1", "p1 fails, SentBack 3→0; p0"),
                ("skip p0", "p0 is skipped; p1"),
                ("3", "p1 Move 0→3, Note 3, Challenge 3; p1"),
                ("pass p1", "p1 passes, ShieldGained 3, p0 Capture 3→0; p0"),
            ],
        },
        Case {
            name: "an expired jump is no jump",
            settings: |game| {
                game.board.jumps = vec![JumpDraft { from: 3, to: 9, until_turn: 1 }];
                (game.seats, game.board.notes) = (1, notes(&[3], true));
            },
            calls: &[
                ("1", "p0 Move 0→1; p0"),
                ("2", "p0 Move 1→3, Note 3, Challenge 3; p0"),
                ("fail p0", "p0 fails, SentBack 3→1; p0"),
            ],
        },
        Case {
            name: "the last square asks too, and a lucky throw earns its roll whatever the verdict",
            settings: |game| {
                (game.board.squares, game.rules.roll_again) = (6, RollAgain::OnMax);
                game.board.notes = notes(&[6], true);
            },
            calls: &[
                ("6", "p0 Move 0→6, Note 6, Challenge 6; p0"),
                ("fail p0", "p0 fails, SentBack 6→0; again"),
                ("6", "p0 Move 0→6, Note 6, Challenge 6; p0"),
                ("pass p0", "p0 passes, Finish 6 / Won [p0 p1]"),
            ],
        },
    ]);
}

fn one_roll_of_quiz(game: &mut Draft) {
    quiz(game);
    (game.seats, game.rules.max_rolls, game.rules.allow_undo) = (3, 1, true);
}

#[test]
fn an_open_challenge_meets_the_rest_of_a_games_life() {
    play(&[
        Case {
            name: "an automatic roll is asked, and a timeout only fails the challenge",
            settings: |game| {
                quiz(game);
                on_timeout(game, TurnTimeout::Roll);
            },
            calls: &[
                ("timeout 3", "p0 Move 0→3, Note 3, Challenge 3; p0"),
                ("timeout", "p0 fails, SentBack 3→0; p1"),
            ],
        },
        Case {
            name: "a timeout at a challenge removes nobody",
            settings: |game| {
                quiz(game);
                on_timeout(game, TurnTimeout::Remove);
            },
            calls: &[
                ("5", "p0 Move 0→5, Note 5, Challenge 5; p0"),
                ("timeout", "p0 fails, Snake 5→1; p1"),
            ],
        },
        Case {
            name: "an undo takes back a roll with its verdict, given or not",
            settings: |game| {
                quiz(game);
                game.rules.allow_undo = true;
            },
            calls: &[
                ("2", "p0 Move 0→2, Note 2, Challenge 2; p0"),
                ("pass p0", "p0 passes, Ladder 2→9; p1"),
                ("3", "p1 Move 0→3, Note 3, Challenge 3; p1"),
                ("undo", "roll 2 undone to [9, 0]; p1"),
                ("pass p1", r#"NoChallenge(PlayerId("p1"))"#),
                ("undo", "roll 1 undone to [0, 0]; p0"),
            ],
        },
        Case {
            name: "the last roll waits for its verdict, whoever else leaves",
            settings: one_roll_of_quiz,
            calls: &[
                ("2", "p0 Move 0→2, Note 2, Challenge 2; p0"),
                ("leave p1", "p1 leaves; p0"),
                ("pass p0", "p0 passes, Ladder 2→9 / RollLimit [p0 p2 p1]"),
            ],
        },
        Case {
            name: "leaving drops the challenge, and leaves no roll to spare",
            settings: one_roll_of_quiz,
            calls: &[
                ("2", "p0 Move 0→2, Note 2, Challenge 2; p0"),
                ("leave p0", "p0 leaves / RollLimit [p1 p2 p0]"),
            ],
        },
        Case {
            name: "nor does an undo of the last roll",
            settings: one_roll_of_quiz,
            calls: &[
                ("2", "p0 Move 0→2, Note 2, Challenge 2; p0"),
                ("undo", "roll 1 undone to [0, 0, 0]; p0 / RollLimit [p0 p1 p2]"),
            ],
        },
        Case {
            name: "a challenged piece ranks from where its throw began",
            settings: quiz,
            calls: &[
                ("1", "p0 Move 0→1; p1"),
                ("3", "p1 Move 0→3, Note 3, Challenge 3; p1"),
                ("end", "Stopped [p0 p1]"),
            ],
        },
    ]);
}

#[test]
fn a_verdict_can_be_tied_to_its_roll() {
    let mut table = seated(|game| {
        quiz(game);
        game.dice.script = vec![3];
    });
    table.roll();
    let verdict =
        |number| Command::Resolve { player: "p0".into(), passed: true, roll_number: Some(number) };
    assert_eq!(table.run(&verdict(2)), Err(Refusal::OtherChallenge { open: 1, named: 2 }));
    assert!(table.run(&verdict(1)).is_ok());
}

#[test]
fn a_challenge_is_a_way_past_a_wall_of_snakes() {
    let wall =
        |game: &mut Draft| game.board.jumps = jumps(&[4, 5, 6, 7, 8, 9].map(|head| (head, 0)));
    assert!(check(track(wall)).is_err());
    assert!(
        check(track(|game| {
            wall(game);
            game.board.notes = notes(&[7], true);
        }))
        .is_ok()
    );
}

#[test]
fn notes_past_their_limits_are_refused_by_their_path() {
    let fields = |notes: Vec<NoteDraft>| {
        let draft = track(|game| (game.board.squares, game.board.notes) = (300, notes));
        let faults = check(draft).err().unwrap_or_default();
        faults.iter().map(|fault| fault.field.clone()).collect::<Vec<_>>()
    };
    let of = |characters: usize| {
        move |square| NoteDraft { square, text: "क".repeat(characters), challenge: false }
    };
    assert_eq!(fields((101..=300).map(of(500)).collect()), [""; 0]);
    assert_eq!(fields((100..=300).map(of(500)).collect()), ["board.notes"]);
    assert_eq!(fields(vec![of(501)(1)]), ["board.notes[0].text"]);
    let squares = [0, 2, 3].map(|index| format!("board.notes[{index}].square"));
    assert_eq!(fields(notes(&[0, 7, 7, 301], false)), squares);
}

#[test]
fn notes_that_format_2_would_refuse_need_format_3() {
    let format = |count: i32, text: String| {
        let note = |square| NoteDraft { square, text: text.clone(), challenge: false };
        let notes = (1..=count).map(note).collect();
        check(track(|game| (game.board.squares, game.board.notes) = (300, notes))).unwrap().format()
    };
    assert_eq!(format(200, "é".repeat(250)), 2);
    assert_eq!(format(201, "é".repeat(250)), 3);
    assert_eq!(format(1, "é".repeat(251)), 3);
}
