//! Known answers for games with no turn order.

use super::{
    games::{Case, play},
    *,
};

fn free(game: &mut Draft) {
    game.rules.free_play = true;
}

#[test]
fn each_player_has_turns_of_their_own() {
    play(&[
        Case {
            name: "a streak is each player's own, and a forfeit does not undo a capture",
            settings: |game| {
                free(game);
                (game.rules.roll_again, game.rules.forfeit_after) = (RollAgain::OnMax, Some(2));
                game.rules.capture = true;
            },
            calls: &[
                ("roll p1 2", "p1 Move 0→2"),
                ("roll p1 6", "p1 Move 2→8; again"),
                ("roll p0 6", "p0 Move 0→6; again"),
                ("roll p0 2", "p0 Move 6→8, p1 Capture 8→0"),
                ("roll p1 6", "p1 Forfeit 0"),
                ("skip p0", r#"NoTurnOrder("turn to skip")"#),
            ],
        },
        Case {
            name: "a jump expires for each player by their own turns",
            settings: |game| {
                free(game);
                game.board.jumps = vec![JumpDraft { from: 3, to: 9, until_turn: 1 }];
            },
            calls: &[
                ("roll p0 1", "p0 Move 0→1"),
                ("roll p0 2", "p0 Move 1→3"),
                ("roll p1 3", "p1 Move 0→3, Ladder 3→9"),
            ],
        },
        Case {
            name: "a challenged piece is safe, and the last roll waits for no verdict",
            settings: |game| {
                free(game);
                (game.rules.capture, game.rules.max_rolls) = (true, 3);
                game.board.notes = notes(&[3, 4], true);
            },
            calls: &[
                ("roll p0 3", "p0 Move 0→3, Note 3, Challenge 3"),
                ("roll p1 3", "p1 Move 0→3, Note 3, Challenge 3"),
                ("pass p1", "p1 passes"),
                ("roll p1 1", "p1 Move 3→4, Note 4, Challenge 4 / RollLimit [p1 p0]"),
            ],
        },
    ]);
}

#[test]
fn free_play_ends_as_the_rules_say() {
    play(&[
        Case {
            name: "the last player plays on, and a seat that was left can be taken again",
            settings: free,
            calls: &[
                ("leave p0", "p0 leaves"),
                ("join p0", r#"PlayerExists(PlayerId("p0"))"#),
                ("join ann", "ann joins"),
                ("join bob", "NoSeatLeft { seats: 2 }"),
                ("leave p1", "p1 leaves"),
                ("leave ann", "ann leaves"),
                ("join p0", "p0 joins"),
            ],
        },
        Case {
            name: "for places, it goes on until nobody is playing",
            settings: |game| {
                free(game);
                (game.board.squares, game.rules.play_for_places) = (6, true);
            },
            calls: &[
                ("roll p1 6", "p1 Move 0→6, Finish 6"),
                ("roll p0 6", "p0 Move 0→6, Finish 6 / Won [p1 p0]"),
            ],
        },
    ]);
}

fn started_empty(change: impl FnOnce(&mut Draft)) -> Table {
    let settings = check(track(|game| {
        free(game);
        change(game);
    }));
    Table::started_empty(settings.unwrap(), SECRET)
}

#[test]
fn a_game_with_free_seats_waits_for_latecomers_and_is_cancelled_without_them() {
    let mut table = started_empty(|_| {});
    assert_eq!(table.run(&Command::Join(Player::bot("hal"))), Err(Refusal::BotInFreePlay));
    table.run(&Command::Join(Player::human("ann"))).unwrap();
    table.run(&Command::Leave("ann".into())).unwrap();
    assert_eq!((table.game.state(), table.game.current_player()), (State::Running, None));
    table.run(&Command::End).unwrap();
    assert_eq!(table.game.result().unwrap().reason, EndReason::Cancelled);
    assert_eq!(replay::replay(&table.events), Ok(table.game));
}

#[test]
fn a_latecomer_to_a_full_game_replaces_the_first_who_left_and_gets_dice_of_their_own() {
    let mut table = started_empty(|game| game.seats = 4);
    for id in ["ann", "bob", "cat", "dan"] {
        table.run(&Command::Join(Player::human(id))).unwrap();
    }
    for id in ["bob", "cat", "ann"] {
        table.run(&Command::Leave(id.into())).unwrap();
    }
    assert_eq!(table.game.format(), 2);
    for id in ["eve", "fay"] {
        table.run(&Command::Join(Player::human(id))).unwrap();
    }
    let throws = (0..4).map(|seat| table.game.next_throw(seat, ""));
    let seats = Vec::from_iter(throws.map(|throw| (throw.player_id, throw.seat)));
    assert_eq!(seats, [("ann", 0), ("dan", 3), ("eve", 4), ("fay", 5)]);
    assert_eq!(table.game.format(), 3);
    assert_eq!(replay::replay(&table.events), Ok(table.game));
}

#[test]
fn a_thousand_latecomers_finish_in_their_order() {
    let mut table = started_empty(|game| {
        (game.seats, game.board.squares, game.dice.script) = (1_000, 6, vec![6]);
        game.rules.play_for_places = true;
    });
    table.play_out();
    let places: Vec<_> = table.game.players().iter().filter_map(|state| state.place).collect();
    assert_eq!(places, (1..=1_000).collect::<Vec<_>>());
}

#[test]
fn what_needs_a_turn_order_is_refused_by_its_field() {
    let faults = check(track(|game| {
        free(game);
        on_timeout(game, TurnTimeout::Roll);
        (game.rules.allow_undo, game.board.specials) = (true, vec![(3, Special::MissTurn)]);
        game.clock.on_lobby_timeout = LobbyTimeout::FillWithBots;
    }));
    let fields: Vec<_> = faults.unwrap_err().iter().map(|fault| fault.field.clone()).collect();
    let expected =
        ["rules.allow_undo", "clock.turn_timeout", "clock.on_lobby_timeout", "board.specials"];
    assert_eq!(fields, expected);
}
