//! Serves the page in `web/src`, which is built into the binary.

use std::{
    io::Read,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{Arc, LazyLock},
};

use bytes::Bytes;
use flate2::{Compression, bufread::GzEncoder};
use foldhash::HashMap;
use http::{
    HeaderMap, HeaderName, Method, Request, Response, StatusCode,
    header::{
        ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_SECURITY_POLICY,
        CONTENT_TYPE, ETAG, HOST, IF_NONE_MATCH, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
    },
    uri::Authority,
};
use http_body_util::Full;
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};
use tonic::body::Body;

use super::{Answer, Context, Next, Reply, middleware::answer};

/// Nothing comes from elsewhere, no script is inline, and no text can become markup. A blob is the
/// picture that the board maker prints.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";

static SOURCE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/src");

/// The files by their paths. They are compressed once, when the page is first asked for.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let folders = [&SOURCE].into_iter().chain(SOURCE.dirs());
    folders.flat_map(Dir::files).filter_map(Asset::embedded).collect()
});

/// Where the page is served.
#[derive(Clone, Copy)]
pub struct Site {
    pub listener: SocketAddr,
}

impl Site {
    /// The address to open: one that works on other devices too, if there is one.
    pub fn address(self) -> SocketAddr {
        let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, self.listener.port()));
        let local = if self.listener.ip().is_unspecified() { loopback } else { self.listener };
        self.network_address().unwrap_or(local)
    }

    /// The address that another device can use, if there is one. A home's or a school's network is
    /// preferred to the ranges that VPNs and containers tend to take.
    fn network_address(self) -> Option<SocketAddr> {
        let (ip, port) = (self.listener.ip().to_canonical(), self.listener.port());
        if !ip.is_unspecified() {
            return (!ip.is_loopback()).then_some(self.listener);
        }
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up());
        likeliest(usable.map(if_addrs::Interface::ip)).map(|ip| SocketAddr::new(ip, port))
    }

    /// A page that was opened as `localhost` cannot put that name in an invitation, and asks for a
    /// better one. A page that was opened by any other name has one, and is told nothing.
    fn description(self, request: &Request<Body>) -> Asset {
        let address = is_for_loopback(request).then(|| self.network_address()).flatten();
        let description = serde_json::json!({
            "loopbackOnly": self.listener.ip().to_canonical().is_loopback(),
            "networkAddress": address.map(|address| address.to_string()),
        });
        Asset::new("application/json", description.to_string().into())
    }
}

pub fn serve(context: &Arc<Context>, request: Request<Body>, next: &Next<Request<Body>>) -> Answer {
    let is_read = [Method::GET, Method::HEAD].contains(request.method());
    let response = context.page.filter(|_| is_read).and_then(|page| match request.uri().path() {
        "/server.json" => Some(page.description(&request).answer(&request)),
        "/" => Some(ASSETS["index.html"].answer(&request)),
        path => Some(ASSETS.get(path.strip_prefix('/')?)?.answer(&request)),
    });
    match response {
        Some(response) => answer(response),
        None => next.run(request),
    }
}

struct Asset {
    content_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    /// It is weak, because it stands for both encodings.
    etag: String,
}

impl Asset {
    fn embedded(file: &'static File<'static>) -> Option<(String, Self)> {
        let content_type = match file.path().extension()?.to_str()? {
            "css" => "text/css; charset=utf-8",
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            "txt" => "text/plain; charset=utf-8",
            "woff2" => "font/woff2",
            _ => return None,
        };
        Some((file.path().to_str()?.to_owned(), Self::new(content_type, file.contents().into())))
    }

    fn new(content_type: &'static str, plain: Bytes) -> Self {
        let mut gzipped = Vec::new();
        let mut encoder = GzEncoder::new(&*plain, Compression::best());
        encoder.read_to_end(&mut gzipped).expect("memory can be read");
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&plain)[..8]));
        Self { content_type, plain, gzipped: gzipped.into(), etag }
    }

    /// A browser asks about each file on each load, so it never mixes the files of two releases.
    fn answer(&self, request: &Request<Body>) -> Response<Reply> {
        let mut response = Response::builder()
            .header(CACHE_CONTROL, "no-cache")
            .header(ETAG, &self.etag)
            .header(VARY, ACCEPT_ENCODING)
            .header(X_CONTENT_TYPE_OPTIONS, "nosniff");
        // These govern documents, and would only add weight to the other files.
        if self.content_type.starts_with("text/html") || self.content_type.starts_with("image/") {
            response = response
                .header(CONTENT_SECURITY_POLICY, POLICY)
                .header(REFERRER_POLICY, "same-origin");
        }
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

fn is_for_loopback(request: &Request<Body>) -> bool {
    let header = || Authority::try_from(request.headers().get(HOST)?.as_bytes()).ok();
    request.uri().authority().cloned().or_else(header).is_some_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        host.rsplit('.').next() == Some("localhost") || host.parse().is_ok_and(is_local)
    })
}

fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address| match address {
        IpAddr::V4(ip) if ip.is_loopback() || ip.is_link_local() => None,
        IpAddr::V4(ip) => Some(match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        }),
        IpAddr::V6(_) => None,
    };
    addresses.filter_map(|address| Some((rank(address)?, address))).min().map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_names_the_home_network() {
        let best = |list: &str| likeliest(list.split(' ').map(|ip| ip.parse().unwrap()));
        let address = |ip: &str| ip.parse().ok();
        assert_eq!(best("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.7"), address("192.168.1.7"));
        assert_eq!(best("172.17.0.1 10.20.0.5 fd00::2"), address("10.20.0.5"));
        assert_eq!(best("169.254.3.3 172.20.10.2"), address("172.20.10.2"));
        assert_eq!(best("127.0.0.1 ::1 169.254.3.3"), None);
    }

    #[test]
    fn a_listener_on_one_address_is_reached_there_or_not_at_all() {
        let reach = |at: &str| Site { listener: at.parse().unwrap() }.network_address();
        assert_eq!(reach("192.168.1.7:80"), "192.168.1.7:80".parse().ok());
        assert_eq!(reach("127.0.0.1:80"), None);
        assert_eq!(reach("[::1]:80"), None);
    }
}
