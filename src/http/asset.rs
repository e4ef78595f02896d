//! A file that is served from memory: compressed once, and revalidated on each load.

use std::io::Read;

use bytes::Bytes;
use flate2::{Compression, bufread::GzEncoder};
use http::{
    HeaderMap, HeaderName, Method, Request, Response, StatusCode,
    header::{
        ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, ETAG,
        IF_NONE_MATCH, VARY, X_CONTENT_TYPE_OPTIONS,
    },
};
use http_body_util::Full;
use sha2::{Digest, Sha256};
use tonic::body::Body;

use super::Reply;

pub struct Asset {
    content_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    /// It is weak, because it stands for both encodings.
    etag: String,
}

impl Asset {
    pub fn new(content_type: &'static str, plain: Bytes) -> Self {
        let mut gzipped = Vec::new();
        let mut encoder = GzEncoder::new(&*plain, Compression::best());
        encoder.read_to_end(&mut gzipped).expect("memory can be read");
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&plain)[..8]));
        Self { content_type, plain, gzipped: gzipped.into(), etag }
    }

    pub fn json(value: &serde_json::Value) -> Self {
        Self::new("application/json", value.to_string().into())
    }

    /// Whether a browser can open it as a page, which could then run scripts.
    pub fn is_document(&self) -> bool {
        self.content_type.starts_with("text/html") || self.content_type.starts_with("image/")
    }

    /// A browser asks about each file on each load, so it never mixes the files of two releases.
    pub fn answer(&self, request: &Request<Body>) -> Response<Reply> {
        let mut response = Response::builder()
            .header(CACHE_CONTROL, "no-cache")
            .header(ETAG, &self.etag)
            .header(VARY, ACCEPT_ENCODING)
            .header(X_CONTENT_TYPE_OPTIONS, "nosniff");
        let mut body = Bytes::new();
        if listed(request.headers(), IF_NONE_MATCH).any(|etag| etag == self.etag) {
            response = response.status(StatusCode::NOT_MODIFIED);
        } else {
            let is_gzipped =
                accepts_gzip(request.headers()) && self.gzipped.len() < self.plain.len();
            let content = if is_gzipped { &self.gzipped } else { &self.plain };
            response = response
                .header(CONTENT_TYPE, self.content_type)
                .header(CONTENT_LENGTH, content.len());
            if is_gzipped {
                response = response.header(CONTENT_ENCODING, "gzip");
            }
            if request.method() == Method::GET {
                body = content.clone();
            }
        }
        response.body(Reply::new(Body::new(Full::new(body)))).expect("the headers are valid")
    }
}

pub fn is_read(request: &Request<Body>) -> bool {
    [Method::GET, Method::HEAD].contains(request.method())
}

fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    listed(headers, ACCEPT_ENCODING).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(0.0)
    })
}
