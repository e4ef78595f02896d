//! Makes games: new ones, and copies from a record.

use std::{collections::BTreeMap, sync::Arc};

use rand::{TryRng, rngs::SysRng};

use super::{
    Error, Freshness, Games, Held, Result, Token, change::Change, quiz,
    tokens::FORMAT_WITH_PLAYER_TAGS,
};
use crate::{
    proto::{self, GameRecord, record::InvalidRecord},
    rules::{
        Command, Commitment, Created, Event, Faults, Game, Happening, Labels, Player, Secret,
        Sequence, Settings, State, Time,
        quiz::{Deck, Quiz},
        replay,
    },
    store::{CreationKey, GameKey, GameRow, Generations, IdempotencyKey, Tenant, Uid, Version},
    workers::{ClientAddress, Party},
};

/// A longer one waits for its tenant's turn.
const MAX_EVENTS_IN_SHORT_IMPORT: Sequence = 128;

/// Whose a new game is, and what it and the call go by.
pub struct GameIdentity {
    pub tenant: Tenant,
    pub name: Option<Arc<str>>,
    pub key: Option<IdempotencyKey>,
}

/// What a new game begins with.
pub struct Setup {
    pub settings: Settings,
    pub labels: Labels,
    pub players: Vec<Player>,
    pub deck: Option<Deck>,
}

#[cfg(test)]
impl Setup {
    pub fn plain(settings: Settings, players: Vec<Player>) -> Self {
        Self { settings, labels: Labels::new(), players, deck: None }
    }
}

pub struct Seated {
    pub game: Held,
    /// The first token of each person seated by the call, by player id.
    pub tokens: BTreeMap<String, String>,
}

impl Games {
    pub async fn create(
        self: &Arc<Self>,
        identity: GameIdentity,
        Setup { settings, labels, players, deck }: Setup,
        guest: Option<ClientAddress>,
    ) -> Result<Seated> {
        let mut change = self.opening(&identity, Arc::new(settings), labels)?;
        if let Some(deck) = deck {
            change.give_quiz(Quiz::new(deck, secret()?), Vec::new());
        }
        for player in players {
            change.game.check_name(&player.display_name)?;
            change.play(&Command::Join(player), None)?;
        }
        // A call that was done must not be refused when it is repeated.
        if let Some(Err(refusal)) = guest.map(|guest| self.guests.charge_for_game(guest, &change))
            && self.claimed(&identity).await?.is_none()
        {
            return Err(refusal);
        }
        self.store_new(identity, change).await
    }

    pub async fn import(
        self: &Arc<Self>,
        identity: GameIdentity,
        record: GameRecord,
    ) -> Result<Seated> {
        let (games, party) = (self.clone(), Party::Tenant(identity.tenant.clone()));
        let copy = move || games.copy_of(&record, &identity).map(|change| (identity, change));
        let (identity, change) = self.workers.compute.run(party.clone(), copy).await??;
        let mut _turn = None;
        if change.game.sequence() > MAX_EVENTS_IN_SHORT_IMPORT {
            _turn = Some(self.store.unless_failing(self.workers.bulk_writes.wait(party)).await?);
        }
        self.store_new(identity, change).await
    }

    /// An empty lobby.
    pub(super) fn opening(
        &self,
        identity: &GameIdentity,
        settings: Arc<Settings>,
        labels: Labels,
    ) -> Result<Box<Change>> {
        let now = self.now();
        Faults::gather(|faults| faults.under("settings", |it| settings.check_new(now, it)))?;
        let row = new_row(identity, !settings.dice.is_foreseeable(), now)?;
        let commitment = self.commitment_to(&row);
        let created =
            Created { settings: self.history.settings.share(settings), commitment, labels };
        let game = Game::new(created.clone(), now);
        let first =
            Event { sequence: 1, time: game.created(), happening: Happening::Created(created) };
        Ok(Change::starting_from(row, game.into(), &[first], now))
    }

    fn copy_of(&self, record: &GameRecord, identity: &GameIdentity) -> Result<Box<Change>> {
        let mut history = proto::record::read(record)?;
        if let Some(Event { happening: Happening::Created(created), .. }) = history.first_mut() {
            created.settings = self.history.settings.share(created.settings.clone());
        }
        let game = replay::replay(&history).map_err(InvalidRecord::from)?;
        let will_throw = game.state() != State::Finished && !game.settings().dice.is_foreseeable();
        let row = new_row(identity, will_throw, self.now())?;
        let commitment = self.commitment_to(&row);
        let mut change = Change::starting_from(row, game.into(), &history, self.now());
        if let Some(saved) = &record.quiz {
            let read = |faults: &mut Faults| {
                (
                    proto::quiz::read_quiz(saved, faults),
                    quiz::read_answers(saved, &change.game, faults),
                )
            };
            let (quiz, answers) = Faults::gather(|faults| faults.under("quiz", read))
                .map_err(|faults| InvalidRecord::whole(faults.to_string()))?;
            change.give_quiz(quiz, answers);
        }
        change.record(Happening::Imported { commitment });
        Ok(change)
    }

    /// An embedder's dice commit to nothing. Their games still get a secret, to play on by if the
    /// store is ever served without those dice.
    fn commitment_to(&self, row: &GameRow) -> Option<Commitment> {
        row.secret.filter(|_| self.dice.is_none()).map(|secret| secret.commitment())
    }

    async fn store_new(
        self: &Arc<Self>,
        identity: GameIdentity,
        mut change: Box<Change>,
    ) -> Result<Seated> {
        let seat = change.game.sequence();
        change.claims.extend(identity.key.map(|receipt| CreationKey {
            receipt,
            seat,
            generation: 0,
        }));
        let (uid, seats) = (change.row.uid, change.game.seats().to_vec());
        let game = match self.commit(self.lock(uid).await?, change).await? {
            Some(game) => game,
            None => match (self.claimed(&identity).await?, identity.name) {
                (Some((game, _)), _) => game,
                (None, Some(name)) => return Err(Error::GameExists(name.to_string())),
                // Only if the game that the call repeats was deleted just now.
                (None, None) => return Err(Error::GameNotFound(uid.to_string())),
            },
        };
        let game = self.end_if_out_of_time(game).await?;
        let tokens = seats.iter().filter(|seat| !seat.player.bot).map(|seat| {
            let token = Token::for_seat(&game.row, &seat.player.id, seat.joined_at, 0);
            (seat.player.id.as_str().to_owned(), token.encode())
        });
        Ok(Seated { tokens: tokens.collect(), game })
    }

    /// The game of an earlier call with the same `request_id`.
    pub(super) async fn claimed(
        &self,
        identity: &GameIdentity,
    ) -> Result<Option<(Held, CreationKey)>> {
        let Some(receipt) = identity.key else { return Ok(None) };
        let Some((uid, claim)) = self.store.claim(&identity.tenant, receipt.key).await? else {
            return Ok(None);
        };
        if claim.receipt != receipt {
            return Err(Error::RequestIdReused);
        }
        Ok(self.open_uid(uid, Freshness::Current).await?.map(|game| (game, claim)))
    }
}

fn new_row(identity: &GameIdentity, needs_secret: bool, now: Time) -> Result<GameRow> {
    Ok(GameRow {
        // The store gives the key.
        key: GameKey(0),
        uid: Uid::new(now),
        tenant: identity.tenant.clone(),
        name: identity.name.clone(),
        version: Version::default(),
        generations: Generations::default(),
        pool: None,
        secret: needs_secret.then(secret).transpose()?,
        token_key: secret()?,
        // Whatever its rules need, a new game's tokens name their players.
        format: FORMAT_WITH_PLAYER_TAGS,
        edition: 0,
        questions: 0,
    })
}

fn secret() -> Result<Secret> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| Error::Internal(error.to_string()))?;
    Ok(Secret(bytes))
}
