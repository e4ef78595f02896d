//! PNGs on a machine with no font, and on one with only `font/devanagari.ttf`.
//!
//! That is the part of Noto Sans Devanagari Bold that this command of fontTools keeps:
//!
//! ```text
//! pyftsubset NotoSansDevanagari-Bold.ttf --no-hinting --name-IDs=0,1,2,4,6,13,14 --text=कतरषि्
//! ```

use std::{fs, path::Path};

use snakeladder::proto::{render_board_request::Subject, *};

use crate::{
    common::{Service, Setup, player, scripted},
    reply,
};

async fn with_fonts_in(folder: &str) -> Service {
    let (setup, folder) = (Setup::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let configuration = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.display());
    fs::write(setup.path("fonts.conf"), configuration).unwrap();
    let mut command = setup.command();
    command.env("FONTCONFIG_FILE", setup.path("fonts.conf"));
    let service = setup.launch(command).await;
    service.until_ready(true).await;
    service
}

fn png(subject: Subject) -> RenderBoardRequest {
    RenderBoardRequest::default()
        .with_subject(subject)
        .with_format(RenderFormat::Png)
        .with_width(300)
}

fn with_note(text: &str) -> RenderBoardRequest {
    let note = Note::default().with_square(1).with_text(text);
    png(Subject::Board(Board::default().with_squares(2).with_notes([note])))
}

#[tokio::test]
async fn a_system_font_draws_what_the_built_in_one_lacks_even_beside_it() {
    let service = with_fonts_in("tests/drawing/font").await;
    // As boxes, the two would look the same.
    let one = reply(&service.caller(), with_note("Ann क्षत्रि")).await;
    let other = reply(&service.caller(), with_note("Ann त्रक्षि")).await;
    assert!(one.png != other.png);
    assert_eq!([one.remarks, other.remarks].concat(), [""; 0]);
}

#[tokio::test]
async fn what_no_font_has_gets_a_remark() {
    let service = with_fonts_in("proto").await;
    let caller = service.caller();
    let remarks = reply(&caller, with_note("Ann 蛇")).await.remarks;
    assert!(matches!(&remarks[..], [only] if only.contains("such as 蛇,")), "{remarks:?}");
    assert_eq!(reply(&caller, with_note("Жора, علي, שלום")).await.remarks, [""; 0]);

    let mut pictures = Vec::new();
    for (id, names) in [("a", ["Жора🎉", "T. 山田", "🐍"]), ("b", ["Жора", "Player 2", "Player 3"])]
    {
        let players =
            [0, 1, 2].map(|seat| player(&format!("p{seat}")).with_display_name(names[seat]));
        let request =
            CreateGameRequest::default().with_game_id(id).with_settings(scripted(9, &[1]));
        caller.games().create_game(request.with_players(players)).await.unwrap();
        pictures.push(reply(&caller, png(Subject::GameId(id.into()))).await);
    }
    assert!(pictures[0].png == pictures[1].png);
    assert_eq!(pictures[0].remarks.len(), 3);
    assert_eq!(
        pictures[0].remarks[1],
        "No font that is installed can draw “T. 山田”, so the picture shows “Player 2”."
    );
}
