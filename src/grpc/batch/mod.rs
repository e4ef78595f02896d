//! `Batch`. Each command takes the path of its own call, and one game's run in the order given.

mod check;
mod results;

use foldhash::{HashMap, HashMapExt, HashSet};
use futures_util::{StreamExt, future::try_join_all, stream::FuturesUnordered};

use self::{
    check::{Step, Work},
    results::Results,
};
use super::{Handlers, Incoming};
use crate::{
    access::Caller,
    error::{Error, Result},
    proto::{BatchRequest, BatchResponse, batch_result::Result as Outcome},
    store::Uid,
    workers::MAX_IN_ROUND,
};

/// Each has its place in the batch.
type Steps = Vec<(usize, Step)>;

impl Handlers {
    pub(super) async fn run_batch(&self, request: Incoming<BatchRequest>) -> Result<BatchResponse> {
        check::count(request.get_ref())?;
        let (caller, checked) = self.read(request, check::cost, check::all).await?;
        if let Some(token) = caller.token() {
            self.games.check_token(token).await?;
        }
        let results = Results::new(checked.iter().map(|(name, _)| *name).collect(), &self.metrics);
        let mut steps = Steps::with_capacity(checked.len());
        for (place, (_, step)) in checked.into_iter().enumerate() {
            // The call itself has counted towards the rate once.
            let rate = if place == 0 { Ok(()) } else { self.limits.check_rate(&caller) };
            match rate.and(step) {
                Ok(step) => steps.push((place, step)),
                Err(refusal) => results.put(place, Err(refusal)),
            }
        }
        let run = async {
            let games = self.by_game(&caller, steps).await?;
            let games = games.into_iter().map(|steps| self.run_steps(&caller, steps, &results));
            FuturesUnordered::from_iter(games).collect::<()>().await;
            Ok(())
        };
        // An outage ends the whole batch at once, and not one command after another.
        let ran = self.games.store.unless_failing(run).await.map_err(Error::from);
        if let Err(error) = ran.flatten() {
            results.fail_the_rest(error);
        }
        Ok(results.into_reply())
    }

    async fn by_game(&self, caller: &Caller, steps: Steps) -> Result<Vec<Steps>> {
        let uids = self.uids_of_names(caller, &steps).await?;
        let (mut games, mut places) = (Vec::<Steps>::new(), HashMap::with_capacity(steps.len()));
        for (place, step) in steps {
            let id = uids.get(&step.game_id).unwrap_or(&step.game_id);
            match *places.entry(id.clone()).or_insert(games.len()) {
                // A new game with no id of its own is one that no other command can name.
                at if at < games.len() && !id.is_empty() => games[at].push((place, step)),
                _ => games.push(vec![(place, step)]),
            }
        }
        Ok(games)
    }

    /// These are needed only by a batch that may name one game both by its uid and by its own id.
    async fn uids_of_names(
        &self,
        caller: &Caller,
        steps: &Steps,
    ) -> Result<HashMap<String, String>> {
        let ids = || steps.iter().map(|(_, step)| step.game_id.as_str());
        if !ids().any(|id| id.starts_with(Uid::PREFIX)) {
            return Ok(HashMap::new());
        }
        let mut found = Vec::new();
        let names = ids().filter(|id| !id.is_empty() && !id.starts_with(Uid::PREFIX));
        for name in HashSet::from_iter(names) {
            found.push(async move {
                let uid = self.games.uid_of(caller.game(name)?).await?;
                Ok::<_, Error>(uid.map(|uid| (name.to_owned(), uid.to_string())))
            });
        }
        Ok(try_join_all(found).await?.into_iter().flatten().collect())
    }

    /// Commands that follow each other are queued together, so that they share a commit.
    async fn run_steps(&self, caller: &Caller, steps: Steps, results: &Results<'_>) {
        let _turn = self.workers.batched_games.wait(caller.party()).await;
        let room = steps.len().min(MAX_IN_ROUND);
        let (mut requests, mut replies) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let mut steps = steps.into_iter().peekable();
        while let Some((place, Step { game_id, work })) = steps.next() {
            match (self.limits.take_call(caller), work) {
                (Err(refusal), _) => results.put(place, Err(refusal)),
                (Ok(_permit), Work::Create(creation)) => {
                    let created = Box::pin(self.create(caller, *creation)).await;
                    results.put(place, created.map(|it| Outcome::CreateGame(it.into())));
                }
                (Ok(permit), Work::Play(request, reply)) => {
                    requests.push(request);
                    replies.push((place, reply, permit));
                }
            }
            let has_more = steps.peek().is_some_and(|(_, next)| {
                matches!(next.work, Work::Play(..)) && next.game_id == game_id
            });
            if requests.is_empty() || has_more && requests.len() < MAX_IN_ROUND {
                continue;
            }
            let address = caller.game(&game_id).expect("the command was checked");
            let played = self.games.play_all(address, &requests).await;
            for ((place, reply, _permit), played) in replies.drain(..).zip(played) {
                results.put(place, played.and_then(|played| reply(&played.0, played.1)));
            }
            requests.clear();
        }
    }
}
