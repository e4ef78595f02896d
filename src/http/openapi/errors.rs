//! A response for each HTTP status that a refusal can have, with its reasons.

use std::collections::{BTreeMap, BTreeSet};

use http::StatusCode;
use prost_reflect::EnumValueDescriptor;
use serde_json::{Map, Value, json};
use tonic::Code;

use super::{
    comments::list,
    schemas::{content, reference},
};
use crate::{
    grpc::code_of,
    http::connect::{code_name, http_status},
    proto::{DESCRIPTORS, ErrorReason},
};

/// It comes before the request is known to be a call, and so has no reason.
const NOT_JSON: StatusCode = StatusCode::UNSUPPORTED_MEDIA_TYPE;

pub fn responses() -> Map<String, Value> {
    let response = |(status, reasons): (StatusCode, Vec<EnumValueDescriptor>)| {
        let names = Vec::from_iter(reasons.iter().map(EnumValueDescriptor::name));
        let headers = json!({
            "error-reason": {
                "description": "What to branch on.",
                "required": true,
                "schema": { "type": "string", "enum": names },
            },
            "retry-after": {
                "description": "The seconds to wait, if the reason says that waiting helps.",
                "schema": { "type": "integer" },
            },
        });
        let description = list(reasons.into_iter());
        let response =
            json!({ "description": description, "headers": headers, "content": content("Error") });
        (name(status), response)
    };
    let not_json = json!({
        "description": "The request's `content-type` is missing or wrong.",
        "content": { "text/plain": { "schema": { "type": "string" } } },
    });
    reasons_by_status().into_iter().map(response).chain([(name(NOT_JSON), not_json)]).collect()
}

/// What an operation lists, by status.
pub fn references() -> Map<String, Value> {
    let reference = |status: StatusCode| {
        let place = format!("#/components/responses/{}", name(status));
        (status.as_str().to_owned(), json!({ "$ref": place }))
    };
    reasons_by_status().into_keys().chain([NOT_JSON]).map(reference).collect()
}

/// The body of a refusal, which is Connect's and so no message of the contract.
pub fn schemas() -> [(String, Value); 2] {
    let codes = BTreeSet::from_iter(reasons().map(|(code, _)| code_name(code)));
    let error = json!({
        "type": "object",
        "description": "Why a call failed. Its reason is also in the header `error-reason`.",
        "required": ["code", "message", "details"],
        "properties": {
            "code": { "type": "string", "description": "The status code.", "enum": codes },
            "message": { "type": "string", "description": "For people." },
            "details": { "type": "array", "description": "What else is known.", "items": reference("ErrorDetail") },
        },
    });
    let detail = json!({
        "type": "object",
        "description": "A `google.rpc.ErrorInfo`, `BadRequest` or `RetryInfo`.",
        "required": ["type", "value", "debug"],
        "properties": {
            "type": { "type": "string", "description": "The message's full name." },
            "value": { "type": "string", "description": "Its protobuf, in base64 with no padding." },
            "debug": { "type": "object", "description": "Its JSON.", "additionalProperties": true },
        },
    });
    [("Error".into(), error), ("ErrorDetail".into(), detail)]
}

/// Such as `NotFound`.
fn name(status: StatusCode) -> String {
    status.canonical_reason().unwrap_or(status.as_str()).replace(' ', "")
}

fn reasons_by_status() -> BTreeMap<StatusCode, Vec<EnumValueDescriptor>> {
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    for (code, reason) in reasons() {
        by_status.entry(http_status(code)).or_default().push(reason);
    }
    by_status
}

/// Those that are ever sent, each with its code.
fn reasons() -> impl Iterator<Item = (Code, EnumValueDescriptor)> {
    let reasons = DESCRIPTORS.get_enum_by_name("snakeladder.v1.ErrorReason");
    let values = Vec::from_iter(reasons.expect("it is in the contract").values());
    values.into_iter().filter_map(|value| match ErrorReason::try_from(value.number()).ok()? {
        ErrorReason::Unspecified => None,
        reason => Some((code_of(reason), value)),
    })
}
