//! Which sites may show the page in a frame.

use super::*;

async fn framers(flags: &[&str]) -> String {
    let service = Service::with(flags).await;
    let (_, first, _) = get(&service, "/").await;
    let policy = first["content-security-policy"].to_str().unwrap();

    // A browser that has the page already must still learn who may frame it now.
    let etag = first["etag"].to_str().unwrap();
    let browser = Client::json(service.address).with_header("if-none-match", etag);
    let again = browser.send("GET", "/index.html", "").await;
    assert_eq!(again.status(), 304);
    assert_eq!(again.headers()["content-security-policy"], policy);
    policy.split("; ").find_map(|rule| rule.strip_prefix("frame-ancestors ")).unwrap().to_owned()
}

#[tokio::test]
async fn only_the_allowed_origins_may_frame_the_page() {
    assert_eq!(framers(&[]).await, "'none'");
    let two = ["--allow-origin", "https://School.example:443/,http://localhost:5173"];
    assert_eq!(framers(&two).await, "https://school.example http://localhost:5173");
    assert_eq!(framers(&["--allow-origin", "*"]).await, "*");
}

#[test]
fn an_origin_cannot_add_to_the_policy() {
    let setup = Setup::on_sqlite().flags(&["--allow-origin", "https://a.example;sandbox"]);
    let output = setup.command().output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("--allow-origin"));
}
