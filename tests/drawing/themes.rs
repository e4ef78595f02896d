//! The colours that pictures share with the page.

use std::collections::{BTreeMap, BTreeSet};

use snakeladder::proto::{render_board_request::Subject, *};

use crate::{
    common::{Caller, Service, faulty_fields, player},
    printed, reply,
};

const STYLE_SHEET: &str = include_str!("../../web/src/styles/theme.css");

fn themed(colours: &[(&str, &str)]) -> RenderBoardRequest {
    let theme = colours.iter().map(|(name, colour)| (name.to_string(), colour.to_string()));
    RenderBoardRequest::default()
        .with_subject(Subject::GameId("g".into()))
        .with_format(RenderFormat::Svg)
        .with_theme(BTreeMap::from_iter(theme))
}

async fn begin_game(caller: &Caller, players: Vec<Player>) {
    let first = players[0].player_id.clone();
    let request = CreateGameRequest::default().with_game_id("g").with_players(players);
    caller.games().create_game(request).await.unwrap();
    caller.roll("g", &first).await.unwrap();
}

fn colours_of(svg: &str, class: &str) -> BTreeSet<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let has_class = |classes: &str| classes.split(' ').any(|it| it == class);
    let parts = document.descendants().filter(|it| it.attribute("class").is_some_and(has_class));
    parts.map(|part| part.attribute("color").unwrap().to_owned()).collect()
}

#[tokio::test]
async fn every_colour_of_the_style_sheet_is_in_a_picture_and_can_be_replaced() {
    let service = Service::start().await;
    let caller = service.caller();
    begin_game(&caller, (0..11).map(|seat| player(&format!("p{seat}"))).collect()).await;
    let usual = reply(&caller, themed(&[])).await.svg;

    let light = STYLE_SHEET.split("@media").next().unwrap().lines();
    let definitions = Vec::from_iter(light.filter_map(|line| line.strip_prefix("  --theme-")));
    assert!(definitions.len() > 20);
    for definition in definitions {
        let name = definition.split(':').next().unwrap();
        let colour = &definition[definition.find('#').unwrap()..][..7];
        assert!(usual.contains(colour), "{name}");
        let svg = reply(&caller, themed(&[(name, "#123")])).await.svg;
        assert!(svg.contains(r##"color="#112233""##), "{name}");
    }
}

#[tokio::test]
async fn a_series_has_one_name_and_a_piece_keeps_its_own_colour() {
    let service = Service::start().await;
    let caller = service.caller();
    begin_game(&caller, vec![player("ann").with_piece(14), player("bob")]).await;
    let theme = [("snake", "#1A7F5A"), ("snake-2", "#000"), ("tint", "#eee"), ("piece-3", "#f00")];
    let svg = reply(&caller, themed(&theme)).await.svg;
    assert_eq!(Vec::from_iter(colours_of(&svg, "sl-snake")), ["#000000", "#1a7f5a"]);
    assert_eq!(Vec::from_iter(colours_of(&svg, "sl-tint")), ["#eeeeee"]);
    assert_eq!(Vec::from_iter(colours_of(&svg, "sl-piece-3")), ["#ff0000"]);

    let svg = printed(&["classic", "--svg", "--theme", "frame=#123", "--theme", "goal=#456"]);
    assert_eq!(Vec::from_iter(colours_of(&svg, "sl-frame")), ["#112233"]);
}

#[tokio::test]
async fn a_theme_takes_only_known_names_and_plain_colours() {
    let service = Service::start().await;
    let colours = ["red", "#12", "#12345678", "#12g", "#éé", "url(#x)", "#123\" onload=\"x", ""];
    let names = ["sky", "piece", "tint-6", ""].map(|name| (name, "#123"));
    for (name, colour) in colours.map(|colour| ("frame", colour)).into_iter().chain(names) {
        let refusal = service.caller().boards().render_board(themed(&[(name, colour)])).await;
        assert_eq!(faulty_fields(&refusal), [format!("theme[{name:?}]")], "{colour}");
    }
}
