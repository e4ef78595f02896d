//! `ResultService`.

use super::{
    Answer, Handlers, Incoming, Replies, answer,
    generated::result_service_server::ResultService,
    paging::{self, Scope},
    replies,
    requests::{self, check},
};
use crate::{
    access::Caller,
    error::Error,
    feeds::{ResultStream, Start},
    games::Next,
    proto::{fields::Fields, *},
    rules::Time,
    store::{Mark, Standing, Uid},
};

#[tonic::async_trait]
impl ResultService for Handlers {
    async fn get_leaderboard(
        &self,
        request: Incoming<GetLeaderboardRequest>,
    ) -> Answer<GetLeaderboardResponse> {
        let (Caller { tenant, .. }, request) = self.decode(request).await?;
        let GetLeaderboardRequest { leaderboard, player_id, page_size, page_token } = &request;
        let scope = Scope::new(&tenant, &["leaderboard", leaderboard, player_id]);
        let (size, after) = check(|faults| {
            faults.id("leaderboard", leaderboard);
            faults.optional_id("player_id", player_id);
            let size = paging::page_size(*page_size, faults);
            (size, scope.open("page_token", page_token, faults, read_place))
        })?;

        let store = &self.games.store;
        let standings = if player_id.is_empty() {
            let after = after.as_ref().map(|(wins, player_id)| (*wins, player_id.as_str()));
            store.standings(&tenant, leaderboard, after, size + 1).await
        } else {
            store.standing(&tenant, leaderboard, player_id).await.map(Vec::from_iter)
        };
        let mut standings = standings.map_err(Error::from)?;
        let has_more = standings.len() > size as usize;
        standings.truncate(size as usize);
        let next = standings.last().filter(|_| has_more).map(|last| scope.seal(&write_place(last)));
        answer(GetLeaderboardResponse {
            entries: standings.into_iter().map(entry).collect(),
            next_page_token: next.unwrap_or_default(),
        })
    }

    type StreamResultsStream = Replies<StreamResultsResponse>;

    async fn stream_results(
        &self,
        request: Incoming<StreamResultsRequest>,
    ) -> Answer<Self::StreamResultsStream> {
        let (Caller { tenant, .. }, request) = self.decode(request).await?;
        let scope = Scope::new(&tenant, &["results"]);
        let (after, heartbeat) = check(|faults| {
            let after = scope.open("cursor", &request.cursor, faults, read_mark);
            (after, requests::heartbeat(request.heartbeat, faults))
        })?;
        let start = Start::new(after, request.from_now);
        let results =
            ResultStream::open(&self.feed, &tenant, start, request.until_latest, heartbeat).await?;
        replies((results, scope), |(mut results, scope): (ResultStream, Scope)| async move {
            let game = match results.next().await? {
                Next::Item(game) => Some(game),
                Next::Quiet => None,
                Next::End => return Ok(None),
            };
            let cursor = scope.seal(&write_mark(results.mark));
            Ok(Some((StreamResultsResponse { game, cursor }, (results, scope))))
        })
    }
}

fn entry(Standing { player_id, display_name, wins, games, rank }: Standing) -> LeaderboardEntry {
    let [rank, wins, games] = [rank, wins, games].map(|count| count.try_into().unwrap_or(i32::MAX));
    LeaderboardEntry { rank, player_id, display_name, wins, games }
}

fn write_place(standing: &Standing) -> Vec<u8> {
    [&standing.wins.to_be_bytes(), standing.player_id.as_bytes()].concat()
}

pub(super) fn read_place(bytes: &[u8]) -> Option<(u32, String)> {
    let (wins, player_id) = bytes.split_first_chunk()?;
    let player_id = str::from_utf8(player_id).ok().filter(|id| !id.contains(char::is_control))?;
    Some((u32::from_be_bytes(*wins), player_id.to_owned()))
}

pub(super) fn write_mark(mark: Mark) -> Vec<u8> {
    [&mark.position.to_be_bytes()[..], &mark.ended.0.to_be_bytes(), &mark.game.0].concat()
}

pub(super) fn read_mark(bytes: &[u8]) -> Option<Mark> {
    let (position, rest) = bytes.split_first_chunk()?;
    let (ended, game) = rest.split_first_chunk()?;
    Some(Mark {
        position: i64::from_be_bytes(*position),
        game: Uid(game.try_into().ok()?),
        ended: Time(i64::from_be_bytes(*ended)),
    })
}
