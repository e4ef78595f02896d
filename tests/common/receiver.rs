//! A webhook's receiver on loopback, which answers as a test tells it to.

use std::{
    convert::Infallible,
    future::pending,
    sync::{Arc, LazyLock},
    time::Instant,
};

use bytes::Bytes;
use futures_util::stream;
use http::{Request, Response, request::Parts};
use http_body::Frame;
use http_body_util::{BodyExt, Empty, StreamBody, combinators::BoxBody};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use snakeladder::proto::{FeedEntry, ReadFeedResponse};
use tokio::{net::TcpListener, sync::watch, task::JoinSet, time::timeout};
use tokio_util::task::AbortOnDropHandle;

use super::PATIENCE;

pub const SECRET: &str = "whsec_dGhlIHNlY3JldCBvZiB0aGUgdGVzdHMnIGhvb2tz";

static BODY: LazyLock<MessageDescriptor> = LazyLock::new(|| {
    let set = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
    let pool = DescriptorPool::decode(&set[..]).unwrap();
    pool.get_message_by_name("snakeladder.v1.ReadFeedResponse").unwrap()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Status(u16),
    /// A 429 that asks for a wait of so many seconds.
    RetryAfter(u64),
    /// A 413 for a body of more bytes than this.
    Limit(usize),
    /// It closes the connection without an answer.
    HangUp,
    NeverAnswer,
    /// A 200 whose body never ends.
    NeverEnd,
}

impl Reaction {
    pub const OK: Self = Self::Status(204);
}

#[derive(Clone, Debug)]
pub struct Post {
    pub at: Instant,
    pub head: Parts,
    pub body: Bytes,
    pub reaction: Reaction,
}

impl Post {
    pub fn page(&self) -> ReadFeedResponse {
        let mut json = serde_json::Deserializer::from_slice(&self.body);
        DynamicMessage::deserialize(BODY.clone(), &mut json).unwrap().transcode_to().unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.head.headers[name].to_str().unwrap()
    }

    pub fn is_acknowledged(&self) -> bool {
        matches!(
            self.reaction,
            Reaction::Status(200..300) | Reaction::Limit(_) | Reaction::NeverEnd
        )
    }
}

pub struct Receiver {
    pub url: String,
    posts: watch::Receiver<Vec<Post>>,
    _serving: AbortOnDropHandle<()>,
}

impl Receiver {
    /// `react` is given the number of requests that came before.
    pub async fn start(react: impl Fn(usize) -> Reaction + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        let ((record, posts), react) = (watch::channel(Vec::new()), Arc::new(react));
        let service = service_fn(move |request: Request<Incoming>| {
            let (record, react) = (record.clone(), react.clone());
            async move {
                let (head, body) = request.into_parts();
                let body = body.collect().await.map_err(|_| "the request broke off")?.to_bytes();
                let reaction = match react(record.borrow().len()) {
                    Reaction::Limit(bytes) if body.len() > bytes => Reaction::Status(413),
                    reaction => reaction,
                };
                let post = Post { at: Instant::now(), head, body, reaction };
                record.send_modify(|posts: &mut Vec<Post>| posts.push(post));
                respond(reaction).await
            }
        });
        let serving = tokio::spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((socket, _)) = listener.accept().await {
                let socket = TokioIo::new(socket);
                connections.spawn(http1::Builder::new().serve_connection(socket, service.clone()));
            }
        });
        Self { url, posts, _serving: AbortOnDropHandle::new(serving) }
    }

    /// For the webhooks file.
    pub fn line(&self, tenant: &str) -> String {
        format!("{tenant} {} {SECRET}\n", self.url)
    }

    pub fn posts(&self) -> Vec<Post> {
        self.posts.borrow().clone()
    }

    /// Waits for at least so many requests.
    pub async fn until_posts(&self, count: usize) -> Vec<Post> {
        let mut posts = self.posts.clone();
        let enough = timeout(PATIENCE, posts.wait_for(|posts| posts.len() >= count)).await;
        enough.expect("the webhook is sent").unwrap().clone()
    }

    /// Waits until an entry that `is_last` has been acknowledged, and gives all that were, repeats too.
    pub async fn entries_until(&self, is_last: impl Fn(&FeedEntry) -> bool) -> Vec<FeedEntry> {
        let (mut entries, mut seen, mut is_over) = (Vec::new(), 0, false);
        while !is_over {
            let posts = self.until_posts(seen + 1).await;
            for post in posts[seen..].iter().filter(|post| post.is_acknowledged()) {
                let page = post.page();
                is_over |= page.entries.iter().any(&is_last);
                entries.extend(page.entries);
            }
            seen = posts.len();
        }
        entries
    }
}

async fn respond(reaction: Reaction) -> Result<Response<BoxBody<Bytes, Infallible>>, &'static str> {
    match reaction {
        Reaction::Status(status) => {
            let reply = Response::builder().status(status).header("location", "/elsewhere");
            Ok(reply.body(Empty::new().boxed()).unwrap())
        }
        Reaction::RetryAfter(seconds) => {
            let reply = Response::builder().status(429).header("retry-after", seconds);
            Ok(reply.body(Empty::new().boxed()).unwrap())
        }
        Reaction::Limit(_) => Ok(Response::default()),
        Reaction::HangUp => Err("hanging up"),
        Reaction::NeverAnswer => pending().await,
        Reaction::NeverEnd => {
            let frames = stream::pending::<Result<Frame<Bytes>, Infallible>>();
            Ok(Response::new(StreamBody::new(frames).boxed()))
        }
    }
}
