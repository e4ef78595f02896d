//! The flags for a board, the house rules and the dice, which several commands share.

use std::path::PathBuf;

use clap::{Arg, ValueEnum};
use encoding_rs::Encoding;
use prost::Message;

use super::{LanguageFlag, remark};
use crate::{
    files::{self, BoardFile, Hints},
    language::Language,
    proto::{self, GameSettings},
};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "House rules")]
pub struct RuleFlags {
    /// A whole GameSettings as JSON; other flags override what it says
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// What a throw past the last square does [default: exact]
    #[arg(long)]
    finish: Option<Finish>,
    /// 0 (off the board) or 1
    #[arg(long, value_name = "SQUARE")]
    start_square: Option<i32>,
    /// The totals that let a piece leave the start, such as 1,6
    #[arg(long, value_name = "TOTALS", value_delimiter = ',')]
    entry_rolls: Vec<i32>,
    /// An entry roll only puts the piece on the next square
    #[arg(long)]
    entry_places_only: bool,
    /// Which throws earn another roll [default: never]
    #[arg(long, value_name = "WHEN")]
    roll_again: Option<RollAgain>,
    /// End the turn after this many throws in a row that earn another roll
    #[arg(long, value_name = "THROWS")]
    forfeit_after: Option<i32>,
    /// The penalty for reaching --forfeit-after [default: turn]
    #[arg(long, value_name = "WHAT")]
    forfeit: Option<Forfeit>,
    /// The most rolls in one turn
    #[arg(long, value_name = "ROLLS")]
    max_rolls_per_turn: Option<i32>,
    /// A piece that one jump carries to the start of another takes that too
    #[arg(long)]
    chain_jumps: bool,
    /// Landing on a piece sends it back to the start
    #[arg(long)]
    capture: bool,
    /// Play on after the winner, for second place and the rest
    #[arg(long)]
    play_for_places: bool,
    /// No turn order: everyone rolls when they like, and can join late
    #[arg(long)]
    free_play: bool,
    /// Each turn costs a roll that the referee has granted
    #[arg(long)]
    earned_rolls: bool,
    /// Where a throw stops for a question [default: notes, or every-square with a deck]
    #[arg(long, value_name = "WHERE")]
    challenges: Option<Challenges>,
    /// Let the dice draw the turn order at the start
    #[arg(long)]
    random_order: bool,
    /// End the game after this many rolls [default: 10000, or 100000 in free play]
    #[arg(long, value_name = "ROLLS")]
    max_rolls: Option<i32>,
    /// How many dice to throw [default: 1]
    #[arg(long, value_name = "COUNT")]
    dice: Option<i32>,
    /// How many sides each die has [default: 6]
    #[arg(long)]
    sides: Option<i32>,
    /// Load the dice: a weight for each face, such as 1,1,1,1,1,3
    #[arg(long, value_delimiter = ',')]
    weights: Vec<i32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Finish {
    Exact = proto::Finish::Exact as isize,
    Bounce = proto::Finish::Bounce as isize,
    Pass = proto::Finish::Pass as isize,
}

#[derive(Clone, Copy, ValueEnum)]
enum RollAgain {
    Never = proto::RollAgain::Never as isize,
    #[value(aliases = ["max", "six"])]
    OnMax = proto::RollAgain::OnMax as isize,
    #[value(alias = "doubles")]
    OnDoubles = proto::RollAgain::OnDoubles as isize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Forfeit {
    Turn = proto::Forfeit::Turn as isize,
    Roll = proto::Forfeit::Roll as isize,
    Restart = proto::Forfeit::Restart as isize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Challenges {
    Notes = proto::Challenges::Notes as isize,
    Jumps = proto::Challenges::Jumps as isize,
    EverySquare = proto::Challenges::EverySquare as isize,
}

impl RuleFlags {
    fn rules(&self) -> proto::Rules {
        proto::Rules {
            finish: self.finish.map_or(0, |finish| finish as i32),
            start_square: self.start_square.unwrap_or(0),
            entry_rolls: self.entry_rolls.clone(),
            entry_places_only: self.entry_places_only,
            roll_again: self.roll_again.map_or(0, |when| when as i32),
            forfeit_after: self.forfeit_after.unwrap_or(0),
            forfeit: self.forfeit.map_or(0, |what| what as i32),
            max_rolls_per_turn: self.max_rolls_per_turn.unwrap_or(0),
            chain_jumps: self.chain_jumps,
            capture: self.capture,
            play_for_places: self.play_for_places,
            allow_undo: false,
            max_rolls: self.max_rolls.unwrap_or(0),
            earned_rolls: self.earned_rolls,
            free_play: self.free_play,
            challenges: self.challenges.map_or(0, |challenges| challenges as i32),
        }
    }

    fn dice(&self) -> proto::Dice {
        proto::Dice::default()
            .with_count(self.dice.unwrap_or(0))
            .with_sides(self.sides.unwrap_or(0))
            .with_weights(self.weights.clone())
    }

    /// The file's settings, if there is one, with `board` and these flags in place of its own.
    pub fn settings(&self, board: Option<proto::Board>) -> anyhow::Result<GameSettings> {
        let file = self.settings.as_deref().map(files::read_settings).transpose()?;
        let mut settings = file.unwrap_or_default();
        let (rules, dice) =
            (settings.rules.get_or_insert_default(), settings.dice.get_or_insert_default());
        // A merge replaces each field that a flag sets, but it would add to a list, and pass over 0.
        if !self.entry_rolls.is_empty() {
            rules.entry_rolls.clear();
        }
        if !self.weights.is_empty() {
            dice.weights.clear();
        }
        rules.start_square = self.start_square.unwrap_or(rules.start_square);
        rules.merge(&*self.rules().encode_to_vec())?;
        dice.merge(&*self.dice().encode_to_vec())?;
        settings.random_order |= self.random_order;
        settings.board = board.or(settings.board);
        Ok(settings)
    }
}

/// The `BOARD` of a `board` command.
#[derive(Clone, clap::Args)]
pub struct BoardSource {
    /// A preset (classic, starter) or a board file
    #[arg(required = true)]
    board: Option<String>,
    /// The number of squares, where the file does not say
    #[arg(long, requires = "board")]
    squares: Option<i32>,
    /// The encoding of a text file, such as windows-1252 [default: guessed]
    #[arg(long, requires = "board", value_parser = files::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The sheet of a workbook [default: those that make one board]
    #[arg(long, requires = "board", value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
}

impl BoardSource {
    pub fn language(&self) -> Language {
        self.language.chosen()
    }

    /// `None` only where a command lets another flag stand in for it.
    pub fn open(&self) -> anyhow::Result<Option<BoardFile>> {
        let hints =
            Hints { squares: self.squares, encoding: self.encoding, sheet: self.sheet.clone() };
        self.board.as_deref().map(|source| open_board(source, &hints, self.language())).transpose()
    }

    /// The board without its deck.
    pub fn read(&self) -> anyhow::Result<Option<proto::Board>> {
        Ok(self.open()?.map(|file| file.board))
    }
}

/// Says on standard error what was assumed.
pub fn open_board(source: &str, hints: &Hints, language: Language) -> anyhow::Result<BoardFile> {
    let file = files::open_board(source, hints, language)?;
    file.remarks.iter().for_each(remark);
    Ok(file)
}

/// For the `BOARD` of a command whose `--settings` can hold the board.
pub fn unless_settings(board: Arg) -> Arg {
    board.required(false).required_unless_present("settings")
}
