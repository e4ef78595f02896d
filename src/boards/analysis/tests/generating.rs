use super::{generate::generate_within, looks::Looks, *};
use crate::rules::{Challenges, Finish, RollAgain, Special};

fn wish(squares: i32, snakes: u32, ladders: u32, turns: f64) -> Wish {
    Wish {
        bare: plain(board(squares, [])),
        snakes,
        ladders,
        turns,
        players: None,
        pass_probability: DEFAULT_PASS_PROBABILITY,
        seed: String::new(),
    }
}

fn search(wish: &Wish) -> Result<Generated, NoBoardFound> {
    on_budget(20_000_000, |budget| generate_within(wish, budget))
}

#[test]
fn a_board_has_the_jumps_and_the_length_that_were_asked_for() {
    let rules = Rules {
        start: Square::FIRST,
        finish: Finish::Bounce,
        roll_again: RollAgain::OnDoubles,
        chain_jumps: true,
        ..Rules::default()
    };
    let house = with(board(64, []), rules, DiceSet { count: 2, ..DiceSet::default() });
    let wishes = [
        wish(100, 10, 9, 15.0),
        wish(100, 10, 9, 120.0),
        wish(100, 0, 5, 20.0),
        wish(30, 4, 0, 25.0),
        wish(40, 19, 20, 20.0),
        Wish { bare: house, ..wish(64, 6, 6, 25.0) },
    ];
    for wish in wishes {
        let Generated { board: found, expected_turns } = generate(&wish, &mut |_| {}).unwrap();
        let snakes = found.jumps().iter().filter(|jump| jump.is_snake()).count() as u32;
        assert_eq!((snakes, found.jumps().len() as u32 - snakes), (wish.snakes, wish.ladders));
        assert_near(expected_turns, wish.turns, 0.01 * wish.turns);

        let jumps = found.jumps().iter();
        let jumps = jumps.map(|jump| (jump.from.number() as i32, jump.to.number() as i32));
        let Settings { board: bare, rules, dice, .. } = wish.bare;
        let checked = with(board(bare.last().number() as i32, jumps), rules, dice);
        assert_eq!(analysed(&checked).solo.expected_turns, expected_turns);
    }
}

#[test]
fn the_seed_settles_the_board() {
    let seeded = |seed: &str| {
        generate(&Wish { seed: seed.into(), ..wish(50, 5, 5, 20.0) }, &mut |_| {}).unwrap()
    };
    assert_eq!(seeded("spring"), seeded("spring"));
    assert_ne!(seeded("spring").board, seeded("autumn").board);
}

#[test]
fn a_target_out_of_reach_is_refused_with_the_nearest_and_a_way_out() {
    let too_long = search(&wish(30, 0, 2, 500.0)).unwrap_err().to_string();
    assert!(too_long.contains("within 1% of 500.0 turns") && too_long.contains("more squares"));

    let too_short = search(&wish(100, 0, 0, 10.0)).unwrap_err().to_string();
    assert!(too_short.contains("the nearest takes 33.33") && too_short.contains("more ladders"));
}

#[test]
fn snakes_that_always_bar_the_way_make_no_board() {
    let rules = Rules { chain_jumps: true, ..Rules::default() };
    let bare = with(board(30, []), rules, DiceSet::default());
    assert_eq!(search(&Wish { bare, ..wish(30, 29, 0, 50.0) }), Err(NoBoardFound::NoneSolved));
}

#[test]
fn each_kind_of_flaw_is_counted() {
    let flaws = |jumps: &[(i32, i32)]| {
        let settings = plain(board(100, jumps.iter().copied()));
        let flaws = Looks::of(&settings).flaws(&settings.board);
        (flaws.major, flaws.minor)
    };
    assert_eq!(flaws(&[(2, 23), (78, 56)]), (0, 0));
    assert_eq!(flaws(&[(2, 9), (78, 56)]), (1, 1), "within a row");
    assert_eq!(flaws(&[(2, 24), (22, 4)]), (1, 1), "a crossing");
    assert_eq!(flaws(&[(2, 23), (26, 5), (8, 29), (41, 21)]), (1, 0), "an empty upper half");
    assert_eq!(flaws(&[(2, 82)]), (1, 0), "over in 4 rolls");
    assert_eq!(flaws(&[(9, 13), (78, 56)]), (1, 1), "a ladder that gains four squares");
    assert_eq!(flaws(&[(2, 23), (78, 58), (79, 59)]), (1, 0), "snakes side by side");
    let on_the_left =
        [(1, 21), (23, 3), (25, 45), (41, 61), (63, 43), (65, 85), (87, 67), (99, 79)];
    assert_eq!(flaws(&on_the_left), (0, 3 + 2), "three bare ninths, and nothing long");
}

#[test]
fn an_ordinary_wish_gives_a_tidy_board() {
    for wish in [wish(30, 3, 3, 12.0), wish(64, 6, 6, 25.0), wish(100, 10, 10, 22.0)] {
        let found = generate(&wish, &mut |_| {}).unwrap();
        assert_eq!(Looks::of(&wish.bare).flaws(&found.board).major, 0, "{found:?}");
        let played = Settings { board: found.board, ..wish.bare.clone() };
        assert!(analysed(&played).solo.fewest_rolls as usize * 20 >= played.board.last().index());
    }
}

#[test]
fn a_board_for_some_minutes_lasts_them_for_that_many_players() {
    let timing = Timing { minutes: 6.0, players: 4, seconds_per_turn: 12.0 };
    let wish = Wish { players: Some(4), ..wish(36, 3, 3, timing.turns(false)) };
    let (found, minutes) = generate_timed(&wish, timing, &mut |_| {}).unwrap();
    let game = Settings { board: found.board, seats: 4, ..wish.bare };
    assert_near(analysed(&game).race.unwrap().expected_turns * 12.0 / 60.0, minutes, 1e-9);
    assert_near(minutes, 6.0, 0.6);
}

#[test]
fn the_size_follows_the_length_of_the_game_and_what_must_fit() {
    let size =
        |wish: Wish| resized_to_suit(&Wish { players: Some(4), ..wish }).board.last().index();
    assert_eq!(
        [1.0, 30.0, 60.0, 120.0, 1e9].map(|it| size(wish(100, 0, 0, it))),
        [16, 30, 56, 121, 400]
    );
    assert_eq!(size(wish(100, 10, 10, 30.0)), 64, "room for the jumps");

    let with_note = |squares, square| {
        let notes = vec![NoteDraft { square, text: "Hop!".into(), challenge: false }];
        let bare = plain(BoardDraft { notes, ..board(squares, []) });
        size(Wish { bare, ..wish(100, 0, 0, 30.0) })
    };
    assert_eq!(with_note(100, 42), 49);
    assert_eq!(with_note(17, 17), 17, "a prize for finishing");
    assert_eq!(with_note(500, 450), 500, "larger than any size on offer");
}

#[test]
fn a_small_board_for_a_long_game_gets_more_snakes_and_stays_tidy() {
    let for_four = |squares| Wish { players: Some(4), ..wish(squares, 0, 0, 60.0) };
    let counts = [30, 56, 100].map(|squares| snakes_and_ladders_to_suit(&for_four(squares)));
    assert_eq!(counts, [(5, 2), (5, 5), (6, 12)]);
    assert_eq!(snakes_and_ladders_to_suit(&wish(30, 0, 0, 60.0)), (3, 3), "a target in turns");

    for (squares, (snakes, ladders)) in [30, 56].into_iter().zip(counts) {
        let wish = Wish { snakes, ladders, ..for_four(squares) };
        let found = generate(&wish, &mut |_| {}).unwrap();
        assert_eq!(Looks::of(&wish.bare).flaws(&found.board).major, 0, "{found:?}");
    }
}

#[test]
fn no_jump_starts_on_a_special_even_if_few_squares_are_free() {
    let specials = (1..20).filter(|at| at % 4 != 0).map(|at| (at, Special::Shield)).collect();
    let wish =
        Wish { bare: plain(BoardDraft { specials, ..board(20, []) }), ..wish(20, 2, 2, 8.0) };
    let found = generate(&wish, &mut |_| {}).unwrap().board;
    let starts: Vec<_> = found.jumps().iter().map(|jump| jump.from.number()).collect();
    assert_eq!((starts, found.specials()), (vec![4, 8, 12, 16], wish.bare.board.specials()));
}

#[test]
fn minutes_out_of_reach_are_refused_in_minutes() {
    let timing = Timing { minutes: 1.0, players: 6, seconds_per_turn: 10.0 };
    let refusal =
        generate_timed(&Wish { players: Some(6), ..wish(100, 0, 0, 6.0) }, timing, &mut |_| {})
            .unwrap_err()
            .to_string();
    assert!(refusal.contains("a 1-minute game") && refusal.contains("fewer players"), "{refusal}");
}

#[test]
fn a_quizs_board_suits_how_often_its_players_are_right() {
    let rules = Rules { challenges: Challenges::EverySquare, ..Rules::default() };
    let bare = with(board(40, []), rules, DiceSet::default());
    let wish = Wish { bare, pass_probability: 0.9, ..wish(40, 4, 2, 16.0) };
    assert_eq!(snakes_and_ladders_to_suit(&wish), (4, 2));

    let game = Settings { board: search(&wish).unwrap().board, ..wish.bare };
    let turns = |pass_probability| {
        let question = Question { within_turns: None, pass_probability };
        analyze(&game, question, &mut |_| {}).unwrap().solo.expected_turns
    };
    assert_near(turns(0.9), 16.0, 0.16);
    assert!(turns(0.5) > 25.0);
}
