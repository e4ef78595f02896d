//! What a call has decided, played out on a copy of the game until the store has taken it.

use std::sync::Arc;

use super::{Access, Result, ending, guests::Footprint, live::Live, quiz::StoredQuiz};
use crate::{
    proto,
    rules::{
        Chance, Command, Dice, Event, Game, Happening, PlayerId, Secret, Sequence, Time, quiz::Quiz,
    },
    store::{
        AnswerRow, Append, CreationKey, DeckRow, EventRow, GameRow, IdempotencyKey, Label, NewGame,
        RequestKey, Stamp, Summary, Target, Version,
    },
};

pub const FORMAT_WITH_DECKS: u32 = 3;

/// It lives in a box, since it is large and every call moves it from future to future.
pub struct Change {
    pub row: GameRow,
    pub game: Arc<Game>,
    pub quiz: Option<Arc<StoredQuiz>>,
    pub footprint: Footprint,
    pub claims: Vec<CreationKey>,
    /// The first event, from which a roll's reply is made.
    pub first: Option<proto::Event>,
    /// The stored version that this follows, and its summary. A new game has none.
    follows: Option<(Version, Option<Summary>)>,
    events: Vec<EventRow>,
    /// That of a new game.
    deck: Option<DeckRow>,
    answers: Vec<AnswerRow>,
    stamp: Stamp,
    time: Time,
    /// How many seats the store has already. `None` if it must write them all afresh.
    seats_stored: Option<usize>,
    left: Vec<PlayerId>,
    ends_game: bool,
}

impl Change {
    pub fn to(Live { row, game, quiz, footprint, .. }: &Live, now: Time) -> Box<Self> {
        let mut change = Self::starting_from(row.clone(), game.clone(), &[], now);
        change.follows = Some((row.version, Some(summarize(row, game))));
        change.seats_stored = Some(game.seats().len());
        (change.quiz, change.footprint) = (quiz.clone(), *footprint);
        change
    }

    /// Cancels a damaged game, of whose stored events `game` has had only the first.
    pub fn cancelling(row: GameRow, mut game: Game, now: Time) -> Result<Box<Self>> {
        let happenings =
            game.decide(&Command::Cancel, &Luck { row: &row, dice: None, quiz: None })?;
        let numbered = (row.version.sequence + 1..).zip(happenings);
        let events = Vec::from_iter(numbered.map(|(sequence, happening)| Event {
            sequence,
            time: now,
            happening,
        }));
        events.iter().for_each(|event| game.apply(event));
        let follows = Some((row.version, None));
        let mut change = Self::starting_from(row, game.into(), &events, now);
        (change.follows, change.ends_game) = (follows, true);
        Ok(change)
    }

    /// For a game that is not stored yet, and has had `history`.
    pub fn starting_from(row: GameRow, game: Arc<Game>, history: &[Event], now: Time) -> Box<Self> {
        let mut change = Box::new(Self {
            row,
            game,
            footprint: Footprint::default(),
            quiz: None,
            deck: None,
            answers: Vec::new(),
            claims: Vec::new(),
            first: None,
            follows: None,
            events: Vec::with_capacity(1),
            stamp: Stamp::random(),
            time: now,
            seats_stored: None,
            left: Vec::new(),
            ends_game: false,
        });
        history.iter().for_each(|event| change.keep(event, None));
        change
    }

    /// For a game that is not stored yet.
    pub fn give_quiz(&mut self, quiz: Quiz, answers: Vec<AnswerRow>) {
        let (quiz, deck) = StoredQuiz::new(quiz);
        self.footprint.add_beside_events(quiz.bytes);
        (self.row.questions, self.row.format) = (deck.questions, FORMAT_WITH_DECKS);
        (self.quiz, self.deck, self.answers) = (Some(quiz), Some(deck), answers);
    }

    pub fn play(&mut self, command: &Command, dice: Option<&dyn Dice>) -> Result<()> {
        let luck = Luck { row: &self.row, dice, quiz: self.quiz.as_deref() };
        let happenings = self.game.decide(command, &luck)?;
        if let Command::Answer { player, text, .. } = command {
            self.footprint.add_beside_events(player.as_str().len() + text.len());
            let (sequence, player, text) = (self.game.sequence() + 1, player.clone(), text.clone());
            self.answers.push(AnswerRow { sequence, player, text, accepted: false });
        }
        happenings.into_iter().for_each(|happening| self.record(happening));
        Ok(())
    }

    pub fn record(&mut self, happening: Happening) {
        let removed = self.game.seat_removed_by(&happening);
        if let Some(seat) = removed {
            let gone = &self.game.seats()[seat];
            self.row.generations.forget(gone.joined_at);
            self.row.version.revoke_tokens();
            self.seats_stored = None;
            if matches!(happening, Happening::Joined(_)) {
                self.left.push(gone.player.id.clone());
            }
        }
        match &happening {
            Happening::Started { .. } => self.seats_stored = None,
            Happening::Finished(_) => self.ends_game = true,
            // This is how the streams learn that the leaver's token has become void.
            Happening::Left { .. } if Access::Join.was_revoked(&self.row) => {
                self.row.version.revoke_tokens();
            }
            _ => {}
        }
        let event = Arc::make_mut(&mut self.game).record(happening, self.time);
        let update = proto::game::write_update(&self.game, &event.happening, removed);
        self.keep(&event, Some(&update));
    }

    fn keep(&mut self, event: &Event, update: Option<&proto::GameUpdate>) {
        if let Happening::Left { player, .. } = &event.happening {
            self.left.push(player.clone());
        }
        let message = proto::events::write(event);
        let body = proto::stored::encode(&message, update);
        self.footprint.add(event, body.len());
        let (sequence, stamp) = (event.sequence, self.stamp);
        self.events.push(EventRow { sequence, stamp, body, receipt: None });
        (self.row.version.sequence, self.row.version.stamp) = (sequence, stamp);
        self.first.get_or_insert(message);
    }

    /// `key` is the sequence at which a seat was taken, or that of a game token's access.
    pub fn replace_token(&mut self, key: Sequence) {
        self.row.generations.advance(key);
        self.row.version.revoke_tokens();
    }

    pub fn set_request_id(&mut self, receipt: Option<IdempotencyKey>) {
        if let Some(first) = self.events.first_mut() {
            first.receipt = receipt;
        }
    }

    /// The game as it will be once this is stored.
    pub fn snapshot(&self) -> Live {
        let (quiz, footprint) = (self.quiz.clone(), self.footprint);
        Live { quiz, footprint, ..Live::new(self.row.clone(), self.game.clone()) }
    }

    /// The first event of the call with this key, if it is here.
    pub fn event_of(&self, key: RequestKey) -> Option<Sequence> {
        let has_key = |event: &&EventRow| event.receipt.is_some_and(|own| own.key == key);
        self.events.iter().find(has_key).map(|event| event.sequence)
    }

    /// Adds a change that was made to this one's snapshot, so that one append stores both.
    pub fn extend(&mut self, next: Self) {
        let stamp = self.stamp;
        (self.row, self.game, self.footprint) = (next.row, next.game, next.footprint);
        self.row.version.stamp = stamp;
        self.events.extend(next.events.into_iter().map(|event| EventRow { stamp, ..event }));
        self.seats_stored = next.seats_stored.and(self.seats_stored);
        self.left.extend(next.left);
        self.answers.extend(next.answers);
        self.ends_game |= next.ends_game;
    }

    /// Takes the events out, as part of what is to be stored.
    pub fn take_append(&mut self) -> Append {
        self.row.format = self.row.format.max(self.game.format());
        let Self { row, game, .. } = &*self;
        let summary = summarize(row, game);
        let target = match &self.follows {
            Some((follows, before)) => Target::Stored {
                key: row.key,
                follows: *follows,
                summary_changed: before.as_ref() != Some(&summary),
            },
            None => Target::New(Box::new(NewGame {
                pool: row.pool,
                secret: row.secret,
                token_key: row.token_key,
                is_import: game.is_imported(),
            })),
        };
        let ids_from = |seat: usize| game.seats()[seat..].iter().map(|seat| seat.player.id.clone());
        let (roster, newcomers) = match self.seats_stored.filter(|_| !self.ends_game) {
            Some(stored) => (None, ids_from(stored).collect()),
            None => (Some(ids_from(0).collect()), Vec::new()),
        };
        Append {
            tenant: row.tenant.clone(),
            uid: row.uid,
            name: row.name.clone(),
            target,
            time: self.time,
            version: row.version,
            summary,
            roster,
            newcomers,
            leavers: self.left.iter().filter(|id| game.seat_of(id).is_none()).cloned().collect(),
            labels: match self.follows {
                None => Label::all(&row.tenant, game.labels()),
                Some(_) => Vec::new(),
            },
            claims: self.claims.clone(),
            ending: self.ends_game.then(|| ending::of(row, game)).flatten().map(Box::new),
            events: std::mem::take(&mut self.events),
            deck: self.deck.take(),
            answers: std::mem::take(&mut self.answers),
        }
    }
}

fn summarize(row: &GameRow, game: &Game) -> Summary {
    Summary {
        state: game.state(),
        deadline: game.deadline(),
        active: game.updated().second(),
        vacant: game.has_vacancy(),
        generations: row.generations.clone(),
        format: row.format,
    }
}

struct Luck<'a> {
    row: &'a GameRow,
    /// An embedder's.
    dice: Option<&'a dyn Dice>,
    quiz: Option<&'a StoredQuiz>,
}

impl Chance for Luck<'_> {
    fn faces(&self, game: &Game, seat: usize) -> Vec<u32> {
        // A game that has committed to its secret keeps to it, whoever serves it now.
        let own_dice = self.dice.filter(|_| game.commitment().is_none());
        let uid = own_dice.map(|_| self.row.uid.to_string()).unwrap_or_default();
        let throw = game.next_throw(seat, &uid);
        game.foreseen_faces(&throw)
            .or_else(|| own_dice.map(|dice| dice.throw(&throw)))
            .or_else(|| self.row.secret.map(|secret| game.fair_dice(secret).throw(&throw)))
            .unwrap_or_default()
    }

    fn secret(&self) -> Option<Secret> {
        self.row.secret
    }

    fn judge(&self, game: &Game, seat: usize, answer: &str) -> Option<bool> {
        self.quiz?.judge(game, seat, answer)
    }
}
