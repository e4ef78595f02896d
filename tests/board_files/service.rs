//! `ReadBoard`, which is the command's reader behind a call.

use snakeladder::proto::{CreateGameRequest, GameSettings, ReadBoardRequest};

use crate::{
    common::{Service, faulty_fields},
    writing::{rows, xlsx},
};

fn file(bytes: impl Into<Vec<u8>>) -> ReadBoardRequest {
    ReadBoardRequest::default().with_file(bytes.into())
}

#[tokio::test]
async fn a_file_gives_its_board_and_what_was_assumed() {
    let service = Service::start().await;
    let read =
        async |request| service.caller().boards().read_board(request).await.unwrap().into_inner();

    let reply = read(file(xlsx(&[("One", rows("square,to,question\n4,14,Why?"))]))).await;
    let board = reply.board.unwrap();
    assert_eq!((board.squares, board.jumps[0].to_square, &*board.notes[0].text), (100, 14, "Why?"));
    assert_eq!(
        reply.remarks,
        [
            "The file gives no size, so 100 squares were assumed. For another size, set “Number of squares”."
        ]
    );

    let reply =
        read(file(b"square,note\n4,caf\x8E").with_squares(25).with_encoding("macintosh")).await;
    let board = reply.board.unwrap();
    assert_eq!((board.squares, &*board.notes[0].text, reply.remarks.len()), (25, "café", 0));
}

#[tokio::test]
async fn a_refusal_names_the_field_and_the_line() {
    let service = Service::start().await;
    let cases = [
        (file("16,6\nsnake,4,14"), "file", "Line 2: the snake from 4 to 14 goes up"),
        (file(""), "file", "is empty"),
        // The service never takes a file's content for a preset or a path.
        (file("classic"), "file", "has no jumps"),
        (file(vec![b'\n'; (2 << 20) + 1]), "file", "limit of 2 MiB"),
        (file("16,6").with_encoding("klingon"), "encoding", "is no encoding"),
        (file("16,6").with_squares(1), "squares", "from 2 to 10000"),
    ];
    for (request, field, cause) in cases {
        let refusal = service.caller().boards().read_board(request).await;
        assert_eq!(faulty_fields(&refusal), [field]);
        assert!(refusal.unwrap_err().message().contains(cause), "{cause}");
    }
}

#[tokio::test]
async fn each_bad_row_is_a_fault_of_its_own() {
    let service = Service::start().await;
    let refusal = service.caller().boards().read_board(file("from,to\n4,a\n5,b\n6,c")).await;
    assert_eq!(faulty_fields(&refusal), ["file"; 3]);
}

#[tokio::test]
async fn an_unfinished_board_opens_whole_with_its_warnings_but_starts_no_game() {
    let service = Service::start().await;
    let saved = r#"{"squares": 30,
        "jumps": [{"fromSquare": 8, "toSquare": 22}, {"fromSquare": 22, "toSquare": 8},
            {"fromSquare": 30, "toSquare": 2}],
        "specials": [{"square": 22, "kind": "SPECIAL_KIND_SHIELD"}]}"#;
    let reply = service.caller().boards().read_board(file(saved)).await.unwrap().into_inner();
    let board = reply.board.unwrap();
    assert_eq!((board.squares, board.jumps.len(), board.specials.len()), (30, 3, 1));
    let warnings = ["8 → 22 → 8", "cannot start on the last square", "square 22 is special"];
    assert_eq!(reply.remarks.len(), warnings.len());
    for (remark, warning) in reply.remarks.iter().zip(warnings) {
        assert!(remark.contains(warning), "{remark}");
    }

    let request =
        CreateGameRequest::default().with_settings(GameSettings::default().with_board(board));
    let refusal = service.caller().games().create_game(request).await;
    assert!(faulty_fields(&refusal).contains(&"settings.board.jumps[0]".to_owned()));

    let off_the_board = saved.replace(r#""toSquare": 2}"#, r#""toSquare": 2}, [9, 31]"#);
    let refusal = service.caller().boards().read_board(file(off_the_board)).await.unwrap_err();
    assert!(refusal.message().contains("the board ends at 30"), "{refusal}");
}
