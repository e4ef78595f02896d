//! The page's messages.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;

fn ids(messages: &str) -> BTreeSet<&str> {
    let first_lines = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
    first_lines.map(|line| line.split_once(" =").unwrap().0).collect()
}

#[tokio::test]
async fn each_folder_is_listed_and_has_one_file_with_all_of_the_pages_messages() {
    let service = Service::start().await;
    let listed: Vec<Value> = serde_json::from_str(&get(&service, "/locales.json").await.2).unwrap();
    assert_eq!(listed[0], json!({ "tag": "en", "name": "English", "direction": "ltr" }));
    assert_eq!(listed.len(), languages().len());

    let files = fs::read_dir("locales/en/page").unwrap();
    let english =
        String::from_iter(files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
    for (tag, _) in languages() {
        assert!(listed.iter().any(|language| language["tag"] == tag), "{tag}");
        let (status, _, messages) = get(&service, &format!("/locales/{tag}.ftl")).await;
        assert_eq!((status, ids(&messages)), (200, ids(&english)), "{tag}");
        assert!(!messages.lines().any(|line| line.starts_with('#')), "{tag}");
    }
    for missing in ["/locales/tlh.ftl", "/locales/en/narrator.ftl", "/locales/../Cargo.toml"] {
        assert_eq!(get(&service, missing).await.0, 404);
    }
}

#[tokio::test]
async fn the_messages_are_compressed_and_revalidated() {
    let service = Service::start().await;
    let browser = Client::json(service.address).with_header("accept-encoding", "gzip");
    let first = browser.send("GET", "/locales/en.ftl", "").await;
    assert_eq!(first.headers()["content-encoding"], "gzip");
    let browser = browser.with_header("if-none-match", first.headers()["etag"].to_str().unwrap());
    assert_eq!(browser.send("GET", "/locales/en.ftl", "").await.status(), 304);
}
