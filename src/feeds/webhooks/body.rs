//! A page of the feed as the JSON that a webhook gets.

use prost::{Message, Name};
use prost_reflect::DynamicMessage;
use tower::BoxError;

use crate::{
    error::{Error, Result},
    proto::{DESCRIPTORS, FeedEntry, ReadFeedResponse},
};

/// `reply` is a `ReadFeedResponse`, encoded. An entry that is too large by itself keeps only what
/// names its event, so that the rest can follow.
pub fn body(reply: &[u8], max_entry_bytes: usize) -> Result<Vec<u8>> {
    let body = match json(reply) {
        Ok(whole) if whole.len() <= max_entry_bytes => Ok(whole),
        whole => abridged(reply).map_or(whole, |abridged| json(&abridged)),
    };
    body.map_err(|error| Error::Internal(error.to_string()))
}

fn json(reply: &[u8]) -> Result<Vec<u8>, BoxError> {
    let descriptor = DESCRIPTORS.get_message_by_name(&ReadFeedResponse::full_name());
    let reply = DynamicMessage::decode(descriptor.expect("it is in the contract"), reply)?;
    Ok(serde_json::to_vec(&reply)?)
}

/// `None` unless the reply has exactly one entry.
fn abridged(reply: &[u8]) -> Option<Vec<u8>> {
    let mut reply = ReadFeedResponse::decode(reply).ok()?;
    let [FeedEntry { uid, event: Some(event), text, display_names, .. }] = &mut reply.entries[..]
    else {
        return None;
    };
    tracing::warn!(uid, event.sequence, "an event is too large for a webhook, and is abridged");
    (event.kind, *text, *display_names) = Default::default();
    Some(reply.encode_to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proto::{Event, GameStarted, event::Kind};

    #[test]
    fn an_entry_that_is_too_large_alone_keeps_what_names_its_event() {
        let started = GameStarted::default().with_entropy("e".repeat(1000));
        let entry = FeedEntry::default()
            .with_uid("g_1")
            .with_event(Event::default().with_sequence(4).with_kind(Kind::GameStarted(started)))
            .with_text("It starts.")
            .with_display_names([("ann".into(), "Ann".into())]);
        let reply = ReadFeedResponse::default().with_entries([entry]).encode_to_vec();
        let body = body(&reply, 1000).unwrap();
        assert_eq!(body, br#"{"entries":[{"uid":"g_1","event":{"sequence":4}}]}"#);
    }
}
