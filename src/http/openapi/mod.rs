//! Serves `/openapi.json`: the contract's descriptors, as a caller who sends JSON meets them.

mod comments;
mod errors;
mod operations;
mod schemas;

use std::sync::LazyLock;

use http::Request;
use prost_reflect::{MethodDescriptor, ServiceDescriptor};
use serde_json::{Map, Value, json};
use tonic::body::Body;

use self::comments::comment;
use super::{
    Answer, Next,
    asset::{Asset, is_read},
    middleware::answer,
};
use crate::proto::DESCRIPTORS;

/// More generators read this version than 3.1.
const OPENAPI_VERSION: &str = "3.0.3";

const INTRODUCTION: &str = "\
The descriptions spell a field as the `.proto` files do, such as `game_id` for `gameId`. A request \
may use either spelling, and is refused if it has an unknown field. A reply leaves out any field \
that is 0, `false` or empty. Later releases may add fields and the values of enums.

The header `Accept-Language` chooses the language of a reply's sentences and pictures.";

const CREDENTIAL: &str = "\
An API key, a seat token, a game token or the guest pass. Each operation says who may call it. On a \
server with neither keys nor guests, every caller has the power of a key.";

static DOCUMENT: LazyLock<Asset> = LazyLock::new(|| Asset::json(&document()));

pub fn serve(request: Request<Body>, next: &Next<Request<Body>>) -> Answer {
    if is_read(&request) && request.uri().path() == "/openapi.json" {
        return answer(DOCUMENT.answer(&request));
    }
    next.run(request)
}

fn document() -> Value {
    let methods = DESCRIPTORS.services().flat_map(|service| Vec::from_iter(service.methods()));
    let (streams, calls): (Vec<_>, Vec<_>) =
        methods.partition(MethodDescriptor::is_server_streaming);
    let streams = Vec::from_iter(streams.iter().map(|method| format!("`{}`", method.name())));
    let description = format!(
        "{}.\n\n{INTRODUCTION}\n\nOpenAPI cannot describe the envelopes of a stream, so these \
         methods are left out: {}.",
        env!("CARGO_PKG_DESCRIPTION"),
        streams.join(", "),
    );
    let mut schemas = schemas::all();
    schemas.extend(errors::schemas());
    json!({
        "openapi": OPENAPI_VERSION,
        "info": {
            "title": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            "description": description,
        },
        "tags": Vec::from_iter(DESCRIPTORS.services().map(tag)),
        "paths": Map::from_iter(calls.iter().map(operations::path)),
        "components": {
            "schemas": schemas,
            "responses": errors::responses(),
            "securitySchemes": {
                "bearer": { "type": "http", "scheme": "bearer", "description": CREDENTIAL },
            },
        },
    })
}

fn tag(service: ServiceDescriptor) -> Value {
    let description = comment(&service.parent_file(), service.path());
    json!({ "name": service.name(), "description": description })
}
