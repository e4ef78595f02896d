//! Decides the commands that wait for a game one after another, and stores them in one append.
//!
//! Each is decided on the game as those before it leave it, so even a refusal is answered only once
//! the append is on disk.

use std::sync::Arc;

use super::{
    Access, Address, CommandRequest, Games, Token, change::Change, guests::Author, live::Live,
    names, play::Played, write::Decision,
};
use crate::{
    error::{Error, Result},
    rules::{Command, Refusal, Sequence, State, Time, limits},
    store::{Tenant, Uid},
    workers::{Waiter, catch_panic},
};

/// A command in its game's queue, and who gave it.
pub struct Waiting {
    request: CommandRequest,
    tenant: Tenant,
    token: Option<Token>,
    author: Option<Author>,
}

pub enum Outcome {
    Written(Played),
    /// It repeats the command that wrote this event first.
    Repeat(Box<Live>, Sequence),
}

impl Waiting {
    pub fn new(address: Address<'_>, request: &CommandRequest) -> Self {
        let (tenant, token) = (address.tenant.clone(), address.token.copied());
        Self { request: request.clone(), tenant, token, author: address.author() }
    }

    fn authorize(&self, live: &Live) -> Result<()> {
        if live.row.tenant != self.tenant {
            return Err(Error::GameNotFound(live.row.uid.to_string()));
        }
        let Some(token) = &self.token else { return Ok(()) };
        token.check(live)?;
        token.permit(live, &self.request.command)
    }
}

/// A round while it is being decided.
struct Draft<'a> {
    stored: &'a Live,
    /// All that it has to write so far.
    change: Option<Box<Change>>,
    /// Its events get this very time, so none of them can lie after the game's end.
    now: Time,
}

impl Draft<'_> {
    fn add(&mut self, next: Box<Change>) {
        match &mut self.change {
            Some(change) => change.extend(*next),
            None => self.change = Some(next),
        }
    }

    fn repeated_by(&self, request: &CommandRequest) -> Option<Sequence> {
        let key = request.key?.key;
        let stored = self.stored.requests.get(&key).copied();
        stored.or_else(|| self.change.as_ref()?.event_of(key))
    }
}

impl Games {
    pub(super) async fn play_rounds(self: Arc<Self>, uid: Uid) {
        let mut round = Vec::with_capacity(1);
        while self.waiting.refill(&uid, &mut round) {
            let open = |freshness| self.open_existing(uid, freshness);
            let write = self.write(open, |live| self.decide_round(live, &round));
            match catch_panic(write).await.map(|(_, outcomes)| outcomes) {
                Ok(outcomes) => round.iter_mut().zip(outcomes).for_each(|(it, own)| it.answer(own)),
                Err(error) => round.iter_mut().for_each(|it| it.answer(Err(error.clone()))),
            }
        }
    }

    fn decide_round(
        &self,
        stored: &Live,
        round: &[Waiter<Waiting, Outcome>],
    ) -> Result<Decision<Vec<Result<Outcome>>>> {
        let mut draft = Draft { stored, change: None, now: self.now() };
        if stored.game.is_out_of_time(draft.now) {
            draft.add(self.played(stored, &Command::TimeUp, None, draft.now)?);
        }
        let outcomes =
            round.iter().map(|waiter| self.decide(&mut draft, &waiter.request)).collect();
        Ok((draft.change, outcomes))
    }

    fn decide(&self, draft: &mut Draft<'_>, waiting: &Waiting) -> Result<Outcome> {
        let Waiting { request, author, token, .. } = waiting;
        let changed = draft.change.as_ref().map(|change| change.snapshot());
        let live = changed.as_ref().unwrap_or(draft.stored);
        waiting.authorize(live)?;
        if let Some(earlier) = draft.repeated_by(request) {
            return Ok(Outcome::Repeat(live.snapshot().into(), earlier));
        }
        if draft.stored.game.is_out_of_time(draft.now) {
            return Err(Refusal::Finished.into());
        }
        let latest = live.game.sequence();
        if let Some(expected) = request.expected_sequence.filter(|expected| *expected != latest) {
            return Err(Error::SequenceMismatch { expected, latest });
        }
        let command = names::as_admitted(&live.game, &request.command, token.as_ref());
        let mut change = self.played(live, &command, *author, draft.now)?;
        // The next stranger gets a new lobby, and not what is left of this one's clock.
        let is_deserted = change.game.seats().is_empty() && change.game.state() == State::Waiting;
        if is_deserted && live.row.pool.is_some() {
            change.play(&Command::Cancel, None)?;
        }
        change.set_request_id(request.key);
        let played = Box::new((change.snapshot(), change.first.take().unwrap_or_default()));
        draft.add(change);
        Ok(Outcome::Written(played))
    }

    pub(super) fn played(
        &self,
        live: &Live,
        command: &Command,
        author: Option<Author>,
        now: Time,
    ) -> Result<Box<Change>> {
        author.into_iter().try_for_each(|author| self.guests.admit(author, live, command))?;
        let mut change = Change::to(live, now);
        change.play(command, self.dice.as_deref())?;
        // A replay checks none of these, so the rules leave them to the service.
        match command {
            Command::Join(player) => {
                check_joins(&change)?;
                live.game.check_name(&player.display_name)?;
            }
            Command::Roll(player) => live.game.check_pause(player, now)?,
            _ => {}
        }
        if live.row.tenant.is_guests() {
            self.guests.charge(author, live.footprint, &mut change)?;
        }
        Ok(change)
    }
}

/// Each link to join by brings an allowance, so one that was used up can be replaced.
fn check_joins(change: &Change) -> Result<(), Refusal> {
    let links = change.row.generations.of(Access::Join.generation_key()).saturating_add(1);
    if change.game.joins() > limits::JOINS.saturating_mul(links) {
        return Err(Refusal::TooManyJoins);
    }
    Ok(())
}
