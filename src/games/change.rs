//! What a call has decided, played out on a copy of the game until the store has taken it.

use prost::Message;

use super::{Result, ending, live::Live, now};
use crate::{
    proto,
    rules::{Chance, Command, Dice, Event, Game, Happening, Secret, Sequence, State, Time},
    store::{Append, Claim, EventRow, GameRow, NewGame, Receipt, Summary, Target},
};

/// It lives in a box, since it is large and every call moves it from future to future.
pub struct Change {
    pub row: GameRow,
    pub game: Game,
    pub claim: Option<Claim>,
    /// The first event, from which a roll's reply is made.
    pub first: Option<proto::Event>,
    events: Vec<EventRow>,
    time: Time,
    seating_changed: bool,
    ends_game: bool,
}

impl Change {
    pub fn to(live: &Live) -> Box<Self> {
        Self::starting_from(live.row.clone(), live.game.clone(), &[])
    }

    /// For a game that is not stored yet, and has had `history`.
    pub fn starting_from(row: GameRow, game: Game, history: &[Event]) -> Box<Self> {
        let mut change = Box::new(Self {
            row,
            game,
            claim: None,
            first: None,
            events: Vec::new(),
            time: now(),
            seating_changed: false,
            ends_game: false,
        });
        history.iter().for_each(|event| change.keep(event));
        change
    }

    pub fn play(&mut self, command: &Command, dice: Option<&dyn Dice>) -> Result<()> {
        for happening in self.game.decide(command, &Luck { row: &self.row, dice })? {
            self.record(happening);
        }
        Ok(())
    }

    pub fn record(&mut self, happening: Happening) {
        match &happening {
            Happening::Left { player, .. } if self.game.state() == State::Waiting => {
                if let Some(seat) = self.game.seat_of(player) {
                    self.row.generations.forget(self.game.seats()[seat].joined_at);
                }
                self.row.version.revocations += 1;
                self.seating_changed = true;
            }
            Happening::Joined(_) | Happening::Started { .. } => self.seating_changed = true,
            Happening::Finished(_) => self.ends_game = true,
            _ => {}
        }
        let event = self.game.record(happening, self.time);
        self.keep(&event);
    }

    fn keep(&mut self, event: &Event) {
        let message = proto::events::write(event);
        let body = message.encode_to_vec().into();
        self.events.push(EventRow { sequence: event.sequence, body, receipt: None });
        self.row.version.sequence = event.sequence;
        self.first.get_or_insert(message);
    }

    pub fn replace_token(&mut self, seat: Sequence) {
        self.row.generations.advance(seat);
        self.row.version.revocations += 1;
    }

    pub fn sign(&mut self, receipt: Option<Receipt>) {
        if let Some(first) = self.events.first_mut() {
            first.receipt = receipt;
        }
    }

    /// Takes the events out, as part of what is to be stored after `before`.
    pub fn take_append(&mut self, before: Option<&Live>) -> Append {
        let Self { row, game, .. } = &*self;
        let summary = summarize(row, game);
        let target = match before {
            Some(before) => Target::Stored {
                key: row.key,
                follows: before.row.version,
                summary_changed: summary != summarize(&before.row, &before.game),
            },
            None => Target::New(Box::new(NewGame {
                name: row.name.clone(),
                pool: row.pool,
                secret: row.secret,
                token_key: row.token_key,
            })),
        };
        let roster = (before.is_none() || self.seating_changed || self.ends_game)
            .then(|| game.seats().iter().map(|seat| seat.player.id.clone()).collect());
        Append {
            tenant: row.tenant.clone(),
            uid: row.uid,
            target,
            version: row.version,
            summary,
            roster,
            claim: self.claim,
            ending: self.ends_game.then(|| ending::of(row, game)).flatten().map(Box::new),
            events: std::mem::take(&mut self.events),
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
    }
}

struct Luck<'a> {
    row: &'a GameRow,
    /// An embedder's.
    dice: Option<&'a dyn Dice>,
}

impl Chance for Luck<'_> {
    fn faces(&self, game: &Game) -> Vec<u32> {
        // A game that has committed to its secret keeps to it, whoever serves it now.
        let own_dice = self.dice.filter(|_| game.commitment().is_none());
        let uid = own_dice.map(|_| self.row.uid.to_string()).unwrap_or_default();
        let throw = game.next_throw(&uid);
        game.foreseen_faces(&throw)
            .or_else(|| own_dice.map(|dice| dice.throw(&throw)))
            .or_else(|| self.row.secret.map(|secret| game.fair_dice(secret).throw(&throw)))
            .unwrap_or_default()
    }

    fn secret(&self) -> Option<Secret> {
        self.row.secret
    }
}
