//! An operation for each method, with who may call it.

use prost_reflect::MethodDescriptor;
use serde_json::{Value, json};

use super::{comment, errors, schemas::content};
use crate::access::{Audience, Policy, Role};

pub fn path(method: &MethodDescriptor) -> (String, Value) {
    let (service, input, output) = (method.parent_service(), method.input(), method.output());
    let (callers, security) = match Policy::of(method.full_name()).audience {
        Audience::Roles(roles) => {
            let callers = Vec::from_iter(roles.iter().copied().map(caller)).join(", ");
            (callers, security(roles.contains(&Role::Guest)))
        }
        Audience::Strangers | Audience::Probes | Audience::Tools => {
            (caller(Role::Stranger).to_owned(), json!([]))
        }
    };
    let meaning = comment(&method.parent_file(), method.path());
    let mut responses = errors::references();
    let reply = comment(&output.parent_file(), output.path());
    responses
        .insert("200".into(), json!({ "description": reply, "content": content(output.name()) }));
    let operation = json!({
        "operationId": method.name(),
        "tags": [service.name()],
        "description": format!("{meaning}\n\nWho may call it: {callers}."),
        "security": security,
        "requestBody": { "required": true, "content": content(input.name()) },
        "responses": responses,
    });
    (format!("/{}/{}", service.full_name(), method.name()), json!({ "post": operation }))
}

fn security(is_optional: bool) -> Value {
    if is_optional { json!([{ "bearer": [] }, {}]) } else { json!([{ "bearer": [] }]) }
}

fn caller(role: Role) -> &'static str {
    match role {
        Role::Stranger => "anyone",
        Role::Guest => "a guest",
        Role::Key => "an API key",
        Role::Seat => "a seat token",
        Role::Watch => "an `ACCESS_WATCH` token",
        Role::Join => "an `ACCESS_JOIN` token",
        Role::Roll => "an `ACCESS_ROLL` token",
        Role::Host => "the `ACCESS_HOST` token of a key's game",
        Role::GuestHost => "the `ACCESS_HOST` token of a guest's game",
    }
}
