//! `ReadFeed` and `StreamFeed`.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use snakeladder::proto::ErrorReason as Reason;
use tokio::time::timeout;
use tonic::Streaming;

use super::*;

fn labels(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

async fn create_labelled(caller: &Caller, id: &str, pairs: &[(&str, &str)]) {
    let create = CreateGameRequest::default().with_game_id(id).with_labels(labels(pairs));
    caller.games().create_game(create).await.unwrap();
}

async fn next(stream: &mut Streaming<StreamFeedResponse>) -> StreamFeedResponse {
    timeout(PATIENCE, stream.message()).await.unwrap().unwrap().unwrap()
}

#[tokio::test]
async fn every_page_size_gives_every_event_once_and_says_when_it_has_caught_up() {
    let service = Service::start().await;
    let caller = service.caller();
    let origin = read(&caller, after("")).await.unwrap();
    assert!(origin.entries.is_empty() && origin.caught_up && !origin.cursor.is_empty());
    let game = caller.create("a", endless(), &["ann", "bob"]).await;
    caller.create("b", endless(), &[]).await;
    caller.roll("a", "ann").await.unwrap();
    caller.cancel("b").await.unwrap();

    let whole = read(&caller, after(&origin.cursor)).await.unwrap();
    assert_eq!(places(&whole.entries), "a1 a2 a3 a4 b1 a5 b2");
    let of_a = whole.entries.iter().filter(|entry| entry.uid == game.uid);
    assert_eq!(
        Vec::from_iter(of_a.flat_map(|entry| entry.event.clone())),
        caller.events("a").await
    );
    for size in 1..=8 {
        let (mut entries, mut cursor) = (Vec::new(), String::new());
        while entries.len() < 7 {
            let page = read(&caller, after(&cursor).with_page_size(size)).await.unwrap();
            assert_eq!(page.entries.len(), (size as usize).min(7 - entries.len()));
            entries.extend(page.entries);
            assert_eq!(page.caught_up, entries.len() == 7);
            cursor = page.cursor;
        }
        assert_eq!((&entries, &cursor), (&whole.entries, &whole.cursor));
    }
}

#[tokio::test]
async fn readers_of_racing_games_agree_on_one_order_and_a_cursor_outlives_a_crash() {
    let service = Service::start().await;
    let caller = service.caller();
    let mut stream =
        caller.feeds().stream_feed(StreamFeedRequest::default()).await.unwrap().into_inner();
    let play = async |number| {
        let id = format!("game {number}");
        caller.create(&id, scripted(12, &[1]), &["ann", "bob"]).await;
        caller.play_out(&id).await;
        (id.clone(), caller.events(&id).await)
    };
    let games = join_all((0..20).map(play)).await;
    let whole = read(&caller, after("")).await.unwrap();
    for (id, events) in &games {
        let own = whole.entries.iter().filter(|entry| entry.game_id == *id);
        assert_eq!(Vec::from_iter(own.flat_map(|entry| entry.event.clone())), *events);
    }
    let mut streamed = Vec::new();
    while streamed.len() < whole.entries.len() {
        streamed.extend(next(&mut stream).await.entries);
    }
    assert_eq!(streamed, whole.entries);

    let first = read(&caller, ReadFeedRequest::default()).await.unwrap();
    assert_eq!(first.entries, whole.entries[..50]);
    let service = service.crash_and_restart().await;
    let rest = read(&service.caller(), after(&first.cursor)).await.unwrap();
    assert_eq!(rest.entries, whole.entries[50..]);
}

#[tokio::test]
async fn labels_keep_the_games_that_have_all_of_them_and_a_cursor_suits_any_filter() {
    let service = Service::start().await;
    let caller = service.caller();
    create_labelled(&caller, "a", &[("team", "red"), ("room", "1")]).await;
    create_labelled(&caller, "b", &[("team", "red")]).await;
    create_labelled(&caller, "c", &[("team", "blue"), ("room", "1")]).await;
    caller.join("a", "ann").await.unwrap();

    let filtered = async |pairs| read(&caller, after("").with_labels(labels(pairs))).await.unwrap();
    assert_eq!(places(&filtered(&[("team", "red")]).await.entries), "a1 b1 a2");
    let both = filtered(&[("team", "red"), ("room", "1")]).await.entries;
    assert_eq!(places(&both), "a1 a2");
    assert_eq!(both[1].labels, labels(&[("team", "red"), ("room", "1")]));
    let none = filtered(&[("room", "")]).await;
    assert_eq!((none.entries, none.caught_up, none.cursor), (vec![], true, now(&caller).await));

    let blue = after("").with_labels(labels(&[("team", "blue")])).with_page_size(1);
    assert_eq!(places(&read(&caller, blue).await.unwrap().entries), "c1");
}

#[tokio::test]
async fn from_now_leaves_out_the_past_unless_there_is_a_cursor() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("a", endless(), &[]).await;
    let cursor = now(&caller).await;
    let open = StreamFeedRequest::default().with_from_now(true);
    let mut stream = caller.feeds().stream_feed(open).await.unwrap().into_inner();
    caller.join("a", "ann").await.unwrap();
    assert_eq!(places(&next(&mut stream).await.entries), "a2");
    let page = read(&caller, after(&cursor).with_from_now(true)).await.unwrap();
    assert_eq!(places(&page.entries), "a2");
}

#[cfg(unix)]
#[tokio::test]
async fn a_wait_ends_with_the_first_entry_that_matches_or_with_its_time_or_at_a_shutdown() {
    let mut service = Service::start().await;
    let caller = service.caller();
    let (cursor, began) = (now(&caller).await, Instant::now());
    let quiet = read(&caller, after(&cursor).with_wait(seconds(0.3))).await.unwrap();
    assert!(began.elapsed() >= Duration::from_millis(300));
    assert_eq!((quiet.entries, quiet.caught_up, &quiet.cursor), (vec![], true, &cursor));

    let long = |cursor| after(cursor).with_wait(seconds(30.0));
    let ours = long(&cursor).with_labels(labels(&[("team", "red")]));
    let (page, ()) = tokio::join!(read(&caller, ours), async {
        create_labelled(&caller, "other", &[]).await;
        create_labelled(&caller, "ours", &[("team", "red")]).await;
    });
    let page = page.unwrap();
    assert_eq!(places(&page.entries), "ours1");

    let (last, ()) = tokio::join!(biased; read(&caller, long(&page.cursor)), async {
        // It follows on the same connection, so the wait has begun.
        caller.get("ours").await.unwrap();
        service.signal(Signal::TERM);
    });
    assert_eq!(last.unwrap().cursor, page.cursor);
    assert!(service.exit_status().await.success());
}

#[tokio::test]
async fn a_heartbeat_brings_a_cursor_past_what_the_filter_left_out() {
    let service = Service::start().await;
    let caller = service.caller();
    let open = StreamFeedRequest::default().with_labels(labels(&[("team", "red")]));
    let open = open.with_heartbeat(seconds(0.1));
    let mut stream = caller.feeds().stream_feed(open).await.unwrap().into_inner();
    create_labelled(&caller, "other", &[]).await;
    let end = now(&caller).await;
    let at_end = async || {
        let beat = next(&mut stream).await;
        assert_eq!(beat.entries, []);
        (beat.cursor == end).then_some(())
    };
    eventually("a heartbeat has the feed's end", at_end).await;
}

#[tokio::test]
async fn an_import_adds_only_its_game_imported_however_long_it_is() {
    let service = Service::start().await;
    let caller = service.caller();
    for (id, squares) in [("short", 4), ("long", 1500)] {
        caller.create(id, scripted(squares, &[1]), &["bot1", "bot2"]).await;
        caller.watch(id, 0).await.unwrap().rest().await;
        let (record, cursor) = (caller.export(id).await.unwrap(), now(&caller).await);
        caller.delete(id).await.unwrap();
        let imported = format!("{id}{}", record.event_count + 1);
        let import = ImportGameRequest::default().with_game_id(id).with_record(record);
        caller.games().import_game(import).await.unwrap();
        let entries = read(&caller, after(&cursor)).await.unwrap().entries;
        assert_eq!(places(&entries), imported);
        assert_eq!(entries[0].text, "The game is loaded from a record.");
    }
}

#[tokio::test]
async fn a_page_of_large_events_stays_within_what_a_stock_client_takes() {
    let service = Service::start().await;
    let caller = service.caller();
    let notes =
        (2..200).map(|square| Note::default().with_square(square).with_text("n".repeat(500)));
    let board = Board::default().with_squares(200).with_notes(Vec::from_iter(notes));
    for _ in 0..45 {
        caller.create("", GameSettings::default().with_board(board.clone()), &[]).await;
    }
    let (mut pages, mut cursor) = (Vec::new(), String::new());
    while pages.iter().sum::<usize>() < 45 {
        let page = read(&caller, after(&cursor)).await.unwrap();
        pages.push(page.entries.len());
        cursor = page.cursor;
    }
    assert!(pages.len() == 3 && pages.iter().sum::<usize>() == 45, "{pages:?}");
}

#[tokio::test]
async fn a_feed_is_its_tenants_alone_and_bad_fields_are_named() {
    let service = with_tenants(&[]).start().await;
    let [acme, globex] = ["acme", "globex"].map(|key| service.caller().with_key(key));
    acme.create("a", endless(), &[]).await;
    globex.create("g", endless(), &[]).await;
    assert_eq!(places_after(&globex, "").await, "g1");

    let cursor = now(&acme).await;
    for bad in [&cursor, &cursor[1..], "!"] {
        assert_eq!(faulty_fields(&read(&globex, after(bad)).await), ["cursor"]);
        let open = StreamFeedRequest::default().with_cursor(bad);
        assert_eq!(faulty_fields(&globex.feeds().stream_feed(open).await), ["cursor"]);
    }
    let backwards = prost_types::Duration { seconds: -1, nanos: 0 };
    for wait in [seconds(30.001), backwards] {
        let bad = after("").with_page_size(-1).with_wait(wait);
        assert_eq!(faulty_fields(&read(&acme, bad).await), ["page_size", "wait"]);
    }

    let seat = acme.with_key(&acme.join("a", "ann").await.unwrap().seat_token);
    assert_eq!(reason(&read(&seat, after("")).await), Reason::NotAllowed);
    let stream = seat.feeds().stream_feed(StreamFeedRequest::default()).await;
    assert_eq!(reason(&stream), Reason::NotAllowed);
}

#[tokio::test]
async fn a_stream_of_results_can_end_at_the_latest() {
    let service = Service::start().await;
    let caller = service.caller();
    let open = async || {
        let request = StreamResultsRequest::default().with_until_latest(true);
        caller.results().stream_results(request).await.unwrap().into_inner()
    };
    assert_eq!(open().await.message().await.unwrap(), None);
    for id in ["a", "b", "later"] {
        caller.create(id, endless(), &[]).await;
    }
    caller.cancel("a").await.unwrap();
    caller.cancel("b").await.unwrap();
    let (mut results, mut ids) = (open().await, Vec::new());
    caller.cancel("later").await.unwrap();
    while let Some(reply) = results.message().await.unwrap() {
        ids.push(reply.game.unwrap().game_id);
    }
    assert_eq!(ids, ["a", "b"]);
}
