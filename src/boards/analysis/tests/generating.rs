use super::{generate::generate_within, *};
use crate::rules::{Finish, RollAgain};

fn wish(squares: i32, snakes: u32, ladders: u32, turns: f64) -> Wish {
    Wish { bare: plain(board(squares, [])), snakes, ladders, turns, seed: String::new() }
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
