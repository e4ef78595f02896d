//! API keys. The file holds only their digests, and is read again while the service runs.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use crate::{proto::fields::Fields, rules::Faults, store::Tenant};

const BETWEEN_READS: Duration = Duration::from_secs(1);

pub type KeyDigest = [u8; 32];
type Keys = HashMap<KeyDigest, Tenant>;

/// It never quotes the file, where someone may have pasted a key in place of its digest.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot use the keys file {}: {cause}", path.display())]
pub struct KeyFileError {
    path: PathBuf,
    cause: String,
}

pub struct KeyFile {
    path: PathBuf,
    keys: watch::Sender<Keys>,
}

impl KeyFile {
    pub fn open(path: &Path) -> Result<Self, KeyFileError> {
        Ok(Self { path: path.to_owned(), keys: watch::Sender::new(read(path)?) })
    }

    pub(super) fn find(&self, key: &str) -> Option<(KeyDigest, Tenant)> {
        let digest = Sha256::digest(key).into();
        self.keys.borrow().get(&digest).map(|tenant| (digest, tenant.clone()))
    }

    /// Ends once the key is no longer this tenant's.
    pub(super) fn withdrawn(
        &self,
        digest: KeyDigest,
        tenant: Tenant,
    ) -> impl Future<Output = ()> + use<> {
        let mut keys = self.keys.subscribe();
        async move { _ = keys.wait_for(|keys| keys.get(&digest) != Some(&tenant)).await }
    }

    /// Runs until it is dropped. It reads by path, which follows the links that Kubernetes swaps.
    pub async fn follow(self: Arc<Self>) {
        let mut before = Ok(self.keys.borrow().clone());
        loop {
            tokio::time::sleep(BETWEEN_READS).await;
            let path = self.path.clone();
            let Ok(now) = tokio::task::spawn_blocking(move || read(&path)).await else { continue };
            match &now {
                // Only what is read twice counts: a file that is being written looks short.
                Ok(keys) if now == before && *keys != *self.keys.borrow() => {
                    tracing::info!(keys = keys.len(), "the API keys have changed");
                    self.keys.send_replace(keys.clone());
                }
                Err(error) if now != before => tracing::error!(%error, "the earlier keys stay"),
                _ => {}
            }
            before = now;
        }
    }
}

fn read(path: &Path) -> Result<Keys, KeyFileError> {
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| parse(&text)).map_err(|cause| KeyFileError { path: path.into(), cause })
}

fn parse(text: &str) -> Result<Keys, String> {
    let mut keys = Keys::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let fault = |message: &str| format!("line {number}: {message}");
        let uncommented = line.split('#').next().unwrap_or_default();
        let (tenant, hex) = match uncommented.split_whitespace().collect::<Vec<_>>()[..] {
            [] => continue,
            [tenant, hex] => (tenant, hex),
            _ => return Err(fault("must be a tenant's name, a space and the SHA-256 of a key")),
        };
        let tenant = check_tenant(tenant).map_err(|message| fault(&message))?;
        let mut digest = KeyDigest::default();
        hex::decode_to_slice(hex, &mut digest)
            .map_err(|_| fault("the SHA-256 of a key must be 64 hex digits; see `keys new`"))?;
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
    Ok(name.into())
}

/// A new key, and its line for the file.
pub fn new_key(tenant: &str) -> Result<(String, String), String> {
    check_tenant(tenant)?;
    let key = format!("sk_{}", URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()));
    let line = format!("{tenant} {}", hex::encode(Sha256::digest(&key)));
    Ok((key, line))
}
