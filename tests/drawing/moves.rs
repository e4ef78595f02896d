//! A game as it stood after each event, with that move marked.

use snakeladder::proto::{render_board_request::Subject, *};

use crate::{
    common::{Caller, Service, faulty_fields, player, scripted},
    reply,
};

fn at(sequence: i32, format: RenderFormat) -> RenderBoardRequest {
    let request = RenderBoardRequest::default().with_subject(Subject::GameId("g".into()));
    request.with_sequence(sequence).with_format(format)
}

async fn last_line(caller: &Caller, sequence: i32) -> String {
    reply(caller, at(sequence, RenderFormat::Text)).await.lines.pop().unwrap()
}

#[tokio::test]
async fn an_earlier_event_is_drawn_as_it_was_then_in_whatever_order_it_is_asked_for() {
    let service = Service::start().await;
    let caller = service.caller();
    let rules = Rules::default().with_finish(Finish::Bounce);
    // Nobody ever lands on an odd square.
    caller.create("g", scripted(21, &[2, 4, 6, 2, 2]).with_rules(rules), &["ann", "bob"]).await;
    let mut as_it_was = Vec::new();
    for id in ["ann", "bob"].into_iter().cycle().take(300) {
        caller.roll("g", id).await.unwrap();
        as_it_was.push(reply(&caller, at(0, RenderFormat::Text)).await);
    }
    assert_ne!(as_it_was[298], as_it_was[299]);

    let first_roll = 5;
    let in_turn = 0..as_it_was.len();
    for roll in in_turn.chain([298, 290, 295, 150, 0, 200, 199, 1]) {
        let drawn = reply(&caller, at(first_roll + roll as i32, RenderFormat::Text)).await;
        assert_eq!(drawn, as_it_was[roll], "roll {roll}");
    }
    for sequence in [-1, first_roll + 300] {
        let refusal = caller.boards().render_board(at(sequence, RenderFormat::Text)).await;
        assert_eq!(faulty_fields(&refusal), ["sequence"]);
    }
}

#[tokio::test]
async fn the_move_is_marked_and_the_winning_one_stays_marked() {
    let service = Service::start().await;
    let caller = service.caller();
    let ladder = Jump::default().with_from_square(2).with_to_square(7);
    let board = Board::default().with_squares(9).with_columns(3).with_jumps([ladder]);
    caller.create("g", scripted(9, &[2, 1, 2]).with_board(board), &["ann", "bob"]).await;
    caller.play_out("g").await;

    assert_eq!(last_line(&caller, 5).await, "ann moved from the start to 7.");
    assert_eq!(last_line(&caller, 0).await, "ann moved from 7 to 9.");
    assert!(!reply(&caller, at(4, RenderFormat::Svg)).await.svg.contains("sl-move"));
    let svg = reply(&caller, at(5, RenderFormat::Svg)).await.svg;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let mark = document.descendants().find(|it| it.attribute("class") == Some("sl-move")).unwrap();
    let way = mark.descendants().find_map(|node| node.attribute("d")).unwrap();
    // From under the board, over 1 to 2, and up to the top left.
    assert_eq!(way, "M53 355 53 255 153 255 M153 255 53 55 ");
}

#[tokio::test]
async fn an_erased_name_is_in_no_earlier_picture() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = scripted(1_000, &[1]);
    let players = [player("ann").with_display_name("Annabel"), player("bob")];
    let request = CreateGameRequest::default().with_game_id("g").with_settings(settings);
    caller.games().create_game(request.with_players(players)).await.unwrap();
    for id in ["ann", "bob"].into_iter().cycle().take(150) {
        caller.roll("g", id).await.unwrap();
    }
    caller.cancel("g").await.unwrap();
    let words = async || reply(&caller, at(151, RenderFormat::Text)).await.lines.concat();
    assert!(words().await.contains("Annabel"));
    caller.games().erase_player(ErasePlayerRequest::default().with_player_id("ann")).await.unwrap();
    assert!(!words().await.contains("Annabel"));
}
