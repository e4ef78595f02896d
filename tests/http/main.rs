//! What the server gives a browser or a generator besides calls, and the language of a call.

#[allow(dead_code, reason = "the tests of operations use the rest")]
#[path = "../operations/support/client.rs"]
mod client;
#[path = "../common/mod.rs"]
mod common;
mod framing;
mod languages;
mod locales;
mod openapi;

use std::{fs, path::PathBuf};

use client::{Client, read};
use common::*;
use http::HeaderMap;

async fn get(service: &Service, path: &str) -> (u16, HeaderMap, String) {
    read(Client::json(service.address).send("GET", path, "").await).await
}

/// The folders of `locales/`, with their names.
fn languages() -> Vec<(String, PathBuf)> {
    let folders = fs::read_dir("locales").unwrap().map(Result::unwrap);
    let folders = folders.filter(|entry| entry.path().is_dir());
    folders.map(|it| (it.file_name().into_string().unwrap(), it.path())).collect()
}
