//! Serves the page in `web/src` and its messages, which are built into the binary.

use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use http::{
    HeaderValue, Request, Response,
    header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY},
};
use include_dir::{Dir, File, include_dir};
use tonic::body::Body;

use super::{
    Answer, Context, Next, Origin, Reply, Site,
    asset::{Asset, is_read},
    locales,
    middleware::answer,
};

/// Nothing comes from elsewhere, no script is inline, and no text can become markup. A blob is the
/// picture that the board maker prints.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

static SOURCE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/src");

/// The files by their paths. They are compressed once, when the page is first asked for.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let folders = [&SOURCE].into_iter().chain(SOURCE.dirs());
    folders.flat_map(Dir::files).filter_map(embedded).chain(locales::assets()).collect()
});

pub struct WebPage {
    /// `None` if the page is turned off.
    site: Option<Site>,
    policy: HeaderValue,
}

impl WebPage {
    /// Only the sites that may call the service may frame its page.
    pub fn new(context: &Context) -> Self {
        let framers = match &context.allowed_origins[..] {
            [] => "'none'".to_owned(),
            origins => Vec::from_iter(origins.iter().map(Origin::as_str)).join(" "),
        };
        let policy = format!("{POLICY}; frame-ancestors {framers}");
        Self { site: context.page, policy: policy.try_into().expect("an origin fits in a header") }
    }

    fn answer(&self, request: &Request<Body>) -> Option<Response<Reply>> {
        let site = self.site.filter(|_| is_read(request))?;
        let asset = match request.uri().path() {
            "/server.json" => &site.description(request),
            "/" => &ASSETS["index.html"],
            path => ASSETS.get(path.strip_prefix('/')?)?,
        };
        let mut response = asset.answer(request);
        // These govern documents, and would only add weight to the other files.
        if asset.is_document() {
            response.headers_mut().extend([
                (CONTENT_SECURITY_POLICY, self.policy.clone()),
                (REFERRER_POLICY, HeaderValue::from_static("same-origin")),
            ]);
        }
        Some(response)
    }
}

pub fn serve(page: &Arc<WebPage>, request: Request<Body>, next: &Next<Request<Body>>) -> Answer {
    match page.answer(&request) {
        Some(response) => answer(response),
        None => next.run(request),
    }
}

fn embedded(file: &'static File<'static>) -> Option<(String, Asset)> {
    let content_type = match file.path().extension()?.to_str()? {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "woff2" => "font/woff2",
        _ => return None,
    };
    Some((file.path().to_str()?.to_owned(), Asset::new(content_type, file.contents().into())))
}
