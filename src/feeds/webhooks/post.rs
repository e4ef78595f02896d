//! One signed request, as Standard Webhooks specifies it.

use std::{
    error::Error,
    iter::successors,
    time::{Duration, SystemTime},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use bytes::Bytes;
use hmac::{Hmac, KeyInit, Mac};
use http::{
    HeaderMap, Request, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER, USER_AGENT},
};
use http_body_util::{BodyExt, Full, Limited};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use rustls::{ClientConfig, RootCertStore};
use sha2::Sha256;
use tokio::time::timeout;

use super::file::Webhook;
use crate::rules::Time;

const TIMEOUT: Duration = Duration::from_secs(15);
/// The status is the whole answer. The body is read only so that its connection can be used again.
const BODY_TIMEOUT: Duration = Duration::from_millis(100);
const MAX_BYTES_IN_REPLY: usize = 64 << 10;

/// Why a request failed. Its text has no part of the URL.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{status}{}", if status.is_redirection() { ", which is not followed" } else { "" })]
    Answered { status: StatusCode, retry_after: Option<Duration> },
    #[error("no answer within {TIMEOUT:?}")]
    TimedOut,
    #[error("{0}")]
    Broken(String),
}

impl Refusal {
    fn broken(error: impl Error + 'static) -> Self {
        let causes = successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Broken(Vec::from_iter(causes.map(ToString::to_string)).join(": "))
    }

    pub fn status(&self) -> Option<StatusCode> {
        if let Self::Answered { status, .. } = self { Some(*status) } else { None }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        if let Self::Answered { retry_after, .. } = self { *retry_after } else { None }
    }

    /// Whether the body was too large, or took too long.
    pub fn blames_size(&self) -> bool {
        matches!(self, Self::TimedOut)
            || matches!(
                self.status(),
                Some(
                    StatusCode::PAYLOAD_TOO_LARGE
                        | StatusCode::REQUEST_TIMEOUT
                        | StatusCode::GATEWAY_TIMEOUT
                )
            )
    }
}

pub struct Poster(Client<HttpsConnector<HttpConnector>, Full<Bytes>>);

impl Poster {
    /// It trusts the system's certificate authorities, and follows no redirect.
    pub fn new() -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[expect(deprecated, reason = "it picks ring, which lacks post-quantum algorithms")]
        let tls = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        let https = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http();
        let connector = https.enable_http1().wrap_connector(tcp);
        Self(Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector))
    }

    pub async fn post(
        &self,
        webhook: &Webhook,
        message_id: &str,
        now: Time,
        body: Vec<u8>,
    ) -> Result<(), Refusal> {
        let signatures =
            webhook.secrets.iter().map(|secret| sign(secret, message_id, now.second(), &body));
        let mut request = Request::post(&webhook.url)
            .header(CONTENT_TYPE, "application/json")
            .header(USER_AGENT, concat!("snakeladder/", env!("CARGO_PKG_VERSION")))
            .header("webhook-id", message_id)
            .header("webhook-timestamp", now.second())
            .header("webhook-signature", Vec::from_iter(signatures).join(" "));
        if let Some(authorization) = &webhook.authorization {
            request = request.header(AUTHORIZATION, authorization);
        }
        let request = request.body(body.into()).map_err(Refusal::broken)?;
        let reply = timeout(TIMEOUT, self.0.request(request)).await;
        let (head, body) =
            reply.map_err(|_| Refusal::TimedOut)?.map_err(Refusal::broken)?.into_parts();
        _ = timeout(BODY_TIMEOUT, Limited::new(body, MAX_BYTES_IN_REPLY).collect()).await;
        match head.status {
            status if status.is_success() => Ok(()),
            status => {
                Err(Refusal::Answered { status, retry_after: retry_after(&head.headers, now) })
            }
        }
    }
}

fn sign(secret: &[u8], message_id: &str, second: i64, body: &[u8]) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    let mac = mac.chain_update(format!("{message_id}.{second}.")).chain_update(body);
    format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes()))
}

/// The header has a number of seconds, or a date.
fn retry_after(headers: &HeaderMap, now: Time) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?;
    let now = SystemTime::UNIX_EPOCH + now.since(Time::default());
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(now).ok();
    text.parse().ok().map(Duration::from_secs).or_else(until_date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_anything_else_is_ignored() {
        let minutes = |text: &str| {
            let headers = HeaderMap::from_iter([(RETRY_AFTER, text.parse().unwrap())]);
            retry_after(&headers, Time(1_800_000_000_000_000)).map(|wait| wait.as_secs() / 60)
        };
        let later =
            httpdate::fmt_http_date(SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_350));
        assert_eq!([minutes("120"), minutes(&later)], [Some(2), Some(5)]);
        for text in ["", "soon", "-1", "Sun, 06 Nov 1994 08:49:37 GMT"] {
            assert_eq!(minutes(text), None, "{text}");
        }
    }
}
