//! Seats strangers together.
//!
//! A pool's callers wait in a queue, and are seated many at a time, in [`round`]s. Two rules of
//! the store make 2n callers into n games, however replicas race: a seat goes to one append, and a
//! pool gets a new game only while it has no lobby with a vacancy. Whoever loses either race stays
//! for the next round.

mod round;

use std::{sync::Arc, time::Duration};

use prost::Message;
use sha2::{Digest, Sha256};

use super::{GameIdentity, Games, Result, Token, live::Live};
use crate::{
    proto,
    rules::{Player, Settings},
    store::{Pool, Tenant},
    workers::{Queues, Waiter, catch_panic},
};

/// So that nobody is paired with someone who has gone home.
const LOBBY_TIMEOUT: Duration = Duration::from_secs(60);
const TURN_TIMEOUT: Duration = Duration::from_secs(30);

struct Search {
    identity: GameIdentity,
    pool: Pool,
    settings: Arc<Settings>,
    player: Player,
}

type Seeker = Waiter<Arc<Search>, Answer>;

enum Answer {
    Seated(Arc<Live>, Token),
    /// An earlier call had the same `request_id`.
    Repeat,
}

pub struct Matchmaker {
    games: Arc<Games>,
    pools: Queues<Pool, Arc<Search>, Answer>,
}

impl Matchmaker {
    pub fn new(games: Arc<Games>) -> Arc<Self> {
        Arc::new(Self { games, pools: Queues::new() })
    }

    /// Gives the game as it was once the player had a seat, and the token of that seat.
    pub async fn find(
        self: &Arc<Self>,
        identity: GameIdentity,
        pool_name: &str,
        mut settings: Settings,
        player: Player,
    ) -> Result<(Arc<Live>, Token)> {
        settings.clock.lobby_timeout.get_or_insert(LOBBY_TIMEOUT);
        settings.clock.turn_timeout.get_or_insert(TURN_TIMEOUT);
        let pool = pool(&identity.tenant, pool_name, &settings);
        let search = Arc::new(Search { identity, pool, settings: Arc::new(settings), player });

        loop {
            let pending = self.pools.push(pool, search.clone(), || self.clone().serve(pool));
            if let Answer::Seated(game, token) =
                self.games.store.unless_failing(pending.answer()).await??
            {
                return Ok((game, token));
            }
            // A repeat opens its game here, where a long or damaged one holds up nobody else. If the
            // game was deleted just now, the claim went with it and the call is new again.
            if let Some((game, claim)) = self.games.claimed(&search.identity).await? {
                let token =
                    Token::for_seat(&game.row, &search.player.id, claim.seat, claim.generation);
                return Ok((game.snapshot().into(), token));
            }
        }
    }

    async fn serve(self: Arc<Self>, pool: Pool) {
        let mut round = Vec::new();
        while self.pools.refill(&pool, &mut round) {
            if let Err(error) = catch_panic(self.seat_round(&mut round)).await {
                round.iter_mut().for_each(|seeker| seeker.answer(Err(error.clone())));
            }
        }
    }
}

fn pool(tenant: &Tenant, name: &str, settings: &Settings) -> Pool {
    let mut normal = proto::settings::write(settings);
    // A preset and the same board spelled out are equal settings.
    normal.board.iter_mut().for_each(|board| board.preset.clear());
    // Neither name holds a control character, so a zero keeps them apart.
    let parts = [tenant.as_str().as_bytes(), name.as_bytes(), &normal.encode_to_vec()].join(&0);
    let digest = Sha256::digest(parts);
    Pool(std::array::from_fn(|at| digest[at]))
}
