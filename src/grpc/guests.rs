//! What a guest may not ask for in a new game.

use prost::Message;

use crate::{proto::CreateGameRequest, rules::Faults};

/// It has room for a board with all its notes, and for a thousand players. A deck has its own limit.
const MAX_REQUEST_BYTES: usize = 256 << 10;

/// Guests share one tenant, so nothing of theirs may have a name that another could take or see.
pub fn check(request: &CreateGameRequest, faults: &mut Faults) {
    let is_ranked =
        request.settings.as_ref().is_some_and(|settings| !settings.leaderboard.is_empty());
    for (field, is_given) in [
        ("game_id", !request.game_id.is_empty()),
        ("labels", !request.labels.is_empty()),
        ("settings.leaderboard", is_ranked),
    ] {
        if is_given {
            faults.add(field, "is not for guests; leave it out, or call with an API key");
        }
    }
    let deck_bytes = request.deck.as_ref().map_or(0, Message::encoded_len);
    let (length, limit) = (request.encoded_len() - deck_bytes, MAX_REQUEST_BYTES >> 10);
    if length > MAX_REQUEST_BYTES {
        faults.add(
            "request",
            format!("has {length} bytes; the limit for a guest's game is {limit} KiB"),
        );
    }
}
