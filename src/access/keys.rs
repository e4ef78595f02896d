//! API keys. The file holds only their digests.

use std::{collections::HashMap, path::Path, sync::Arc};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use crate::{
    files::decode,
    proto::fields::Fields,
    reloading::{File, FileError, Reloading},
    rules::Faults,
    store::Tenant,
};

const PREFIX: &str = "sk_";

pub type KeyDigest = [u8; 32];
type Keys = HashMap<KeyDigest, Tenant>;
pub type KeyFile = Reloading<Keys>;

impl KeyFile {
    pub fn at(path: &Path) -> Result<Arc<Self>, FileError> {
        Self::open([("--api-keys", path)], |files| read(&files[0]))
    }

    pub(super) fn find(&self, key: &str) -> Option<(KeyDigest, Tenant)> {
        let digest = Sha256::digest(key).into();
        self.now().get(&digest).map(|tenant| (digest, tenant.clone()))
    }

    pub(super) fn has(&self, digest: &KeyDigest, tenant: &Tenant) -> bool {
        self.now().get(digest) == Some(tenant)
    }

    /// Ends once the key is no longer this tenant's.
    pub(super) fn withdrawn(
        &self,
        digest: KeyDigest,
        tenant: Tenant,
    ) -> impl Future<Output = ()> + use<> {
        let mut keys = self.subscribe();
        async move { _ = keys.wait_for(|keys| keys.get(&digest) != Some(&tenant)).await }
    }
}

fn read(file: &File) -> Result<Keys, FileError> {
    let text = decode(&file.bytes).map_err(|error| file.fault(error))?;
    let keys = parse(&text).map_err(|cause| file.fault(cause))?;
    if keys.is_empty() {
        tracing::warn!("the keys file has no key, so only seat tokens are let in");
    }
    Ok(keys)
}

fn parse(text: &str) -> Result<Keys, String> {
    let mut keys = Keys::new();
    for (number, line) in (1..).zip(text.lines()) {
        let fault = |message: &str| format!("line {number}: {message}");
        let uncommented = line.split('#').next().unwrap_or_default();
        let (tenant, hex) = match uncommented.split_whitespace().collect::<Vec<_>>()[..] {
            [] => continue,
            [tenant, hex] => (tenant, hex),
            [key] if has_key_prefix(key) => {
                return Err(fault(
                    "is a key; the file takes the second line that `keys new` prints",
                ));
            }
            _ => return Err(fault("must be a tenant's name, a space and the SHA-256 of a key")),
        };
        let tenant = check_tenant(tenant).map_err(|message| fault(&message))?;
        let mut digest = KeyDigest::default();
        hex::decode_to_slice(hex, &mut digest)
            .map_err(|_| fault("the SHA-256 of a key must be 64 hex digits; see `keys new`"))?;
        if digest == *Sha256::digest("") {
            return Err(fault(
                "this is the SHA-256 of nothing; the key was empty when it was hashed",
            ));
        }
        if keys.insert(digest, tenant.clone()).is_some_and(|other| other != tenant) {
            return Err(fault("an earlier line gives this key to another tenant"));
        }
    }
    Ok(keys)
}

fn check_tenant(name: &str) -> Result<Tenant, String> {
    if name.contains(|character: char| character.is_whitespace() || character == '#') {
        return Err("a tenant's name cannot hold a space or #".to_owned());
    }
    Faults::gather(|faults| faults.id("tenant", name)).map_err(|faults| faults.to_string())?;
    Ok(Tenant::named(name))
}

/// Whether `text` is meant as a key from [`new_key`].
pub(super) fn has_key_prefix(text: &str) -> bool {
    text.starts_with(PREFIX)
}

pub fn new_key() -> String {
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()))
}

/// The line of the keys file that gives `key` to `tenant`.
pub fn line_for_key(tenant: &str, key: &str) -> Result<String, String> {
    check_tenant(tenant)?;
    Ok(format!("{tenant} {}", hex::encode(Sha256::digest(key))))
}
