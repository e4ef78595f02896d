//! Requests that are refused, and change nothing.

use snakeladder::proto::*;
use tonic::Code;

use crate::{calls::*, common::*};

/// What careless handling makes of a token.
fn garbled(token: &str) -> Vec<String> {
    let one_changed = (0..token.len()).map(|at| {
        let other = if token[at..].starts_with('A') { "B" } else { "A" };
        [&token[..at], other, &token[at + 1..]].concat()
    });
    let others =
        [&token[1..], &token[..token.len() - 1], "0", " ", "\0", "é", &"A".repeat(100_000)];
    let longer = [format!("{token}A"), format!("{token}\n"), token.repeat(2)];
    one_changed.chain(others.map(str::to_owned)).chain(longer).collect()
}

async fn a_page_token(caller: &Caller) -> String {
    caller.beat("weekly", "ann", "bob").await;
    caller.leaderboard(top_of("weekly").with_page_size(1)).await.unwrap().next_page_token
}

#[tokio::test]
async fn a_garbled_token_or_cursor_is_an_invalid_argument() {
    let service = Service::start().await;
    let caller = service.caller();
    for token in garbled(&a_page_token(&caller).await) {
        let page = caller.leaderboard(top_of("weekly").with_page_token(token)).await;
        assert_eq!(faulty_fields(&page), ["page_token"]);
        assert_eq!(page.unwrap_err().code(), Code::InvalidArgument);
    }
    for cursor in garbled(&caller.last_cursor().await) {
        assert_eq!(faulty_fields(&caller.feed_after(&cursor).await), ["cursor"]);
    }
}

#[tokio::test]
async fn a_token_or_cursor_is_good_only_for_its_own_query_and_tenant() {
    let (_service, [red, blue]) = two_tenants().await;
    let (token, _) = (a_page_token(&red).await, a_page_token(&blue).await);
    let cursor = red.last_cursor().await;
    let page = top_of("weekly").with_page_token(&token);
    assert_eq!(red.leaderboard(page.clone()).await.unwrap().entries[0].player_id, "bob");

    for (caller, request) in [
        (&blue, page.clone()),
        (&red, page.clone().with_leaderboard("monthly")),
        (&red, page.clone().with_player_id("bob")),
        (&red, page.with_page_token(&cursor)),
    ] {
        assert_eq!(faulty_fields(&caller.leaderboard(request).await), ["page_token"]);
    }
    let list = ListGamesRequest::default().with_page_token(&token);
    assert_eq!(faulty_fields(&red.games().list_games(list).await), ["page_token"]);
    assert_eq!(faulty_fields(&blue.feed_after(&cursor).await), ["cursor"]);
    assert_eq!(faulty_fields(&red.feed_after(&token).await), ["cursor"]);
}

#[tokio::test]
async fn a_bad_search_names_its_field_and_opens_no_lobby() {
    let service = Service::start().await;
    let caller = service.caller();
    let ann = || search("ann").with_request_id("1");
    let foreseeable = ranked("weekly").with_dice(Dice::default().with_seed("known"));
    for (request, field) in [
        (FindGameRequest::default(), "player.player_id"),
        (search(""), "player.player_id"),
        (ann().with_pool("a\0b"), "pool"),
        (ann().with_pool("x".repeat(129)), "pool"),
        (ann().with_request_id("x".repeat(129)), "request_id"),
        (ann().with_settings(seats(101)), "settings.seats"),
        (ann().with_settings(foreseeable), "settings.leaderboard"),
    ] {
        assert_eq!(faulty_fields(&caller.try_find(request).await), [field]);
    }
    assert_eq!(caller.all_games().await, []);
    assert_eq!(seated(&caller.find(ann()).await.game), ["ann"]);
}

#[tokio::test]
async fn a_bad_read_names_its_field() {
    let service = Service::start().await;
    let caller = service.caller();
    for (request, field) in [
        (top_of(""), "leaderboard"),
        (top_of("a\0b"), "leaderboard"),
        (top_of("weekly").with_player_id("a\0b"), "player_id"),
        (top_of("weekly").with_page_size(-1), "page_size"),
    ] {
        assert_eq!(faulty_fields(&caller.leaderboard(request).await), [field]);
    }
    let restless = StreamResultsRequest::default().with_heartbeat(seconds(0.001));
    assert_eq!(faulty_fields(&caller.feed(restless).await), ["heartbeat"]);
}
