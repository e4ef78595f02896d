//! Which games count, and how players are ranked and listed.

use std::{cmp::Reverse, collections::BTreeMap};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use snakeladder::proto::*;

use crate::{calls::*, common::*};

/// Each entry as `rank id wins/games`.
async fn table(caller: &Caller, request: GetLeaderboardRequest) -> Vec<String> {
    caller.leaderboard(request).await.unwrap().entries.iter().map(line).collect()
}

fn line(entry: &LeaderboardEntry) -> String {
    format!("{} {} {}/{}", entry.rank, entry.player_id, entry.wins, entry.games)
}

async fn pages(caller: &Caller, mut request: GetLeaderboardRequest) -> Vec<Vec<String>> {
    let mut pages = Vec::new();
    loop {
        let page = caller.leaderboard(request.clone()).await.unwrap();
        pages.push(page.entries.iter().map(line).collect());
        if page.next_page_token.is_empty() {
            return pages;
        }
        request.page_token = page.next_page_token;
    }
}

#[tokio::test]
async fn a_game_counts_for_all_its_people_as_soon_as_it_ends() {
    let service = Service::start().await;
    let caller = service.caller();
    let short = ranked("weekly").with_board(Board::default().with_squares(20)).with_seats(3);
    caller.create("friday", short, &["early"]).await;
    caller.leave("friday", "early").await.unwrap();
    for id in ["ann", "bob", "cat"] {
        caller.join("friday", id).await.unwrap();
    }
    caller.leave("friday", "cat").await.unwrap();
    assert!(table(&caller, top_of("weekly")).await.is_empty());

    let ranking = caller.play_out("friday").await.ranking;
    let expected =
        [format!("1 {} 1/1", ranking[0]), format!("2 {} 0/1", ranking[1]), "2 cat 0/1".into()];
    assert_eq!(table(&caller, top_of("weekly")).await, expected);

    caller.delete("friday").await.unwrap();
    let service = service.crash_and_restart().await;
    assert_eq!(table(&service.caller(), top_of("weekly")).await, expected);
}

#[tokio::test]
async fn a_bot_is_not_listed_even_when_it_wins() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("friday", ranked("weekly"), &["ann", "bob", "bot"]).await;
    caller.roll("friday", "ann").await.unwrap();
    caller.leave("friday", "bob").await.unwrap();
    assert_eq!(caller.leave("friday", "ann").await.unwrap().result.unwrap().winner_id, "bot");
    assert_eq!(table(&caller, top_of("weekly")).await, ["1 ann 0/1", "1 bob 0/1"]);
}

#[tokio::test]
async fn a_game_that_the_clock_ends_counts() {
    let service = Service::start().await;
    let caller = service.caller();
    let clock =
        Clock::default().with_turn_timeout(seconds(2.0)).with_on_turn_timeout(TurnTimeout::Remove);
    caller.create("friday", ranked("weekly").with_clock(clock), &["ann", "bob"]).await;
    caller.roll("friday", "ann").await.unwrap();
    caller.watch("friday", 0).await.unwrap().rest().await;
    assert_eq!(table(&caller, top_of("weekly")).await, ["1 ann 1/1", "2 bob 0/1"]);
}

#[tokio::test]
async fn a_game_in_which_no_person_rolled_does_not_count() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("left", ranked("weekly"), &["ann", "bob"]).await;
    caller.leave("left", "bob").await.unwrap();
    let idle = ranked("weekly")
        .with_clock(Clock::default().with_turn_timeout(seconds(0.1)))
        .with_rules(Rules::default().with_max_rolls(3));
    caller.create("idle", idle, &["bot", "ann", "bob"]).await;
    caller.watch("idle", 0).await.unwrap().rest().await;

    assert!(table(&caller, top_of("weekly")).await.is_empty());
    let (ended, _) = caller.ended_after("").await.unwrap();
    assert_eq!(Vec::from_iter(ended.iter().map(|game| &game.leaderboard)), ["", ""]);
}

#[tokio::test]
async fn cancelled_imported_and_lone_games_do_not_count() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("cancelled", ranked("weekly"), &["ann", "bob"]).await;
    let record = caller.export("cancelled").await.unwrap();
    caller.cancel("cancelled").await.unwrap();

    let import = ImportGameRequest::default().with_record(record).with_game_id("imported");
    caller.games().import_game(import).await.unwrap();
    caller.create("against-a-bot", ranked("weekly"), &["ann", "bot"]).await;
    caller.create("unranked", seats(2), &["ann", "bob"]).await;
    for game_id in ["imported", "against-a-bot", "unranked"] {
        caller.roll(game_id, "ann").await.unwrap();
        let result = caller.leave(game_id, "ann").await.unwrap().result.unwrap();
        assert_eq!(result.reason(), EndReason::OthersLeft);
    }

    assert!(table(&caller, top_of("weekly")).await.is_empty());
    let (ended, _) = caller.ended_after("").await.unwrap();
    let marks: Vec<_> = ended.iter().map(|game| (&*game.leaderboard, game.imported)).collect();
    assert_eq!(marks, [("", false), ("", true), ("", false), ("", false)]);
}

#[tokio::test]
async fn each_name_and_tenant_has_its_own_totals() {
    let (_service, [red, blue]) = two_tenants().await;
    red.beat("spring", "ann", "bob").await;
    red.beat("spring", "ann", "bob").await;
    red.beat("summer", "bob", "ann").await;
    blue.beat("spring", "cat", "ann").await;
    assert_eq!(table(&red, top_of("spring")).await, ["1 ann 2/2", "2 bob 0/2"]);
    assert_eq!(table(&red, top_of("summer")).await, ["1 bob 1/1", "2 ann 0/1"]);
    assert_eq!(table(&blue, top_of("spring")).await, ["1 cat 1/1", "2 ann 0/1"]);
    assert!(table(&blue, top_of("spring").with_player_id("bob")).await.is_empty());
}

#[tokio::test]
async fn a_player_goes_by_their_latest_name() {
    let service = Service::start().await;
    let caller = service.caller();
    for name in ["Ann", "Ann'); --"] {
        let game = caller.create("", ranked("weekly"), &["bob"]).await;
        let join = JoinGameRequest::default().with_game_id(&game.uid);
        caller
            .games()
            .join_game(join.with_player(player("ann").with_display_name(name)))
            .await
            .unwrap();
        caller.roll(&game.uid, "bob").await.unwrap();
        caller.leave(&game.uid, "bob").await.unwrap();
        let entries = caller.leaderboard(top_of("weekly")).await.unwrap().entries;
        assert_eq!([&entries[0].display_name, &entries[1].display_name], [name, "bob"]);
    }
}

#[tokio::test]
async fn ranks_and_pages_equal_a_recount() {
    let service = Service::start().await;
    let caller = service.caller();
    // Ids that a database's collation would put in another order than their bytes.
    let id = |number: usize| format!("{}{number}", ["a", "B", "é", "_", "Z "][number % 5]);
    let mut random = StdRng::seed_from_u64(7);
    let pairs: Vec<_> = (0..150)
        .map(|_| (random.random_range(0..30), random.random_range(1..30)))
        .map(|(winner, gap)| (id(winner), id(winner + gap)))
        .collect();
    join_all(pairs.iter().map(|(winner, loser)| caller.beat("weekly", winner, loser))).await;

    let mut totals = BTreeMap::<&str, (u32, u32)>::new();
    for (id, won) in pairs.iter().flat_map(|(winner, loser)| [(winner, 1), (loser, 0)]) {
        let (wins, games) = totals.entry(id).or_default();
        (*wins, *games) = (*wins + won, *games + 1);
    }
    let mut order = Vec::from_iter(&totals);
    order.sort_by_key(|(id, (wins, _))| (Reverse(wins), *id));
    let mut expected = Vec::new();
    for (id, (wins, games)) in order {
        let rank = 1 + totals.values().filter(|(other, _)| other > wins).count();
        let entry = format!("{rank} {id} {wins}/{games}");
        assert_eq!(table(&caller, top_of("weekly").with_player_id(*id)).await, [entry.as_str()]);
        expected.push(entry);
    }
    for size in [1, 7, expected.len() - 1, expected.len()] {
        let pages = pages(&caller, top_of("weekly").with_page_size(size as i32)).await;
        assert_eq!(pages, Vec::from_iter(expected.chunks(size)), "in pages of {size}");
    }
}

#[tokio::test]
async fn a_page_holds_fifty_by_default_and_a_thousand_at_most() {
    let service = Service::start().await;
    let caller = service.caller();
    let one_roll = ranked("weekly").with_rules(Rules::default().with_max_rolls(1));
    for game in 0..11 {
        let ids: Vec<_> = (0..100).map(|seat| format!("p{game}-{seat}")).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        caller.play_out(&caller.create("", one_roll.clone(), &ids).await.uid).await;
    }
    let sizes = async |size| {
        Vec::from_iter(
            pages(&caller, top_of("weekly").with_page_size(size)).await.iter().map(Vec::len),
        )
    };
    assert_eq!(sizes(0).await, [50; 22]);
    assert_eq!(sizes(i32::MAX).await, [1000, 100]);
}
