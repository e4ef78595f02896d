//! `ReadDeck`, which is the command's reader behind a call.

use snakeladder::proto::ReadDeckRequest;

use crate::common::{Service, faulty_fields};

fn file(bytes: impl Into<Vec<u8>>) -> ReadDeckRequest {
    ReadDeckRequest::default().with_file(bytes.into())
}

#[tokio::test]
async fn a_file_gives_its_deck_its_remarks_and_its_sheet() {
    let service = Service::start().await;
    let read =
        async |request| service.caller().boards().read_deck(request).await.unwrap().into_inner();

    let reply = read(file(b"Question,Answer\nHalf of \xA312?,\xA36").with_with_csv(true)).await;
    assert_eq!(reply.deck.as_ref().unwrap().questions[0].answers, ["£6"]);
    let guess = "The text was read as windows-1252, which is a guess. If its letters look wrong, set “Encoding”.";
    assert_eq!(reply.remarks, [guess]);

    let again = read(file(reply.csv)).await;
    assert_eq!((again.deck, &*again.csv), (reply.deck, ""));
}

#[tokio::test]
async fn a_refusal_has_a_fault_for_each_bad_row() {
    let service = Service::start().await;
    let cases = [
        (file("Question,Answer\n,1\n,2"), &["file"; 2][..], "Row 3: the question is missing"),
        (file(vec![b'\n'; (2 << 20) + 1]), &["file"], "limit of 2 MiB"),
        (file("a,b").with_sheet("One"), &["file"], "Leave out “Name of the sheet”"),
        (file("a,b").with_encoding("klingon"), &["encoding"], "is no encoding"),
        (file("Question,A,B,Correct\nWhy?,x,y,\u{1b}[2J"), &["file"], r#""\u{1b}[2J" is not"#),
    ];
    for (request, fields, cause) in cases {
        let refusal = service.caller().boards().read_deck(request).await;
        assert_eq!(faulty_fields(&refusal), fields);
        assert!(refusal.unwrap_err().message().contains(cause), "{cause}");
    }
}
