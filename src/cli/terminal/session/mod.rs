//! A game as one terminal knows it. It learns of changes from the stream alone, its own rolls too.

mod acting;

use std::collections::BTreeMap;

use anyhow::bail;
use tokio::{
    sync::mpsc,
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tonic::Status;

use super::{
    Part,
    feed::{self, Item},
    orders::{Errand, Order, Outcome},
    part::{Cue, Need},
    quiz::{self, Questions},
    save,
};
use crate::{
    cli::{
        calls::{Calls, call},
        remote::{refused, shell_word},
    },
    language::say,
    proto::{self, GetOddsRequest, SummarizeMarksRequest},
    rules::{Event, Game, Happening, Narrator, Sequence, State, safe_name, safe_text},
};

pub enum News {
    /// The game has taken it already.
    Event(Event),
    /// How an answer from this terminal was marked. It follows the answer's events.
    Verdict(String),
    /// Something to tell the player that is no part of the game.
    Notice(String),
    Nothing,
}

/// Each player's chance of winning, by id.
pub type Odds = BTreeMap<String, f64>;

pub struct Session {
    pub game: Game,
    pub game_id: String,
    pub part: Part,
    pub is_connected: bool,
    pub questions: Questions,
    narrator: Narrator,
    uid: String,
    calls: Calls,
    feed: mpsc::Receiver<Item>,
    /// The latest event known to exist. The stream may not have brought it yet.
    latest: Sequence,
    /// The latest event that a person brought about, and the latest that is in a file.
    played: Sequence,
    saved: Sequence,
    /// At most one. It runs apart, so that a slow server does not freeze the screen.
    order: JoinSet<Outcome>,
    /// It waits for the stream to bring the answer's events.
    verdict: Option<String>,
    /// When to make a roll that came too soon after a wrong answer.
    paused_until: Option<Instant>,
}

impl Session {
    pub async fn open(calls: Calls, game: proto::Game, part: Part) -> anyhow::Result<Self> {
        let (items, mut feed) = mpsc::channel(256);
        tokio::spawn(feed::follow(calls.0.clone(), game.uid.clone(), items));
        let first = loop {
            match feed.recv().await {
                Some(Item::Event(event)) => break feed::read(&event, None)?,
                Some(Item::Failed(error)) => return Err(error),
                Some(Item::Connected(_)) => {}
                None => bail!("the server sent no events"),
            }
        };
        let Happening::Created(created) = first.happening else {
            bail!("the server's first event does not create a game");
        };
        Ok(Self {
            narrator: Narrator::new(created.settings.clone()),
            game: Game::new(created, first.time),
            game_id: safe_text(&game.game_id),
            part,
            is_connected: true,
            questions: Questions::new(game.question_count > 0),
            uid: game.uid,
            calls,
            feed,
            latest: game.sequence.unsigned_abs(),
            played: 0,
            saved: game.sequence.unsigned_abs(),
            order: JoinSet::new(),
            verdict: None,
            paused_until: None,
        })
    }

    /// Whether `game` shows all that this terminal has done or heard of.
    pub fn is_settled(&self) -> bool {
        self.order.is_empty() && !self.is_behind() && self.verdict.is_none()
    }

    /// Whether events are known to be on their way.
    pub fn is_behind(&self) -> bool {
        self.game.sequence() < self.latest || !self.feed.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.game.state() == State::Finished && self.is_settled()
    }

    /// Whether quitting would lose moves. A game on a server stays there.
    pub fn is_unsaved(&self) -> bool {
        self.part.is_local && !self.part.save_file.on_exit && self.saved < self.played
    }

    /// The whole command by which somebody else comes into this game.
    pub fn join_command(&self) -> String {
        let sign = if self.game_id.starts_with('-') { '=' } else { ' ' };
        let (server, id) = (&self.part.server_flags, shell_word(&self.game_id));
        format!("snakeladder play NAME {server} --join{sign}{id}")
    }

    pub fn cue(&self) -> Option<Cue> {
        self.part.cue(&self.game, &self.questions)
    }

    /// The cue, unless the terminal acts on it by itself.
    pub fn cue_for_person(&self) -> Option<Cue> {
        self.cue().filter(|cue| !self.part.does_unasked(cue.need))
    }

    /// The deck's question that a cue waits on, with its choices.
    pub fn question(&self, cue: Cue) -> Option<String> {
        let Need::Answer { roll_number } = cue.need else { return None };
        let asked = self.questions.get(cue.player(&self.game), roll_number)?;
        Some(quiz::shown(asked, &self.name_at(cue.seat), self.part.language))
    }

    /// For the latest event that the game has taken.
    pub fn tell(&self, event: &Event) -> String {
        self.narrator.tell_in(Some(self.part.language), event, self.game.is_tied())
    }

    pub fn name_at(&self, seat: usize) -> String {
        safe_name(&self.game.seats()[seat].player.display_name)
    }

    /// Waits for something to change. Dropping the future loses nothing.
    pub async fn next(&mut self) -> anyhow::Result<News> {
        if let Some(verdict) = self.verdict.take_if(|_| self.game.sequence() >= self.latest) {
            return Ok(News::Verdict(verdict));
        }
        if self.is_connected && self.is_settled() {
            self.act_unasked();
        }
        let paused_until = self.paused_until;
        tokio::select! {
            Some(item) = self.feed.recv() => self.hear(item),
            Some(outcome) = self.order.join_next() => self.conclude(outcome?),
            () = sleep_until(paused_until.unwrap_or_else(Instant::now)), if paused_until.is_some() => {
                self.paused_until = None;
                self.give(Order::Roll);
                Ok(News::Nothing)
            }
            else => bail!("the server's events stop short of event {}", self.latest),
        }
    }

    fn hear(&mut self, item: Item) -> anyhow::Result<News> {
        Ok(match item {
            Item::Event(event) => {
                let event = feed::read(&event, Some(&self.game))?;
                let is_bots_turn = self.game.current_player().is_some_and(|player| player.bot);
                self.game.apply(&event);
                if !is_bots_turn {
                    self.played = event.sequence;
                }
                if let Happening::Joined(player) = &event.happening {
                    self.narrator.introduce(player, event.sequence);
                }
                News::Event(event)
            }
            Item::Connected(now) => match (std::mem::replace(&mut self.is_connected, now), now) {
                (true, false) => News::Notice(say!(self.part.language, "terminal-lost-server")),
                (false, true) => News::Notice(say!(self.part.language, "terminal-reconnected")),
                _ => News::Nothing,
            },
            Item::Failed(error) => return Err(error),
        })
    }

    /// Borrows nothing, so that it can run while the game goes on.
    pub fn odds(&self) -> impl Future<Output = Result<Odds, Status>> + Send + use<> {
        let (calls, request) =
            (self.calls.clone(), GetOddsRequest::default().with_game_id(&self.uid));
        async move { Ok(call!(calls.get_odds(request)).await?.win_probabilities) }
    }

    /// Saves the game if that was asked for, and gives the last words to the player.
    pub async fn close(&mut self) -> anyhow::Result<Vec<String>> {
        let Errand { calls, uid, language, .. } = self.errand();
        let mut farewell = Vec::new();
        if self.part.save_file.on_exit {
            let path = self.part.save_file.path();
            farewell.push(save::save(calls.clone(), uid.clone(), path, language).await?);
        }
        // A server keeps its marks for `snakeladder marks`, and these end with the process.
        if self.part.is_local && self.questions.has_deck {
            let request = SummarizeMarksRequest::default().with_game_id(uid);
            let players = call!(calls.summarize_marks(request)).await.map_err(refused)?.players;
            let asked = players.iter().filter(|marks| marks.answered > 0);
            farewell.extend(asked.map(|marks| quiz::score(marks, language)));
        }
        let has_seat = !self.part.is_local && self.part.is_player();
        if has_seat && self.game.state() != State::Finished {
            farewell.push(say!(language, "terminal-goes-on", id = self.game_id.as_str()));
        }
        Ok(farewell)
    }
}
