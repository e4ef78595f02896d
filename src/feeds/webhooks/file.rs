//! The webhooks file. No message quotes it, since any word of a line may be a secret.

use std::{collections::HashMap, path::Path, sync::Arc};

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use http::{HeaderValue, Uri};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use crate::{
    files::decode,
    proto::fields::Fields,
    reloading::{File, FileError, Reloading},
    rules::{Faults, Time},
    store::{Tenant, WebhookId},
};

const LINE_FORM: &str = "must be a tenant, a URL and one or two secrets, with spaces between";
const SECRET_PREFIX: &str = "whsec_";
const MIN_SECRET_BYTES: usize = 16;
/// One statement renews all their leases.
const MAX_WEBHOOKS: usize = 1000;

/// It has no `Debug`, since its URL and its secrets must not reach a log.
#[derive(PartialEq, Eq)]
pub struct Webhook {
    pub id: WebhookId,
    pub tenant: Tenant,
    /// Without its user and password, which are in `authorization`.
    pub url: Uri,
    pub authorization: Option<HeaderValue>,
    /// Each signs every request. There are two while one replaces the other.
    pub secrets: Vec<Vec<u8>>,
}

impl Webhook {
    /// What logs and metrics call it.
    pub fn name(&self) -> String {
        hex::encode(&self.id.0[..4])
    }
}

#[derive(Clone)]
pub struct Listed {
    pub webhooks: Vec<Arc<Webhook>>,
    /// When the file was read. A webhook that is new to the store is sent the feed from then on.
    pub read_at: Time,
}

pub type WebhookFile = Reloading<Listed>;

pub fn open(
    path: &Path,
    now: impl Fn() -> Time + Send + Sync + 'static,
) -> Result<Arc<WebhookFile>, FileError> {
    Reloading::open([("--webhooks", path)], move |files| read(&files[0], now()))
}

fn read(file: &File, read_at: Time) -> Result<Listed, FileError> {
    let text = decode(&file.bytes).map_err(|error| file.fault(error))?;
    let webhooks = parse(&text).map_err(|cause| file.fault(cause))?;
    Ok(Listed { webhooks, read_at })
}

fn parse(text: &str) -> Result<Vec<Arc<Webhook>>, String> {
    let (mut webhooks, mut lines) = (Vec::new(), HashMap::new());
    for (number, line) in (1..).zip(text.lines()) {
        let fault = |message: &str| format!("line {number}: {message}");
        let words = line.split_whitespace();
        let webhook = match Vec::from_iter(words.take_while(|word| !word.starts_with('#')))[..] {
            [] => continue,
            [tenant, url, ref secrets @ ..] if matches!(secrets.len(), 1 | 2) => {
                webhook(tenant, url, secrets).map_err(|why| fault(&why))?
            }
            _ => return Err(fault(LINE_FORM)),
        };
        if let Some(earlier) = lines.insert(webhook.id, number) {
            return Err(fault(&format!("has the same tenant and URL as line {earlier}")));
        }
        if webhooks.len() == MAX_WEBHOOKS {
            return Err(fault(&format!("passes the limit of {MAX_WEBHOOKS} webhooks")));
        }
        webhooks.push(Arc::new(webhook));
    }
    Ok(webhooks)
}

fn webhook(tenant: &str, url: &str, secrets: &[&str]) -> Result<Webhook, String> {
    let digest = Sha256::digest([tenant, url].join(" "));
    let (url, authorization) = read_url(url)
        .ok_or("the second word must be a URL that begins with http:// or https://")?;
    Faults::gather(|faults| faults.id("tenant", tenant)).map_err(|faults| faults.to_string())?;
    let secrets: Option<_> = secrets.iter().copied().map(read_secret).collect();
    let secrets = secrets.ok_or_else(|| {
        format!(
            "a secret must be {SECRET_PREFIX} and at least {MIN_SECRET_BYTES} bytes in base64; \
             make them with `openssl rand -base64 32`"
        )
    })?;
    let id = WebhookId(std::array::from_fn(|at| digest[at]));
    Ok(Webhook { id, tenant: Tenant::named(tenant), url, authorization, secrets })
}

fn read_secret(text: &str) -> Option<Vec<u8>> {
    let base64 = text.strip_prefix(SECRET_PREFIX)?.trim_end_matches('=');
    STANDARD_NO_PAD.decode(base64).ok().filter(|secret| secret.len() >= MIN_SECRET_BYTES)
}

/// Turns a user and a password into a header, as browsers and curl do.
fn read_url(text: &str) -> Option<(Uri, Option<HeaderValue>)> {
    let url: Uri = text.parse().ok()?;
    let scheme = url.scheme_str().filter(|scheme| matches!(*scheme, "http" | "https"))?;
    let authority = url.authority()?.as_str();
    let (user, address) = authority.rsplit_once('@').unwrap_or(("", authority));
    let has_good_port = url.port_u16().is_some() || Some(address) == url.host();
    if !has_good_port || url.host()?.is_empty() {
        return None;
    }
    let mut authorization = None;
    if !user.is_empty() {
        let (name, password) = user.split_once(':').unwrap_or((user, ""));
        let both = Vec::from_iter(percent_decode_str(&format!("{name}:{password}")));
        authorization = Some(format!("Basic {}", STANDARD.encode(both)).parse().ok()?);
    }
    let path = url.path_and_query()?.clone();
    let bare = Uri::builder().scheme(scheme).authority(address).path_and_query(path);
    Some((bare.build().ok()?, authorization))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECRET: &str = "whsec_c2l4dGVlbiBieXRlcyBvciBtb3Jl";

    #[test]
    fn a_line_is_a_tenant_a_url_and_a_secret_whose_user_becomes_a_header() {
        let text = format!(
            "# hooks\n\nacme\thttps://ann:p%40ss@example.com:8443/in?key=1  {SECRET} # ours\n\
             zeta http://[::1] {SECRET}"
        );
        let [acme, zeta] = &parse(&text).ok().unwrap()[..] else { panic!("there are two") };
        assert_eq!(acme.tenant.as_str(), "acme");
        assert_eq!(acme.url, "https://example.com:8443/in?key=1");
        assert_eq!(acme.authorization.as_ref().unwrap(), "Basic YW5uOnBAc3M=");
        assert_eq!(acme.secrets, [b"sixteen bytes or more"]);
        assert_eq!((zeta.url.to_string().as_str(), &zeta.authorization), ("http://[::1]/", &None));
    }

    #[test]
    fn a_fault_names_its_line_and_quotes_nothing() {
        let first = format!("acme https://example.com/hidden {SECRET}");
        let cases = [
            ("acme https://example.com/hidden".to_owned(), LINE_FORM),
            (format!("acme https://example.com/2 {SECRET} {SECRET} {SECRET}"), LINE_FORM),
            (format!("acme https://example.com/2 {SECRET} hidden"), "must be whsec_"),
            (format!("acme {SECRET} https://example.com/hidden"), "must be a URL"),
            (format!("acme ftp://example.com/hidden {SECRET}"), "must be a URL"),
            (format!("acme https://example.com:99999/hidden {SECRET}"), "must be a URL"),
            (format!("acme https://:80/hidden {SECRET}"), "must be a URL"),
            (format!("ac\u{7}me https://example.com/hidden {SECRET}"), "control character"),
            ("acme https://example.com/2 hidden".to_owned(), "must be whsec_"),
            ("acme https://example.com/2 whsec_hidden!".to_owned(), "must be whsec_"),
            ("acme https://example.com/2 whsec_hiddenAA".to_owned(), "at least 16 bytes"),
            (first.clone(), "as line 1"),
        ];
        for (line, cause) in cases {
            let error = parse(&format!("{first}\n{line}")).err().unwrap();
            assert!(error.starts_with("line 2: ") && error.contains(cause), "{error}");
            assert!(!error.contains("hidden") && !error.contains(SECRET), "{error}");
        }
    }
}
