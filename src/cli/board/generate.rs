//! `board generate`: a board that takes a given number of turns or minutes.

use std::process::ExitCode;

use super::analyze::with_progress;
use crate::{
    cli::{flag_names::by_flag, remark, say, settings::RuleFlags},
    proto::{self, GenerateBoardRequest},
    rules::Faults,
};

/// The sizes for a game that is too short for 100 squares, and the most squares for each round.
const SIZES: [i32; 6] = [100, 64, 49, 36, 25, 16];
const SQUARES_PER_ROUND: f64 = 7.5;

#[derive(clap::Args)]
pub struct Args {
    /// How many turns one piece should take on average
    #[arg(long, visible_alias = "target", required_unless_present = "minutes")]
    turns: Option<f64>,
    /// How many minutes a whole game should take on average
    #[arg(long, conflicts_with = "turns", value_parser = positive)]
    minutes: Option<f64>,
    /// With --minutes: how many play [default: 2]
    #[arg(long, conflicts_with = "turns", value_name = "COUNT", value_parser = clap::value_parser!(i32).range(1..))]
    players: Option<i32>,
    /// With --minutes: how long one player's turn takes [default: 10]
    #[arg(long, conflicts_with = "turns", value_name = "SECONDS", value_parser = positive)]
    seconds_per_turn: Option<f64>,
    /// The number of squares [default: 100, or fewer for a few --minutes]
    #[arg(long)]
    squares: Option<i32>,
    /// How many snakes [default: one for every ten squares]
    #[arg(long)]
    snakes: Option<i32>,
    /// How many ladders [default: one for every ten squares]
    #[arg(long)]
    ladders: Option<i32>,
    /// Any text; another seed gives another board
    #[arg(long)]
    seed: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| *number > 0.0).ok_or("must be a number above 0")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let settings = args.rules.settings(None)?;
    let is_free_play = settings.rules.as_ref().is_some_and(|rules| rules.free_play);
    let mut request = GenerateBoardRequest {
        target_expected_turns: args.turns.unwrap_or(0.0),
        target_minutes: args.minutes.unwrap_or(0.0),
        players: args.minutes.map_or(0, |_| args.players.unwrap_or(settings.seats)),
        seconds_per_turn: args.seconds_per_turn.unwrap_or(0.0),
        rules: settings.rules,
        dice: settings.dice,
        seed: args.seed.unwrap_or_default(),
        ..GenerateBoardRequest::default()
    };
    let timing =
        Faults::gather(|faults| proto::analysis::read_timing(&request, faults)).map_err(by_flag)?;
    let rounds =
        timing.map_or(f64::INFINITY, |timing| timing.turns(is_free_play) / timing.players as f64);
    let suits = |squares: &i32| f64::from(*squares) <= SQUARES_PER_ROUND * rounds;
    request.squares =
        args.squares.or(SIZES.into_iter().find(suits)).unwrap_or(SIZES[SIZES.len() - 1]);
    let usual = (request.squares / 10).max(0);
    (request.snakes, request.ladders) =
        (args.snakes.unwrap_or(usual), args.ladders.unwrap_or(usual));

    let wish =
        Faults::gather(|faults| proto::analysis::read_wish(&request, faults)).map_err(by_flag)?;
    let found = with_progress("Searching", |progress| proto::analysis::generate(&wish, progress))?;
    say(proto::json::print(&found.board.unwrap_or_default())?)?;
    remark(format!("One piece takes {:.2} turns on average.", found.expected_turns));
    if let Some(timing) = timing {
        remark(format!(
            "A game for {} on these {} squares takes about {:.1} minutes, assuming {} seconds a turn. \
             For another pace, give --seconds-per-turn.",
            timing.players, request.squares, found.expected_minutes, timing.seconds_per_turn
        ));
    }
    Ok(ExitCode::SUCCESS)
}
