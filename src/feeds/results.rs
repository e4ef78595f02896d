//! A cursor over a tenant's ended games.

use std::{sync::Arc, time::Duration, vec};

use tokio::{sync::watch, time::Instant};

use super::{Feed, Start};
use crate::{
    error::{Error, Result},
    games::{Games, History, Next, within},
    proto::{EndedGame, fields::timestamp},
    store::{Mark, ResultRow, Tenant},
    workers::spawn_read,
};

/// A reader who stalls gets the rest of its page afresh, since a player may have been erased from it.
const MAX_PAGE_AGE: Duration = Duration::from_millis(100);

pub struct ResultStream {
    history: Arc<History>,
    tenant: Tenant,
    news: watch::Receiver<Option<Mark>>,
    /// Of the last result given.
    pub mark: Mark,
    page: vec::IntoIter<ResultRow>,
    page_read: Instant,
    /// Whether the latest look at the store found nothing.
    is_caught_up: bool,
    heartbeat: Option<Duration>,
    /// The position to end at.
    last: Option<i64>,
}

impl ResultStream {
    pub async fn open(
        feed: &Feed,
        tenant: &Tenant,
        start: Start<Mark>,
        until_latest: bool,
        heartbeat: Option<Duration>,
    ) -> Result<Self> {
        let Games { store, history, .. } = &*feed.games;
        let mut stream = Self {
            history: history.clone(),
            tenant: tenant.clone(),
            news: feed.wake_ups.watch_results(tenant),
            mark: match start {
                Start::Oldest => store.results_start(tenant).await?,
                Start::Now => store.results_end(tenant).await?,
                Start::After(mark) => mark,
            },
            page: Vec::new().into_iter(),
            page_read: Instant::now(),
            is_caught_up: false,
            heartbeat,
            last: None,
        };
        if until_latest {
            stream.last = Some(store.results_end(tenant).await?.position);
        }
        loop {
            match (stream.read_page().await, &start) {
                // A trim came between the two reads, and this caller has no cursor to lose.
                (Err(Error::CursorLost), Start::Oldest) => {
                    stream.mark = store.results_start(tenant).await?;
                }
                (read, _) => return read.map(|()| stream),
            }
        }
    }

    pub async fn next(&mut self) -> Result<Next<EndedGame>> {
        loop {
            if self.last.is_some_and(|last| last <= self.mark.position || self.is_caught_up) {
                return Ok(Next::End);
            }
            if self.page_read.elapsed() < MAX_PAGE_AGE
                && let Some(ResultRow { mark, body }) = self.page.next()
            {
                self.mark = mark;
                let game = self.history.ended_game(mark.game, &body);
                return Ok(Next::Item(EndedGame { end_time: Some(timestamp(mark.ended)), ..game }));
            }
            if self.is_caught_up && !within(self.heartbeat, self.news.changed()).await {
                return Ok(Next::Quiet);
            }
            self.read_page().await?;
        }
    }

    async fn read_page(&mut self) -> Result<()> {
        self.news.mark_unchanged();
        let (store, tenant, mark) = (self.history.store.clone(), self.tenant.clone(), self.mark);
        let reading =
            async move { Ok((store.results_after(&tenant, mark).await?, Instant::now())) };
        let (page, read) = spawn_read(reading).await?;
        (self.page, self.page_read) = (page.ok_or(Error::CursorLost)?.into_iter(), read);
        self.is_caught_up = self.page.len() == 0;
        Ok(())
    }
}
