use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::language::Language;
use crate::rules::{
    Board, BoardDraft, Draft, Faults, Finish, JumpDraft, NoteDraft, Player, PlayerState, RollAgain,
    Rules, Special, Square, safe_name, testing,
};

fn build(draft: BoardDraft) -> Board {
    Faults::gather(|faults| draft.build(Square::OFF_BOARD, faults)).unwrap()
}

fn player(name: &str, square: u32) -> PlayerState {
    PlayerState {
        player: Player::human(name),
        piece: 1,
        square: Square::new(square).unwrap(),
        row: 0,
        column: 0,
        place: None,
        left: false,
        shield: false,
        misses_turn: false,
        rolls_in_hand: 0,
        challenged: false,
    }
}

fn theme() -> Theme {
    Theme::read(&BTreeMap::new(), &mut Faults::default())
}

fn svg(board: &Board, players: &[PlayerState]) -> String {
    let look = Look { language: Language::ENGLISH, theme: &theme() };
    super::svg(Scene { players, ..Scene::of(board) }, look)
}

fn text(board: &Board, players: &[PlayerState]) -> Vec<String> {
    super::text(board, players, Language::ENGLISH)
}

fn whereabouts(state: &PlayerState) -> String {
    super::whereabouts(state, Language::ENGLISH)
}

/// Without the marks of their direction.
fn texts_of(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let texts = texts.filter(|node| !node.ancestors().any(|parent| parent.has_tag_name("defs")));
    texts.filter_map(|node| Some(node.text()?.replace(['\u{2067}', '\u{2069}'], ""))).collect()
}

#[test]
fn text_winds_from_the_bottom_left_and_explains_its_signs() {
    let board = build(BoardDraft {
        squares: 7,
        columns: 4,
        jumps: vec![
            JumpDraft { from: 2, to: 5, until_turn: 0 },
            JumpDraft { from: 6, to: 0, until_turn: 3 },
        ],
        specials: vec![(3, Special::Shield)],
        ..BoardDraft::default()
    });
    let players = [
        PlayerState { shield: true, ..player("Ann", 3) },
        player("Bob", 0),
        PlayerState { left: true, ..player("Al", 4) },
    ];
    let expected = [
        "       +------+------+------+",
        "       |7     |6     |5     |",
        "       |FINISH| v0*  |      |",
        "+------+------+------+------+",
        "|1     |2     |3    A|4     |",
        "|      |  ^5  |shield|      |",
        "+------+------+------+------+",
        "^N: ladder up to N   vN: snake down to N",
        "shield: stops one snake",
        "* 6 to 0 acts until turn 3",
        "",
        "A  on 3, shield  Ann",
        "B  at the start  Bob",
        "a  left          Al",
    ];
    assert_eq!(text(&board, &players), expected);
}

#[test]
fn a_crowd_too_large_for_its_cell_ends_in_a_plus() {
    let players = ["A", "B", "C", "D", "E"].map(|name| player(name, 55));
    let lines = text(&build(BoardDraft::default()), &players);
    assert!(lines.iter().any(|line| line.contains("|55ABC+|")), "{lines:#?}");
}

#[test]
fn in_text_an_initial_goes_to_the_first_who_has_it_and_keeps_the_columns() {
    let players =
        ["bot-1", "Bob", "Bea", "émile", "Жора", "蛇", "דנה", "Ann"].map(|name| player(name, 0));
    assert_eq!(marks(&players), ['B', 'b', 'C', 'É', 'Ж', 'D', 'E', 'A']);
}

#[test]
fn in_a_picture_each_piece_has_its_own_initial() {
    let names = ["Ann", "al", "«Émile»", "蛇", "דנה", "🐍", "\u{3164}", "\u{202e}Zoe"];
    let texts = texts_of(&svg(&build(BoardDraft::default()), &names.map(|name| player(name, 0))));
    let marks = ["A", "A2", "É", "蛇", "ד", "🐍", "?", "Z"];
    let start = texts.iter().position(|text| text == "A").unwrap();
    assert_eq!(texts[start..start + marks.len()], marks);
}

#[test]
fn a_png_of_any_width_has_a_height_that_telegram_accepts() {
    let heights = [200, 800, 4_000].map(super::png::heights);
    assert_eq!(heights, [10..=4_000, 40..=6_400, 200..=6_000]);
}

fn labels(names: &[&str]) -> Vec<String> {
    let players = Vec::from_iter(names.iter().map(|name| player(name, 0)));
    players::labels(&Vec::from_iter(&players))
}

#[test]
fn an_initial_is_a_whole_grapheme() {
    let names = ["किरण", "e\u{301}mile", "👩\u{200d}🚀", "🇧🇷", "ßa"];
    assert_eq!(labels(&names), ["कि", "E\u{301}", "👩\u{200d}🚀", "🇧🇷", "S"]);
}

#[test]
fn a_piece_never_has_another_number_than_its_name() {
    let names = ["Pat", "Player 3", "Paul", "Pete", "Pupil 3", "bot-1", "42"];
    assert_eq!(labels(&names), ["P", "P3", "P2", "P4", "P3.2", "B1", "4"]);
}

/// The width and the height of a document's view.
fn extent_of(svg: &str) -> (f64, f64) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let view = document.root_element().attribute("viewBox").unwrap().split(' ');
    let view: Vec<f64> = view.map(|number| number.parse().unwrap()).collect();
    (view[2], view[3])
}

#[test]
fn a_game_is_never_much_higher_than_wide() {
    for (squares, columns) in [(2, 1), (30, 0), (100, 10), (100, 1), (100, 50), (400, 20)] {
        let notes = (1..=squares).map(|square| note(square, &"word ".repeat(40), true)).collect();
        let board = build(BoardDraft { squares, columns, notes, ..BoardDraft::default() });
        for (count, length) in [(2, 5), (30, 5), (30, 256), (100, 20), (1_000, 10)] {
            let on = |seat: u32| player(&"W".repeat(length), seat % squares as u32);
            let (width, height) = extent_of(&svg(&board, &(0..count).map(on).collect::<Vec<_>>()));
            assert!(height < 1.6 * width, "{count} players on {squares}: {width} by {height}");
        }
    }
}

#[test]
fn a_crowd_is_counted_and_its_leaders_are_named() {
    let square = |seat: u32| if seat < 960 { 7 } else { seat - 950 };
    let players: Vec<_> =
        (0..1_000).map(|seat| player(&format!("p{seat}"), square(seat))).collect();
    let board = build(BoardDraft::default());

    let texts = texts_of(&svg(&board, &players));
    let has = |wanted: &str| texts.iter().any(|text| text == wanted);
    assert!(has("960") && has("p999") && has("p970") && has("and 970 more players"));
    assert!(!has("p969"));

    let lines = text(&board, &players);
    assert!(lines.iter().any(|line| line.contains("|7 +960|")), "{lines:#?}");
    assert_eq!(lines[lines.len() - 31], "P  on 49  p999");
    assert_eq!(lines[lines.len() - 1], "and 970 more players");
}

fn note(square: i32, text: &str, challenge: bool) -> NoteDraft {
    NoteDraft { square, text: text.into(), challenge }
}

#[test]
fn notes_are_marked_and_can_be_read() {
    let long = "Name three rivers\nthat flow into the <North> Sea, and one that does not";
    let notes = vec![note(2, "Hop!", false), note(3, long, true), note(4, "", true)];
    let board = build(BoardDraft { squares: 5, columns: 5, notes, ..BoardDraft::default() });
    let listed = long.replace('\n', " ");
    let expected = [
        "+-------+-------+-------+-------+-------+",
        "|1      |2!     |3?     |4?     |5      |",
        "|       |       |       |       |FINISH |",
        "+-------+-------+-------+-------+-------+",
        "N!: a note   N?: a challenge",
        "2! Hop!",
        &format!("3? {listed}"),
    ];
    assert_eq!(text(&board, &[]), expected);

    let picture = svg(&board, &[]);
    assert_eq!(picture.matches("#sl-ask").count(), 2);
    let words = texts_of(&picture).join(" ");
    assert!(words.contains("Hop!") && words.contains(&listed), "{words}");
    assert!(texts_of(&svg(&board, &[player("Ann", 3)])).join(" ").contains(&listed));
}

fn printed(board: BoardDraft, rules: Rules) -> Result<String, String> {
    let settings =
        Faults::gather(|faults| Draft { board, rules, ..Draft::default() }.check(faults));
    let settings = &settings.unwrap();
    let page = Page { settings, title: "3B & <friends>", paper: Paper::Letter, deck: None };
    page.svg(Look { language: Language::ENGLISH, theme: &theme() }).map_err(|it| it.to_string())
}

#[test]
fn a_page_has_its_title_every_note_and_only_the_rules_that_apply() {
    let question = |square| format!("How many legs do {square} spiders have in all?");
    let notes = (2..42).map(|square| note(square, &question(square), true)).collect();
    let rules = Rules { finish: Finish::Bounce, roll_again: RollAgain::OnMax, ..Rules::default() };
    let page = printed(BoardDraft { notes, ..BoardDraft::default() }, rules).unwrap();
    assert!(page.contains(r#"width="215.9mm" height="279.4mm""#));
    let words = texts_of(&page).join(" ");
    assert!(words.starts_with("3B & <friends>"));
    assert!((2..42).all(|square| words.contains(&question(square))), "{words}");
    for rule in ["Roll 6, and roll again.", "bounce back", "foot of a ladder", "question mark"] {
        assert!(words.contains(rule), "{rule}");
    }
    assert!(!words.contains("shield") && !words.contains("stay put"));
}

#[test]
fn a_page_keeps_the_line_breaks_of_a_question_on_its_square_and_in_the_list() {
    let long = "Which of these three rivers is the longest?\r\n\r\nA. Nile\nB. Rhine\nC. Thames";
    let notes = vec![note(2, "2 + 2\n3 or 4", true), note(3, long, true)];
    let page =
        printed(BoardDraft { squares: 30, notes, ..BoardDraft::default() }, Rules::default());
    let lines = texts_of(&page.unwrap()).join("|");
    assert!(lines.contains("|2 + 2|3 or 4|"), "{lines}");
    assert!(lines.contains("longest?|A. Nile|B. Rhine|C. Thames|"), "{lines}");
}

#[test]
fn rows_are_full_unless_that_would_make_a_strip() {
    let columns = |squares| build(BoardDraft { squares, ..BoardDraft::default() }).columns();
    assert_eq!([2, 30, 40, 50, 60, 100].map(columns), [2, 6, 8, 10, 10, 10]);
    assert_eq!([26, 47].map(columns), [6, 7]);
}

#[test]
fn what_does_not_fit_a_page_is_refused_and_never_cut() {
    let notes = (1..=100).map(|square| note(square, &"word ".repeat(100), false)).collect();
    let wordy = printed(BoardDraft { notes, ..BoardDraft::default() }, Rules::default());
    assert!(wordy.unwrap_err().contains("shorter notes"));
    let huge = printed(BoardDraft { squares: 2_500, ..BoardDraft::default() }, Rules::default());
    assert!(huge.unwrap_err().contains("under 5 mm"));
}

#[test]
fn text_wraps_at_spaces_and_inside_a_word_only_if_it_must() {
    let ems = font::width("one two");
    assert_eq!(font::wrap("one two three", ems), ["one two", "three"]);
    assert_eq!(font::wrap("蛇蛇蛇蛇", 2.5), ["蛇蛇", "蛇蛇"]);
    assert_eq!(font::wrap("E\u{301}क्षि🇧🇷", 0.1), ["E\u{301}", "क्षि", "🇧🇷"]);
}

#[test]
fn chinese_fills_its_lines_and_none_begins_with_a_stop() {
    assert_eq!(font::wrap("掷骰子，向前走。", 3.0), ["掷骰", "子，向", "前走。"]);
    assert_eq!(font::wrap("6 再掷一次", 3.2), ["6 再掷", "一次"]);
}

#[test]
fn whereabouts_say_what_a_player_waits_for_and_holds() {
    let state = PlayerState { challenged: true, rolls_in_hand: 2, ..player("Ann", 9) };
    assert_eq!(whereabouts(&state), "on 9, challenged, 2 rolls in hand");
}

#[test]
fn places_are_ordinals() {
    let places = [1, 2, 3, 4, 11, 12, 21, 100];
    let said = places.map(|place| PlayerState { place: Some(place), ..player("Ann", 9) });
    let expected = ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "100th"];
    assert_eq!(said.map(|state| whereabouts(&state)), expected.map(|it| format!("{it}, on 9")));
}

#[test]
fn characters_that_xml_or_a_terminal_cannot_take_are_spelled_out() {
    let (board, players) = (build(BoardDraft::default()), [player("a\u{1b}[2J\u{ffff}", 1)]);
    let spelled = r"a\u{1b}[2J\u{ffff}";
    assert!(text(&board, &players).last().unwrap().ends_with(spelled));
    assert!(texts_of(&svg(&board, &players)).contains(&spelled.to_owned()));
}

#[test]
fn the_largest_pictures_fit_a_reply() {
    let players: Vec<_> = (0..100).map(|seat| player(&"&".repeat(256), 9_900 + seat)).collect();
    // The most jumps that are drawn in full, and the most that there can be.
    for (count, columns, to) in [250, 9_998]
        .into_iter()
        .flat_map(|count| [1, 100, 5_000].map(|columns| (count, columns)))
        .flat_map(|(count, columns)| [1, 10_000].map(|to| (count, columns, to)))
    {
        let jumps = (10_000 - count..10_000).map(|from| JumpDraft { from, to, until_turn: 1_000 });
        let jumps = jumps.collect();
        let notes = (1..=10_000).map(|square| note(square, &"\u{1b}".repeat(10), true)).collect();
        let board =
            build(BoardDraft { squares: 10_000, columns, jumps, notes, ..BoardDraft::default() });
        let text_bytes: usize = text(&board, &players).iter().map(|line| line.len() + 4).sum();
        let bytes = text_bytes.max(svg(&board, &players).len());
        assert!(bytes < 4 << 20, "{bytes} bytes for {count} jumps to {to} in {columns} columns");
    }
}

proptest! {
    #![proptest_config(testing::seeded(48))]

    #[test]
    fn the_grid_finds_each_square_where_it_put_it(squares in 2..200, columns in 1..20i32) {
        let columns = columns.min(squares);
        let board = build(BoardDraft { squares, columns, ..BoardDraft::default() });
        let grid = Grid::of(&board);
        let mut found = 0;
        for (column, row) in (0..=grid.columns).flat_map(|x| (0..=grid.rows).map(move |y| (x, y))) {
            if let Some(square) = grid.square_at(column, row) {
                prop_assert_eq!(grid.place(square), (column, row));
                found += 1;
            }
        }
        prop_assert_eq!(found, squares);
    }

    #[test]
    fn any_game_is_drawn_with_every_number_and_name(table in testing::table(), name in r"\PC{1,60}") {
        let (board, mut players) = (&table.game.settings().board, table.game.players());
        players[0].player.display_name.clone_from(&name);
        let name = safe_name(&name);

        let texts = texts_of(&svg(board, &players));
        prop_assert!(texts.contains(&name));
        for square in Square::FIRST.through(board.last()) {
            prop_assert!(texts.contains(&square.to_string()));
        }
        let lines = text(board, &players);
        let (picture, roster) = lines.split_at(lines.len() - players.len());
        prop_assert!(roster[0].ends_with(&name));
        prop_assert!(!picture.concat().contains(['<', '>', '&', '"', '\'', '\\']));
    }
}
