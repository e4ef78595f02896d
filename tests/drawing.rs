//! Pictures, from `RenderBoard` and from `board render`.

mod common;

use common::{Caller, Service, binary, player, scripted};
use snakeladder::proto::{render_board_request::Subject, *};

async fn render(caller: &Caller, subject: Subject, format: RenderFormat) -> RenderBoardResponse {
    let request = RenderBoardRequest::default().with_subject(subject).with_format(format);
    caller.boards().render_board(request).await.unwrap().into_inner()
}

fn printed(arguments: &[&str]) -> String {
    let output = binary().args(["board", "render"]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn the_command_and_the_service_draw_the_same() {
    let service = Service::start().await;
    let (caller, board) = (service.caller(), Board::default().with_preset("starter"));
    let text = render(&caller, Subject::Board(board.clone()), RenderFormat::Unspecified).await;
    assert_eq!(text.lines.join("\n") + "\n", printed(&["starter"]));
    assert_eq!(
        text.lines[2],
        "|FINISH| v13  |      |      |      |      |      |      |      |      |"
    );

    let picture = render(&caller, Subject::Board(board), RenderFormat::Svg).await;
    assert_eq!(picture.svg + "\n", printed(&["starter", "--format", "svg"]));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let is_current = printed(&["classic", "--svg"]) == include_str!("../docs/classic.svg");
    assert!(is_current, "run `snakeladder board render classic --svg > docs/classic.svg`");
}

#[tokio::test]
async fn a_game_shows_its_tokens_and_its_names_as_text() {
    let service = Service::start().await;
    let caller = service.caller();
    let name = r#"</text><script>alert("&amp;")</script>  ]]> 蛇"#;
    let request = CreateGameRequest::default()
        .with_game_id("g")
        .with_settings(scripted(30, &[5]))
        .with_players([player("ann").with_display_name(name), player("bob")]);
    caller.games().create_game(request).await.unwrap();
    caller.roll("g", "ann").await.unwrap();

    let lines = render(&caller, Subject::GameId("g".into()), RenderFormat::Text).await.lines;
    assert!(lines.iter().any(|line| line.contains("|5    A|")), "{lines:#?}");
    assert!(lines.ends_with(&[format!("A  on 5          {name}"), "B  at the start  bob".into()]));

    let svg = render(&caller, Subject::GameId("g".into()), RenderFormat::Svg).await.svg;
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some(name)));
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
}

#[tokio::test]
async fn the_busiest_board_reaches_a_stock_client() {
    let service = Service::start().await;
    let ladder = |from| Jump::default().with_from_square(from).with_to_square(10_000);
    let jumps: Vec<_> = (1..10_000).map(ladder).collect();
    let board = Board::default().with_squares(10_000).with_jumps(jumps);
    let svg = render(&service.caller(), Subject::Board(board), RenderFormat::Svg).await.svg;
    assert_eq!(svg.matches("↑10000").count(), 9_999);
}

#[test]
fn columns_that_cannot_be_are_refused() {
    let output =
        binary().args(["board", "render", "classic", "--columns", "101"]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(message, "error: columns: must be from 1 to 100, not 101\n");
    assert_eq!(output.status.code(), Some(1));
}
