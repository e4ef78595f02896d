//! Analyses, odds and generated boards, to and from the contract.

use std::collections::BTreeMap;

use super::{
    AnalyzeBoardRequest, AnalyzeBoardResponse, Board, GameSettings, GenerateBoardRequest,
    GenerateBoardResponse, GetOddsResponse, fields::Fields, settings,
};
use crate::{
    boards::analysis::{
        self, Analysis, DEFAULT_PASS_PROBABILITY, DEFAULT_SECONDS_PER_TURN, Generated, Method,
        NoBoardFound, Odds, Question, Reach, Timing, Turns, Wish,
    },
    rules::{Faults, Game, Settings, limits},
};

/// For each number of turns. It keeps their sum finite.
const MAX_PLAYERS: f64 = 1e15;

pub fn read_question(request: &AnalyzeBoardRequest, faults: &mut Faults) -> Question {
    Question {
        within_turns: read_turns(request, faults),
        pass_probability: read_pass_probability(request.pass_probability, faults),
    }
}

fn read_turns(request: &AnalyzeBoardRequest, faults: &mut Faults) -> Option<Turns> {
    const FIELD: &str = "turn_distribution";
    let turns = faults.number_or("within_turns", request.within_turns, limits::WITHIN_TURNS, 0);
    if request.turn_distribution.is_empty() {
        return (turns > 0).then(|| Turns::exactly(turns));
    }
    if turns > 0 {
        faults.add(FIELD, "cannot go with within_turns; leave out one of them");
    }
    let (most, mut players) = (*limits::WITHIN_TURNS.end(), BTreeMap::new());
    for (&turns, &count) in BTreeMap::from_iter(&request.turn_distribution) {
        match u32::try_from(turns).ok().filter(|turns| *turns <= most) {
            None => faults.add(FIELD, format!("turns must be from 0 to {most}, not {turns}")),
            Some(turns) if (0.0..=MAX_PLAYERS).contains(&count) => _ = players.insert(turns, count),
            Some(_) => faults
                .add(FIELD, format!("players must be from 0 to {MAX_PLAYERS:e}, not {count:?}")),
        }
    }
    if request.turn_distribution.values().all(|count| *count == 0.0) {
        faults.add(FIELD, "has no players; give some number of turns to more than 0");
    }
    Some(Turns::spread(&players))
}

pub fn read_pass_probability(probability: Option<f64>, faults: &mut Faults) -> f64 {
    let probability = probability.unwrap_or(DEFAULT_PASS_PROBABILITY);
    if !(0.0..=1.0).contains(&probability) {
        faults.add("pass_probability", format!("must be from 0 to 1, not {probability:?}"));
    }
    probability
}

pub fn write_analysis(Analysis { solo, race, forecast }: &Analysis) -> AnalyzeBoardResponse {
    let by_square = |figure: fn(&Reach) -> f64| {
        let squares = forecast.iter().flat_map(|forecast| &forecast.by_square);
        squares.map(|(square, reach)| (square.number() as i32, figure(reach))).collect()
    };
    let (reach_method, reach_standard_error) =
        forecast.as_ref().map(|forecast| write_method(forecast.method)).unwrap_or_default();
    let (method, standard_error) = write_method(solo.method);
    let (seat_method, seat_standard_error) =
        race.as_ref().map(|race| write_method(race.odds.method)).unwrap_or_default();
    AnalyzeBoardResponse {
        expected_turns: solo.expected_turns,
        standard_deviation: solo.standard_deviation,
        median_turns: solo.turns_until(0.5).unwrap_or(0) as i32,
        fewest_rolls: solo.fewest_rolls as i32,
        finish_probabilities: solo.finish_probabilities.clone(),
        expected_landings: solo.expected_landings.clone(),
        method,
        standard_error,
        seat_win_probabilities: race.as_ref().map_or(Vec::new(), |race| race.odds.by_seat.clone()),
        expected_game_turns: race.as_ref().map_or(0.0, |race| race.expected_turns),
        seat_method,
        seat_standard_error,
        reach_probabilities: by_square(|reach| reach.probability),
        expected_arrivals: by_square(|reach| reach.expected_arrivals),
        reach_method,
        reach_standard_error,
    }
}

/// `game` is the one that `odds` were worked out for.
pub fn write_odds(odds: &Odds, game: &Game) -> GetOddsResponse {
    let (method, standard_error) = write_method(odds.method);
    let players = game.seats().iter().map(|seat| seat.player.id.as_str().to_owned());
    GetOddsResponse {
        win_probabilities: players.zip(odds.by_seat.iter().copied()).collect(),
        sequence: game.sequence() as i32,
        method,
        standard_error,
    }
}

fn write_method(method: Method) -> (i32, f64) {
    match method {
        Method::Exact => (super::Method::Exact.into(), 0.0),
        Method::Simulated { standard_error } => (super::Method::Simulated.into(), standard_error),
    }
}

/// Of use only if no fault was added.
pub fn read_wish(request: &GenerateBoardRequest, faults: &mut Faults) -> (Wish, Option<Timing>) {
    let bare = GameSettings {
        board: Some(bare_board(request, faults)),
        rules: request.rules.clone(),
        dice: request.dice.clone(),
        ..GameSettings::default()
    };
    let bare = settings::check(&bare, 0, faults);

    let timing = read_timing(request, faults);
    let in_time = timing.map(|timing| timing.turns(bare.rules.free_play));
    let turns = in_time.unwrap_or(request.target_expected_turns);
    if !(turns.is_finite() && turns >= 1.0) {
        let message = format!("must be a number of turns, 1 or more, not {turns:?}");
        faults.add("target_expected_turns", message);
    }
    faults.text("seed", &request.seed);
    for (field, value, is_chosen) in [
        ("squares", request.squares, request.choose_squares),
        ("snakes", request.snakes, request.choose_snakes),
        ("ladders", request.ladders, request.choose_ladders),
    ] {
        if is_chosen && value != 0 {
            faults.add(field, format!("cannot go with choose_{field}; leave out one of them"));
        }
    }

    let [snakes, ladders] = [request.snakes, request.ladders]
        .map(|count| (count.max(0) as u32).min(*limits::SQUARES.end()));
    let players = timing.map(|timing| timing.players);
    let pass_probability = read_pass_probability(request.pass_probability, faults);
    let seed = request.seed.clone();
    let mut wish = Wish { bare, snakes, ladders, turns, players, pass_probability, seed };
    if request.choose_squares && faults.count() == 0 {
        wish.bare = analysis::resized_to_suit(&wish);
    }

    // Each jump needs a square of its own to start on, between the start and the last.
    let Settings { board, rules, .. } = &wish.bare;
    let room = board.last().number() - 1 - rules.start.number() - board.specials().len() as u32;
    let is_open = (request.choose_snakes || request.choose_ladders) && faults.count() == 0;
    let suitable = if is_open { analysis::snakes_and_ladders_to_suit(&wish) } else { (0, 0) };
    let snakes = faults.number("snakes", request.snakes, 0..=room);
    let ladders = faults.number("ladders", request.ladders, 0..=room - snakes);
    wish.snakes = if request.choose_snakes { suitable.0.min(room - ladders) } else { snakes };
    wish.ladders =
        if request.choose_ladders { suitable.1.min(room - wish.snakes) } else { ladders };
    (wish, timing)
}

/// The request's `board` without its jumps, at the size that is asked for.
fn bare_board(request: &GenerateBoardRequest, faults: &mut Faults) -> Board {
    let Board { preset, squares, columns, specials, notes, .. } =
        request.board.clone().unwrap_or_default();
    // Checked without its contents, the board gives its size, even if it is a preset.
    let outline = Board { preset, squares, ..Board::default() };
    let own = faults.under("board", |faults| settings::check_board(&outline, faults)).last();
    let squares = faults.number_or("squares", request.squares, limits::SQUARES, own.number());
    let columns = if squares == own.number() { columns } else { 0 };
    Board { squares: squares as i32, columns, specials, notes, ..Board::default() }
}

fn read_timing(request: &GenerateBoardRequest, faults: &mut Faults) -> Option<Timing> {
    if request.target_minutes == 0.0 {
        if request.players != 0 || request.seconds_per_turn != 0.0 {
            faults.add("target_minutes", "is required with players or seconds_per_turn");
        }
        return None;
    }
    if request.target_expected_turns != 0.0 {
        faults.add("target_minutes", "cannot go with target_expected_turns; leave out one of them");
    }
    let mut positive = |field, value: f64, most: f64| {
        let is_valid = (0.01..=most).contains(&value);
        if !is_valid {
            faults.add(field, format!("must be from 0.01 to {most}, not {value:?}"));
        }
        if is_valid { value } else { 1.0 }
    };
    let pace = Some(request.seconds_per_turn).filter(|pace| *pace != 0.0);
    Some(Timing {
        minutes: positive("target_minutes", request.target_minutes, 100_000.0),
        seconds_per_turn: positive(
            "seconds_per_turn",
            pace.unwrap_or(DEFAULT_SECONDS_PER_TURN),
            3_600.0,
        ),
        players: faults.number_or("players", request.players, 1..=100, 2) as usize,
    })
}

/// Searches for what [`read_wish`] gave.
pub fn generate(
    (wish, timing): &(Wish, Option<Timing>),
    progress: &mut dyn FnMut(f64),
) -> Result<GenerateBoardResponse, NoBoardFound> {
    let (Generated { board, expected_turns }, expected_minutes) = match timing {
        Some(timing) => analysis::generate_timed(wish, *timing, progress)?,
        None => (analysis::generate(wish, progress)?, 0.0),
    };
    Ok(GenerateBoardResponse {
        board: Some(settings::write_board(&board)),
        expected_turns,
        expected_minutes,
        seconds_per_turn: timing.map_or(0.0, |timing| timing.seconds_per_turn),
    })
}
