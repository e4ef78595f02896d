//! `/openapi.json`. `.ci/examples` gives it to a generator and to a fuzzer.

use serde_json::{Value, json};

use super::*;

async fn document(service: &Service) -> Value {
    serde_json::from_str(&get(service, "/openapi.json").await.2).unwrap()
}

fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    found.extend(value["$ref"].as_str());
    match value {
        Value::Array(items) => items.iter().for_each(|item| references(item, found)),
        Value::Object(fields) => fields.values().for_each(|field| references(field, found)),
        _ => {}
    }
}

#[tokio::test]
async fn every_reference_resolves_and_every_field_has_its_comment() {
    let document = document(&Service::with(&["--no-page"]).await).await;
    let mut found = Vec::new();
    references(&document, &mut found);
    assert!(found.contains(&"#/components/schemas/GameSettings"));
    for reference in found {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference}");
    }
    for (name, schema) in document["components"]["schemas"].as_object().unwrap() {
        let fields = schema["properties"].as_object().into_iter().flat_map(|it| it.values());
        for part in fields.chain([schema]) {
            assert!(part["description"].as_str().is_some_and(|it| !it.is_empty()), "{name}");
        }
    }
}

#[tokio::test]
async fn each_call_is_there_and_needs_a_credential_exactly_if_it_says_so() {
    let service = Service::with(&["--allow-guests"]).await;
    let document = document(&service).await;
    let guest = Client::json(service.address).with_header("content-type", "application/json");
    for method in client::methods() {
        let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
        let operation = &document["paths"][&path]["post"];
        assert_eq!(operation.is_null(), method.is_server_streaming(), "{path}");
        if !operation.is_null() {
            let is_refused = guest.send("POST", &path, "{}").await.status() == 401;
            assert_eq!(operation["security"] == json!([{ "bearer": [] }]), is_refused, "{path}");
            let untyped = Client::json(service.address).send("POST", &path, "{}").await.status();
            assert!(operation["responses"].get(untyped.as_str()).is_some(), "{path}");
        }
    }
    let erase = &document["paths"]["/snakeladder.v1.GameService/ErasePlayer"]["post"];
    let description = erase["description"].as_str().unwrap();
    assert!(description.starts_with("Removes a person"), "{description}");
    assert!(description.ends_with("Who may call it: an API key."), "{description}");
}
