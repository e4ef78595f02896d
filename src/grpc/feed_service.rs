//! `FeedService`.

use std::time::Duration;

use tokio::time::Instant;

use super::{
    Answer, Handlers, Incoming, Replies, accepted_language, answer,
    codec::Encoded,
    generated::feed_service_server::FeedService,
    paging, replies,
    requests::{self, check},
};
use crate::{
    access::Caller,
    error::Error,
    feeds::{FeedPage, FeedQuery, FeedReader, PageLimit, Start, read_cursor},
    proto::{fields::Fields, *},
    rules::Faults,
    store::Tenant,
};

const MAX_WAIT: Duration = Duration::from_secs(30);
/// Stock clients refuse a reply of 4 MiB.
const MAX_BYTES_IN_PAGE: usize = 2 << 20;
/// This is what a stalled reader holds.
const STREAMED_PAGE: PageLimit = PageLimit { entries: 1000, bytes: 128 << 10 };

struct Streaming {
    reader: FeedReader,
    tenant: Tenant,
    heartbeat: Option<Duration>,
    /// Read before the stream began, so that a bad cursor fails the call itself.
    first: Option<FeedPage>,
}

#[tonic::async_trait]
impl FeedService for Handlers {
    async fn read_feed(&self, request: Incoming<ReadFeedRequest>) -> Answer<Encoded> {
        let language = accepted_language(&request);
        let (Caller { tenant, .. }, request) = self.decode(request).await?;
        let (cursor, entries, wait) = check(|faults| {
            faults.labels(&request.labels);
            let cursor = read_cursor(&tenant, &request.cursor, faults);
            (cursor, paging::page_size(request.page_size, faults), wait(request.wait, faults))
        })?;
        let start = Start::new(cursor, request.from_now);
        let query = FeedQuery { labels: request.labels, language };
        let mut reader = FeedReader::new(&self.feed, &tenant, start, query);
        let limit = PageLimit { entries, bytes: MAX_BYTES_IN_PAGE };
        let page = reader.next(limit, Some(Instant::now() + wait)).await?;
        answer(Encoded { rest: page.into_read_reply(&tenant), ..Encoded::default() })
    }

    type StreamFeedStream = Replies<Encoded>;

    async fn stream_feed(
        &self,
        request: Incoming<StreamFeedRequest>,
    ) -> Answer<Self::StreamFeedStream> {
        let language = accepted_language(&request);
        let (Caller { tenant, .. }, request) = self.decode(request).await?;
        let (cursor, heartbeat) = check(|faults| {
            faults.labels(&request.labels);
            let cursor = read_cursor(&tenant, &request.cursor, faults);
            (cursor, requests::heartbeat(request.heartbeat, faults))
        })?;
        let start = Start::new(cursor, request.from_now);
        let query = FeedQuery { labels: request.labels, language };
        let mut reader = FeedReader::new(&self.feed, &tenant, start, query);
        let first = Some(reader.read(STREAMED_PAGE).await?).filter(|page| !page.is_empty());
        replies(Streaming { reader, tenant, heartbeat, first }, next_reply)
    }
}

async fn next_reply(mut stream: Streaming) -> Result<Option<(Encoded, Streaming)>, Error> {
    let page = match stream.first.take() {
        Some(first) => first,
        None => {
            let deadline = stream.heartbeat.map(|heartbeat| Instant::now() + heartbeat);
            stream.reader.next(STREAMED_PAGE, deadline).await?
        }
    };
    if page.is_empty() && stream.reader.is_stopping() {
        return Err(Error::ShuttingDown);
    }
    let reply = Encoded { rest: page.into_stream_reply(&stream.tenant), ..Encoded::default() };
    Ok(Some((reply, stream)))
}

fn wait(value: Option<prost_types::Duration>, faults: &mut Faults) -> Duration {
    let wait = Duration::try_from(value.unwrap_or_default()).ok().filter(|wait| *wait <= MAX_WAIT);
    wait.unwrap_or_else(|| {
        faults.add("wait", format!("must be from 0 to {} s, or left out", MAX_WAIT.as_secs()));
        Duration::ZERO
    })
}
