//! `board generate`: a board that takes a given number of turns or minutes.

use std::process::ExitCode;

use super::{analyze::with_progress, convert::without_answers};
use crate::{
    cli::{
        flag_names::by_flag,
        language::LanguageFlag,
        remark, say,
        settings::{RuleFlags, open_board},
    },
    files::Hints,
    proto::{self, GenerateBoardRequest},
    rules::Faults,
};

#[derive(clap::Args)]
pub struct Args {
    /// A board file whose notes and special squares are to stay
    board: Option<String>,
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
    /// The number of squares [default: to suit --minutes; with --turns, BOARD's or else 100]
    #[arg(long)]
    squares: Option<i32>,
    /// How many snakes [default: one for every ten squares, or to suit --minutes]
    #[arg(long)]
    snakes: Option<i32>,
    /// How many ladders [default: one for every ten squares, or to suit --minutes]
    #[arg(long)]
    ladders: Option<i32>,
    /// The chance of passing a challenge, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "CHANCE")]
    pass_probability: Option<f64>,
    /// Any text; another seed gives another board
    #[arg(long)]
    seed: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| *number > 0.0).ok_or("must be a number above 0")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let settings = args.rules.settings(None)?;
    let language = args.language.chosen();
    let file = args.board.map(|source| open_board(&source, &Hints::default(), language));
    let board = file.transpose()?.map(|file| without_answers(file, language));
    let request = GenerateBoardRequest {
        board,
        squares: args.squares.unwrap_or(0),
        snakes: args.snakes.unwrap_or(0),
        ladders: args.ladders.unwrap_or(0),
        choose_squares: args.squares.is_none() && args.minutes.is_some(),
        choose_snakes: args.snakes.is_none(),
        choose_ladders: args.ladders.is_none(),
        target_expected_turns: args.turns.unwrap_or(0.0),
        target_minutes: args.minutes.unwrap_or(0.0),
        players: args.minutes.map_or(0, |_| args.players.unwrap_or(settings.seats)),
        seconds_per_turn: args.seconds_per_turn.unwrap_or(0.0),
        pass_probability: args.pass_probability,
        rules: settings.rules,
        dice: settings.dice,
        seed: args.seed.unwrap_or_default(),
    };
    let wish @ (_, timing) =
        &Faults::gather(|faults| proto::analysis::read_wish(&request, faults)).map_err(by_flag)?;
    let found = with_progress("Searching", |progress| proto::analysis::generate(wish, progress))?;
    let board = found.board.unwrap_or_default();
    say(proto::json::print(&board)?)?;
    remark(format!("One piece takes {:.2} turns on average.", found.expected_turns));
    if let Some(timing) = timing {
        remark(format!(
            "A game for {} on these {} squares takes about {:.1} minutes, assuming {} seconds a turn. \
             For another pace, give --seconds-per-turn.",
            timing.players, board.squares, found.expected_minutes, timing.seconds_per_turn
        ));
    }
    Ok(ExitCode::SUCCESS)
}
