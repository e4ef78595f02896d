//! Which sites' pages may call from a browser, and may show the page in a frame.

use std::{net::IpAddr, str::FromStr, sync::Arc, time::Duration};

use http::{
    HeaderValue, Method, Request, StatusCode, Uri,
    header::{HOST, ORIGIN},
    uri::Authority,
};
use tonic::body::Body;
use tower::{Layer, ServiceExt};
use tower_http::cors::{AllowHeaders, AllowOrigin, Any, CorsLayer};

use super::{Answer, Context, Next, middleware::answer, reply::plain_text};

/// Chromium keeps the answer to a preflight no longer than this.
const PREFLIGHT_LIFETIME: Duration = Duration::from_hours(2);

/// A site as a browser names it, such as `https://example.com`, or `*` for all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "must be a scheme and a host with no path, such as \
                            https://example.com or http://localhost:5173, or * for every site";
        let text = text.trim().to_ascii_lowercase();
        if text == "*" {
            return Ok(Self(text));
        }
        let uri: Uri = text.parse().map_err(|_| FORM)?;
        let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or(FORM)?;
        // The last three would also change the meaning of a content security policy.
        if uri.path() != "/" || text.contains(['*', '@', '?', '#', ';', ',', '\'']) {
            return Err(FORM);
        }
        // A browser leaves out the scheme's own port.
        Ok(Self(match (scheme, authority.port_u16()) {
            ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{}", authority.host()),
            _ => format!("{scheme}://{authority}"),
        }))
    }
}

impl Origin {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub struct Origins {
    allowed: Vec<Origin>,
    /// A caller with no credential has full power, and so would any page that its user visits.
    is_open: bool,
    cors: CorsLayer,
}

impl Origins {
    pub fn new(context: &Context) -> Self {
        // Only an allowed origin reaches this layer. No cookie is read, so none is allowed.
        let cors = CorsLayer::new()
            .allow_origin(AllowOrigin::mirror_request())
            .allow_methods([Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers(Any)
            .max_age(PREFLIGHT_LIFETIME);
        let (allowed, is_open) = (context.allowed_origins.clone(), context.authenticator.is_open());
        Self { allowed, is_open, cors }
    }

    fn allows(&self, origin: &HeaderValue) -> bool {
        self.allowed.iter().any(|Origin(allowed)| allowed == "*" || allowed == origin)
    }
}

pub fn check(origins: &Arc<Origins>, request: Request<Body>, next: &Next<Request<Body>>) -> Answer {
    const ADVICE: &str = "this server asks for no key, so a page from another site may not call \
                          it; start it with --allow-origin and that site's origin";
    match request.headers().get(ORIGIN) {
        Some(origin) if origins.allows(origin) => {
            Box::pin(origins.cors.layer(next.clone()).oneshot(request))
        }
        Some(origin) if origins.is_open && is_own(origin, &request) != Some(true) => {
            answer(plain_text(StatusCode::FORBIDDEN, ADVICE))
        }
        _ => next.run(request),
    }
}

/// Whether the page came from this server. A name in `Host` does not show that, since any site can
/// point a name of its own at this address.
fn is_own(origin: &HeaderValue, request: &Request<Body>) -> Option<bool> {
    let host = match request.uri().authority() {
        Some(authority) => authority.clone(),
        None => Authority::try_from(request.headers().get(HOST)?.as_bytes()).ok()?,
    };
    let origin = origin.to_str().ok()?;
    let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"))?;
    let is_address = host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    Some(host == site && (is_address || host.host().eq_ignore_ascii_case("localhost")))
}
