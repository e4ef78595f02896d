//! Seats many callers of one pool with one look at the store, and one append for each game.
//!
//! A round's appends do not depend on each other, so the store may take them in any order or refuse
//! some. Whatever would depend on one is left for the next round.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use futures_util::future::{join_all, try_join};

use super::{Answer, Matchmaker, Search, Seeker};
use crate::{
    error::{Error, Result},
    games::{Freshness, Held, Token, cache::Locked, change::Change},
    rules::{Command, Labels, State},
    store::{CreationKey, Lobby, RequestKey},
};

impl Matchmaker {
    /// Answers those whom it can. The callers are of one pool, and in the order of their arrival.
    pub(super) async fn seat_round(&self, round: &mut [Seeker]) -> Result<()> {
        let Search { identity, pool, .. } = &*round[0].request;
        let players = Vec::from_iter(round.iter().map(|seeker| &seeker.request.player.id));
        let keys = Vec::from_iter(round.iter().filter_map(request_key));
        let (lobbies, claimed) = try_join(
            self.games.store.lobbies(&identity.tenant, *pool, &players),
            self.games.store.claimed_among(&identity.tenant, &keys),
        )
        .await?;

        let (mut parties, mut asked) = (HashMap::<_, Vec<_>>::new(), HashSet::new());
        for seeker in round.iter_mut().filter(|seeker| seeker.is_waiting()) {
            match request_key(seeker) {
                Some(key) if claimed.contains(&key) => seeker.answer(Ok(Answer::Repeat)),
                // The next round will find the claim of the call that it repeats.
                Some(key) if !asked.insert(key) => {}
                _ => match lobbies.for_player(&seeker.request.player.id) {
                    Ok(lobby) => parties.entry(lobby).or_default().push(seeker),
                    Err(damage) => seeker.answer(Err(damage.into())),
                },
            }
        }
        join_all(parties.into_iter().map(|(lobby, party)| self.seat_party(lobby, party))).await;
        Ok(())
    }

    /// A party is all who are bound for one lobby, or all who have none.
    async fn seat_party(&self, lobby: Option<Lobby>, mut party: Vec<&mut Seeker>) {
        let outcome = match lobby {
            Some(lobby) => match self.join_lobby(lobby, &mut party).await {
                Err(Error::Damaged(_)) => {
                    self.games.store.close_lobby(lobby.uid).await.map_err(Error::from)
                }
                outcome => outcome,
            },
            None => self.open_games(&mut party).await,
        };
        if let Err(error) = outcome {
            party.into_iter().for_each(|seeker| seeker.answer(Err(error.clone())));
        }
    }

    async fn join_lobby(&self, lobby: Lobby, party: &mut [&mut Seeker]) -> Result<()> {
        let Some(held) = self.lock_lobby(lobby).await? else { return Ok(()) };
        let now = self.games.now();
        let mut table = Table::new(Change::to(&held, now));
        for seeker in party {
            if table.admits(seeker) {
                table.seat(seeker)?;
            }
        }
        if table.seated.is_empty() {
            if held.row.version.stamp == lobby.stamp {
                return Err(self
                    .games
                    .history
                    .damaged(lobby.uid, "its row offers a seat that its events do not"));
            }
            return Ok(());
        }
        if held.game.is_out_of_time(now) {
            return self.games.end_on_time(held).await.map(drop);
        }
        self.commit_table(held.locked, table).await
    }

    /// A copy in memory that matches what the round has just read saves a second look.
    async fn lock_lobby(&self, Lobby { uid, stamp }: Lobby) -> Result<Option<Held>> {
        let cached = self.games.open_uid(uid, Freshness::Cached).await?;
        match cached.filter(|held| held.row.version.stamp == stamp) {
            Some(held) => Ok(Some(held)),
            None => self.games.open_uid(uid, Freshness::Current).await,
        }
    }

    async fn open_games(&self, party: &mut [&mut Seeker]) -> Result<()> {
        let mut tables = Vec::<Table>::new();
        for seeker in party {
            if let Some(table) = tables.iter_mut().find(|table| table.admits(seeker)) {
                table.seat(seeker)?;
                continue;
            }
            let Search { identity, pool, settings, .. } = &*seeker.request;
            let mut table =
                Table::new(self.games.opening(identity, settings.clone(), Labels::new())?);
            table.change.row.pool = Some(*pool);
            table.seat(seeker)?;
            let is_over = table.change.game.is_out_of_time(self.games.now());
            tables.push(table);
            // Such a lobby is ended as soon as it is stored, so nobody else may join it.
            if is_over {
                break;
            }
        }
        // If a lobby with a vacancy were stored first, the store would refuse the full games.
        if tables.len() > 1 {
            tables.pop_if(|last| last.change.game.has_vacancy());
        }
        let commits = tables.into_iter().map(|table| async {
            let locked = self.games.lock(table.change.row.uid).await?;
            self.commit_table(locked, table).await
        });
        join_all(commits).await.into_iter().collect()
    }

    /// Answers those at the table, unless it loses a race.
    async fn commit_table(&self, locked: Locked, table: Table<'_>) -> Result<()> {
        if let Some(held) = self.games.commit(locked, table.change).await? {
            let game = Arc::new(self.games.end_if_out_of_time(held).await?.snapshot());
            for (seeker, token) in table.seated {
                seeker.answer(Ok(Answer::Seated(game.clone(), token)));
            }
        }
        Ok(())
    }
}

fn request_key(seeker: &Seeker) -> Option<RequestKey> {
    seeker.request.identity.key.map(|receipt| receipt.key)
}

/// A change to one game, and the callers whom it gives a seat.
struct Table<'a> {
    change: Box<Change>,
    seated: Vec<(&'a mut Seeker, Token)>,
}

impl<'a> Table<'a> {
    fn new(change: Box<Change>) -> Self {
        Self { change, seated: Vec::new() }
    }

    fn admits(&self, seeker: &Seeker) -> bool {
        let (game, player) = (&self.change.game, &seeker.request.player.id);
        game.has_vacancy() || game.state() == State::Waiting && game.seat_of(player).is_some()
    }

    /// Gives a new seat, or the one that the player has already.
    fn seat(&mut self, seeker: &'a mut Seeker) -> Result<()> {
        let (change, Search { identity, player, .. }) = (&mut self.change, &*seeker.request);
        let seat = match change.game.seat_of(&player.id) {
            Some(seat) => change.game.seats()[seat].joined_at,
            None => {
                let joined_at = change.game.sequence() + 1;
                change.play(&Command::Join(player.clone()), None)?;
                joined_at
            }
        };
        let generation = change.row.generations.of(seat);
        change.claims.extend(identity.key.map(|receipt| CreationKey { receipt, seat, generation }));
        let token = Token::for_seat(&change.row, &player.id, seat, generation);
        self.seated.push((seeker, token));
        Ok(())
    }
}
