//! Pictures, from `RenderBoard` and from `board render`.

mod cards;
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod fonts;
mod moves;
mod rules;
mod themes;

use common::{Caller, Service, binary, faulty_fields, player, scripted};
use snakeladder::proto::{render_board_request::Subject, *};

async fn render(caller: &Caller, subject: Subject, format: RenderFormat) -> RenderBoardResponse {
    let request = RenderBoardRequest::default().with_subject(subject).with_format(format);
    reply(caller, request).await
}

async fn reply(caller: &Caller, request: RenderBoardRequest) -> RenderBoardResponse {
    caller.boards().render_board(request).await.unwrap().into_inner()
}

/// What is written in each element of the class, or else in the whole picture.
fn texts_in(svg: &str, class: Option<&str>) -> Vec<Vec<String>> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let is_wanted = |node: &roxmltree::Node<'_, '_>| match class {
        Some(class) => node.attribute("class") == Some(class),
        None => node.is_root(),
    };
    let texts = |part: roxmltree::Node<'_, '_>| {
        let texts = part.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text().map(str::to_owned)).collect()
    };
    document.descendants().filter(is_wanted).map(texts).collect()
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
    let is_current = printed(&["classic", "--svg"]) == include_str!("../../docs/classic.svg");
    assert!(is_current, "run `snakeladder board render classic --svg > docs/classic.svg`");
}

#[tokio::test]
async fn a_game_shows_its_pieces_and_its_names_as_text() {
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
    assert!(lines.iter().any(|line| line.contains("|5    T|")), "{lines:#?}");
    let (roster, moved) =
        (format!("T  on 5          {name}"), format!("{name} moved from the start to 5."));
    assert!(lines.ends_with(&[roster, "B  at the start  bob".into(), moved]));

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
    assert_eq!(message, "error: --columns: must be from 1 to 100, not 101\n");
    assert_eq!(output.status.code(), Some(1));
}

/// The width, the height and the RGBA bytes.
fn decoded(file: &[u8]) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width, frame.height, pixels)
}

#[tokio::test]
async fn a_png_has_the_width_that_was_asked_for_and_draws_its_letters() {
    let service = Service::start().await;
    let caller = service.caller();
    let mut pictures = Vec::new();
    for (id, name, width) in [("a", "Жора", 200), ("b", "Юля", 200), ("c", "Ann", 0)] {
        let request = CreateGameRequest::default()
            .with_game_id(id)
            .with_settings(scripted(9, &[5]))
            .with_players([player("ann").with_display_name(name), player("bob")]);
        caller.games().create_game(request).await.unwrap();
        let request = RenderBoardRequest::default()
            .with_subject(Subject::GameId(id.into()))
            .with_format(RenderFormat::Png)
            .with_width(width);
        pictures
            .push(decoded(&caller.boards().render_board(request).await.unwrap().into_inner().png));
    }
    assert_eq!([pictures[0].0, pictures[1].0, pictures[2].0], [200, 200, 800]);
    // Above the legend, only the initial on a piece differs.
    let board = ..pictures[0].2.len() * 3 / 4;
    assert!(pictures[0].2[board] != pictures[1].2[board]);
}

#[tokio::test]
async fn a_png_of_any_shape_is_within_telegrams_limits() {
    let service = Service::start().await;
    for (squares, columns, width) in [(100, 100, 0), (100, 1, 200)] {
        let board = Board::default().with_squares(squares).with_columns(columns);
        let request = RenderBoardRequest::default()
            .with_subject(Subject::Board(board))
            .with_format(RenderFormat::Png)
            .with_width(width);
        let file = reply(&service.caller(), request).await.png;
        let header = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let (width, height) = header.info().size();
        let is_accepted = width + height <= 10_000 && width.max(height) <= 20 * width.min(height);
        assert!(is_accepted, "{width} by {height}");
    }
}

#[tokio::test]
async fn each_text_has_its_own_direction() {
    let service = Service::start().await;
    let note = |square, text: &str| Note::default().with_square(square).with_text(text);
    let hebrew =
        format!("{}Nile, Amazon, Rhine, Thames, Danube, Volga, Ganges.", "שלום ".repeat(30));
    let notes = [note(2, &hebrew), note(3, "Say שלום!")];
    let board = Board::default().with_squares(400).with_notes(notes);
    let svg = render(&service.caller(), Subject::Board(board), RenderFormat::Svg).await.svg;
    let list = texts_in(&svg, Some("sl-list")).remove(0);
    let [_, hebrew @ .., _, english] = &list[..] else { panic!("{list:?}") };
    assert!(hebrew.len() > 1 && hebrew.iter().all(|line| line.starts_with('\u{2067}')), "{list:?}");
    assert_eq!(english, "Say שלום!");
}

#[tokio::test]
async fn pictures_that_cannot_be_drawn_are_refused_by_field() {
    let service = Service::start().await;
    let ladder = |from| Jump::default().with_from_square(from).with_to_square(10_000);
    let busy =
        Board::default().with_squares(10_000).with_jumps((1..500).map(ladder).collect::<Vec<_>>());
    let png = RenderBoardRequest::default().with_format(RenderFormat::Png);
    let page = |page: Page| RenderBoardRequest::default().with_page(page);
    let cases = [
        (png.clone().with_sequence(1), "sequence"),
        (png.clone().with_width(199), "width"),
        (png.clone().with_width(4_001), "width"),
        (png.with_subject(Subject::Board(busy.clone())), "format"),
        (page(Page::default()).with_format(RenderFormat::Text), "format"),
        (page(Page::default()).with_subject(Subject::Board(busy)), "page"),
        (page(Page::default().with_dice(Dice::default().with_sides(1))), "page.dice.sides"),
    ];
    for (request, field) in cases {
        let refusal = service.caller().boards().render_board(request).await;
        assert_eq!(faulty_fields(&refusal), [field]);
    }
}

#[tokio::test]
async fn the_command_draws_a_game_from_a_server_or_a_record() {
    let service = Service::start().await;
    let caller = service.caller();
    let request = CreateGameRequest::default()
        .with_game_id("g")
        .with_settings(scripted(30, &[5]))
        .with_players([player("ann"), player("bob")]);
    caller.games().create_game(request).await.unwrap();
    caller.roll("g", "ann").await.unwrap();

    let server = service.address.to_string();
    let from_server = printed(&["--game", "g", "--server", &server]);
    assert!(from_server.contains("|5    A|") && from_server.contains("at the start  bob\n"));
    let at_first = printed(&["--game", "g", "--server", &server, "--sequence", "4"]);
    assert!(at_first.ends_with("A  at the start  ann\nB  at the start  bob\n"), "{at_first}");

    let record = tempfile::NamedTempFile::new().unwrap();
    let export = binary().args(["export", "g", "--server", &server]).output().unwrap();
    std::fs::write(&record, export.stdout).unwrap();
    let record = record.path().to_str().unwrap();
    assert_eq!(printed(&["--record", record]), from_server);
    assert_eq!(printed(&["--record", record, "--sequence", "4"]), at_first);
}

#[tokio::test]
async fn the_command_and_the_service_print_the_same_page() {
    let service = Service::start().await;
    let page = Page::default()
        .with_paper(Paper::Letter)
        .with_title("Class 3B")
        .with_rules(Rules::default().with_capture(true));
    let request = RenderBoardRequest::default().with_page(page);
    let svg = service.caller().boards().render_board(request).await.unwrap().into_inner().svg;
    assert!(svg.contains(">Class 3B<") && svg.contains("Land on another piece"));

    let folder = tempfile::tempdir().unwrap();
    let mut print = binary();
    print.args([
        "board",
        "print",
        "classic",
        "--paper",
        "letter",
        "--title",
        "Class 3B",
        "--capture",
    ]);
    assert!(print.args(["-o", "page.svg"]).current_dir(&folder).status().unwrap().success());
    assert_eq!(std::fs::read_to_string(folder.path().join("page.svg")).unwrap(), svg + "\n");
}
