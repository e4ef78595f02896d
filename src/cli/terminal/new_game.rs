//! The flags that describe a new game, besides its house rules.

use std::{
    mem::take,
    time::{Duration, SystemTime},
};

use anyhow::{Context, ensure};
use clap::ArgGroup;

use super::{has_screen, seating::person};
use crate::{
    cli::{
        deck,
        settings::{RuleFlags, open_board},
    },
    files::{self, Hints},
    language::{Language, say},
    proto::{self, Board, CreateGameRequest, Deck, GameSettings, Player},
    rules::limits,
};

/// Long enough to see each bot's move.
const BOT_DELAY: Duration = Duration::from_millis(700);

#[derive(clap::Args)]
#[command(next_help_heading = "A new game")]
#[command(group = ArgGroup::new("file").args(["board", "deck"]).multiple(true))]
pub struct NewGame {
    /// A preset (classic, starter) or a board file [default: classic]
    #[arg(long)]
    board: Option<String>,
    /// A file of questions, which the game asks and marks [default: the board's, if it has answers]
    #[arg(long, value_name = "FILE")]
    deck: Option<String>,
    /// The number of squares, where the file does not say
    #[arg(long, requires = "board")]
    squares: Option<i32>,
    /// The encoding of --board, or else of --deck, such as windows-1252 [default: guessed]
    #[arg(long, requires = "file", value_parser = files::encoding_named)]
    encoding: Option<&'static encoding_rs::Encoding>,
    /// The sheet of --board, or else of --deck [default: the only one that fits]
    #[arg(long, requires = "file", value_name = "NAME")]
    sheet: Option<String>,
    /// How many bots play too [default: 1 if you would be alone]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u8).range(..=i64::from(*limits::SEATS.end())))]
    bots: Option<u8>,
    /// How long a bot takes [default: 700ms, or none when piped]
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    bot_delay: Option<Duration>,
    /// Roll for a player who takes longer than this
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    turn_timeout: Option<Duration>,
    /// End the game this long from now, and let the leader win
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    end_after: Option<Duration>,
    /// End the game this long after it starts, and let the leader win
    #[arg(long, value_parser = humantime::parse_duration)]
    duration: Option<Duration>,
    /// With --free-play: how long a player waits to roll after a wrong answer
    #[arg(long, value_name = "DURATION", value_parser = humantime::parse_duration)]
    pause: Option<Duration>,
    /// Dice that fall the same way each time
    #[arg(long)]
    seed: Option<String>,
    /// The faces to throw, over and over, such as 6,1,4
    #[arg(long, value_name = "FACES", value_delimiter = ',', conflicts_with = "seed")]
    script: Vec<i32>,
    /// With --server: the number of seats, including those that others --join [default: 2 if you would be alone]
    #[arg(long, value_name = "COUNT")]
    seats: Option<i32>,
    /// With --server: the id that others --join or watch
    #[arg(long, value_name = "GAME")]
    id: Option<String>,
    /// Which names the players may have [default: any]
    #[arg(long = "names", value_name = "KIND")]
    allowed_names: Option<Names>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Names {
    Unique = proto::Names::Unique as isize,
    Generated = proto::Names::Generated as isize,
}

impl NewGame {
    pub fn request(
        self,
        mut names: Vec<String>,
        rules: &RuleFlags,
        is_local: bool,
        language: Language,
    ) -> anyhow::Result<CreateGameRequest> {
        let (board, deck) = self.files(language)?;
        let mut settings = rules.settings(board)?;
        if settings.language.is_empty() && language != Language::ENGLISH {
            settings.language = language.tag().to_owned();
        }
        let seats = self.seats.or((settings.seats != 0).then_some(settings.seats));
        if names.is_empty() && self.bots.is_none_or(|bots| bots < 2) {
            names.push(say!(language, "terminal-default-name"));
        }
        let is_free_play = settings.rules.as_ref().is_some_and(|rules| rules.free_play);
        let needs_rival = is_local && names.len() == 1 && seats.is_none() && !is_free_play;
        let bots = (1..).map(|number| format!("bot-{number}")).filter(|id| !names.contains(id));
        let bots = bots.map(|id| Player::default().with_player_id(id).with_bot(true));
        let bots = bots.take(self.bots.unwrap_or(needs_rival.into()).into());
        let players: Vec<_> = names.iter().map(|name| person(name)).chain(bots).collect();

        let seated = players.len() as i32;
        let seats = seats.unwrap_or(if is_local { seated } else { seated.max(2) });
        ensure!(
            seats <= seated || !is_local,
            "--seats {seats} leaves seats that nobody can join; add names, --bots or --server"
        );
        let settings = self.applied_to(settings, seats, seats == seated)?;
        let (game_id, settings) = (self.id.unwrap_or_default(), Some(settings));
        Ok(CreateGameRequest { game_id, settings, players, deck, ..CreateGameRequest::default() })
    }

    fn files(&self, language: Language) -> anyhow::Result<(Option<Board>, Option<Deck>)> {
        let mut hints =
            Hints { squares: self.squares, encoding: self.encoding, sheet: self.sheet.clone() };
        let (mut board, mut deck) = (None, None);
        if let Some(source) = &self.board {
            let file = open_board(source, &take(&mut hints), language)?;
            (board, deck) = (Some(file.board), file.deck);
        }
        if let Some(source) = &self.deck {
            deck = Some(deck::read(source, &hints, language)?);
        }
        Ok((board, deck))
    }

    /// Undo is for people who share a keyboard, and can agree on it.
    fn applied_to(
        &self,
        mut settings: GameSettings,
        seats: i32,
        all_here: bool,
    ) -> anyhow::Result<GameSettings> {
        let rules = settings.rules.get_or_insert_default();
        let forbids_undo =
            rules.free_play || rules.earned_rolls || !settings.leaderboard.is_empty();
        rules.allow_undo |= all_here && !forbids_undo;

        let dice = settings.dice.get_or_insert_default();
        if self.seed.is_some() || !self.script.is_empty() {
            (dice.seed, dice.script) = (self.seed.clone().unwrap_or_default(), self.script.clone());
        }

        let clock = settings.clock.get_or_insert_default();
        let usual_delay = (clock.bot_delay.is_none() && has_screen()).then_some(BOT_DELAY);
        if let Some(delay) = self.bot_delay.or(usual_delay) {
            clock.bot_delay = Some(delay.try_into()?);
        }
        if let Some(timeout) = self.turn_timeout {
            clock.turn_timeout = Some(timeout.try_into()?);
        }
        if let Some(duration) = self.duration {
            clock.duration = Some(duration.try_into()?);
        }
        if let Some(pause) = self.pause {
            clock.pause_after_failure = Some(pause.try_into()?);
        }
        if let Some(wait) = self.end_after {
            let end = SystemTime::now().checked_add(wait).context("--end-after is too long")?;
            clock.end_time = Some(end.into());
        }
        settings.names = self.allowed_names.map_or(settings.names, |names| names as i32);
        Ok(settings.with_seats(seats))
    }
}
