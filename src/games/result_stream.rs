//! A cursor over a tenant's ended games.

use std::{sync::Arc, time::Duration, vec};

use prost::Message;
use tokio::sync::watch;

use super::{Error, Games, Next, Result, apart, within};
use crate::{
    proto::EndedGame,
    store::{Mark, ResultRow, Tenant},
};

pub enum Start {
    Oldest,
    Now,
    After(Mark),
}

pub struct ResultStream {
    games: Arc<Games>,
    tenant: Tenant,
    news: watch::Receiver<()>,
    /// Of the last result given.
    pub mark: Mark,
    page: vec::IntoIter<ResultRow>,
    /// Whether the latest look at the store found nothing.
    is_caught_up: bool,
    heartbeat: Option<Duration>,
}

impl Games {
    pub async fn stream_results(
        self: &Arc<Self>,
        tenant: &Tenant,
        start: Start,
        heartbeat: Option<Duration>,
    ) -> Result<ResultStream> {
        let mut stream = ResultStream {
            games: self.clone(),
            tenant: tenant.clone(),
            news: self.feeds.subscribe_to_results(tenant),
            mark: match start {
                Start::Oldest => self.store.results_start(tenant).await?,
                Start::Now => self.store.results_end(tenant).await?,
                Start::After(mark) => mark,
            },
            page: Vec::new().into_iter(),
            is_caught_up: false,
            heartbeat,
        };
        loop {
            match (stream.read_page().await, &start) {
                // A trim came between the two reads, and this caller has no cursor to lose.
                (Err(Error::CursorLost), Start::Oldest) => {
                    stream.mark = self.store.results_start(tenant).await?;
                }
                (read, _) => return read.map(|()| stream),
            }
        }
    }
}

impl ResultStream {
    pub async fn next(&mut self) -> Result<Next<EndedGame>> {
        loop {
            if let Some(ResultRow { mark, body }) = self.page.next() {
                self.mark = mark;
                let game = EndedGame::decode(&*body);
                return game.map(Next::Item).map_err(|error| Error::Internal(error.to_string()));
            }
            if self.is_caught_up && !within(self.heartbeat, self.news.changed()).await {
                return Ok(Next::Quiet);
            }
            self.read_page().await?;
        }
    }

    async fn read_page(&mut self) -> Result<()> {
        self.news.mark_unchanged();
        let (games, tenant, mark) = (self.games.clone(), self.tenant.clone(), self.mark);
        let page =
            apart(async move { Ok(games.store.results_after(&tenant, mark).await?) }).await?;
        self.page = page.ok_or(Error::CursorLost)?.into_iter();
        self.is_caught_up = self.page.len() == 0;
        Ok(())
    }
}
