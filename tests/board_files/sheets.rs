//! Sheets of squares, as teachers save them.

use serde_json::{Value, json};

use crate::{assert_refused, convert, outcome, remarks, run, run_on, sample};

#[test]
fn a_sheet_gives_jumps_specials_notes_and_challenges() {
    let sheet = "Year 4, spring 2027\n\n\
                 Square;Kind;Go to;Text;Question;Answer\n\
                 4;Ladder;14;\"Well done;\nclimb!\";;\n\
                 8;;;;Which is #1, 3 squares or 4?;3\n\
                 9;Lose a turn;-;;;\n\
                 11;Roll again!;;Sunny day;;\n\
                 12;question;;;;\n\
                 16;go back 10 squares;;;;\n";
    let expected = json!({
        "squares": 100,
        "columns": 10,
        "jumps": sample(100, 10).unwrap()["jumps"],
        "specials": [
            {"square": 9, "kind": "SPECIAL_KIND_MISS_TURN"},
            {"square": 11, "kind": "SPECIAL_KIND_BOOSTER"},
        ],
        "notes": [
            {"square": 4, "text": "Well done;\nclimb!"},
            {"square": 8, "text": "Which is #1, 3 squares or 4?", "challenge": true},
            {"square": 11, "text": "Sunny day"},
            {"square": 12, "challenge": true},
        ],
    });
    assert_eq!(convert(sheet, &[]), Ok(expected));
}

#[test]
fn a_jumps_end_can_be_a_square_or_a_distance() {
    let sheets = [
        "Square,To\n4,14\n16,6\n",
        "#,Square #,Go to\n1,4,14\n2,16,6\n",
        "# to,from\n14,4\n6,16\n",
        "square,move\n4,+10\n16,-10\n",
        "Square,Go forward,Go back\n4,10,\n16,,10\n",
        "Square,Ladder to,Go back to\n4,14,\n16,,6\n",
        "Square,Ladder,Snake\n4,14,\n16,,6\n",
        "square,action\n4,ladder to 14\n16,Go back to square 6\n",
        "square,colour,to\n4,#ff0000,14\n# 9,red,2\n16,\"red, dark\", 6 # steep, too\n",
        "id,from,to\n#1,4,14\n#2,16,6\n",
        "Ladders,,Snakes,\nFrom,To,From,To\n4,14,16,6\n",
        "from;to\n4,0;14,00\n16;6\n",
    ];
    for sheet in sheets {
        assert_eq!(convert(sheet, &[]), sample(100, 10), "{sheet:?}");
    }
}

#[test]
fn a_sheet_with_a_row_for_each_square_gives_its_size() {
    for plain in ["", "-", "same"] {
        let row = |square: u32| match (square, plain) {
            (4, _) => "4,14\n".to_owned(),
            (16, _) => "16,6\n".to_owned(),
            (_, "same") => format!("{square},{square}\n"),
            _ => format!("{square},{plain}\n"),
        };
        let sheet = format!("square,to\n{}", (1..=25).map(row).collect::<String>());
        assert_eq!(convert(&sheet, &[]), sample(25, 5));
        assert!(remarks(&sheet, &[]).contains("so 25 squares were assumed"));
        assert_eq!(convert(&sheet, &["--squares", "100"]), sample(100, 10));
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_place() {
    assert_refused(&[
        ("from,to\n4,+10\n", r#"Row 2: "+10" is a distance"#),
        ("4,+10\n", r#"Line 1: "+10" is a distance"#),
        ("square,move\n4,10\n", "Row 2: the move 10 could be a square or a distance"),
        ("square,to\n1,0\n2,0\n3,9\n", "Row 2: 0 could mean no jump"),
        ("square,to\n4,14\n16,\n", "Row 3: the jump has no end"),
        ("Square,Penalty\n16,10\n", r#"Row 1: the headings "Square, Penalty" do not"#),
        ("Määränpää,Lähtö\n14,4\n", r#"Row 1: the headings "Määränpää, Lähtö" do not"#),
        ("Oma peli\n\nminne mistä\n14 4\n", "Row 3: the headings"),
        ("1 2\n4 14\n16 6\n47 26\n", "Line 1: 1 and 2 could be a jump"),
        ("5 6\n4 14\n27 6\n", "Line 1: 5 and 6 could be a jump"),
        ("30 2\n4 14\n16 6\n", "Line 1: 30 and 2 could be a jump"),
        ("30 4\nL 4 14\nS 16 6\n", "Line 1: 30 and 4 could be a jump"),
        ("25\n4 14\n", "write size: 25"),
        ("4,14\nfrom,to\n16,6\n", "Row 1: this row is above the headings"),
        ("square,question,answer\n4, \"Red, or blue?\"\n", "Row 2: a quotation mark"),
        ("square,question\n,Why?\n4,How?\n", "Row 2: the square is missing"),
        ("from,to,note\n4,14,\"Up\n16,6,\"Down\n", "Row 2: a quotation mark is not closed"),
        ("from,to,note\n4,14,Well done, Ann\n", r#"Row 2: "Ann" is under no heading"#),
        ("from,to,note\n4,14,#NAME?\n", "Row 2: cell C2 shows the error"),
        ("square,note\n4,a\n\n4,b\n", "Row 4: square 4 has a text already"),
        ("square,kind\n4,trap\n", "Use snake, ladder, miss a turn, roll again, shield, question"),
    ]);
}

#[test]
fn a_questions_length_is_counted_in_characters() {
    let sheet = |length| format!("square,question\n4,{}\n", "क".repeat(length));
    assert_eq!(notes(sheet(500))[0].1.len(), 1_500);
    let expected = "Row 2: the text on square 4 is too long; shorten it by 20 characters.";
    assert_refused(&[(&sheet(520), expected)]);
}

#[test]
fn what_was_assumed_is_said() {
    assert!(remarks("16,6\n", &[]).contains("100 squares were assumed"));
    assert_eq!(remarks("16,6\n", &["--squares", "100"]), "");
    assert_eq!(remarks("size: 30\n16,6\n", &[]), "");
    assert!(remarks("square,back\n16,10\n", &[]).contains(r#""back" was read as distances"#));
    assert!(remarks("from,to,topic\n16,6,sums\n", &[]).contains(r#""topic" was left out"#));
}

#[test]
fn a_code_page_is_guessed_and_named_unless_it_is_given() {
    let notes = [
        (encoding_rs::WINDOWS_1252, "Très bien, tu as aidé un élève à l’école"),
        (encoding_rs::WINDOWS_1251, "Молодец, ты помог другу"),
        (encoding_rs::WINDOWS_1250, "Zapomniałeś o zadaniu domowym, wróć na początek"),
        (encoding_rs::SHIFT_JIS, "よくできました。友達を手伝ったので、はしごを登ります"),
    ];
    for (encoding, note) in notes {
        let sheet = format!("square;note\r\n4;{note}\r\n");
        let bytes = encoding.encode(&sheet).0;
        assert_eq!(convert(&bytes, &[]).unwrap()["notes"][0]["text"], note);
        assert!(remarks(&bytes, &[]).contains(&format!("read as {}", encoding.name())));
        assert!(!remarks(&sheet, &[]).contains("read as"));
    }
    let (mac, flags) = (b"square,note\n4,caf\x8E\n", ["--encoding", "macintosh"]);
    assert_eq!(convert(mac, &flags).unwrap()["notes"][0]["text"], "café");
    assert!(!remarks(mac, &flags).contains("read as"));
    assert!(convert(mac, &["--encoding", "utf-8"]).unwrap_err().contains("Line 2: the text is"));
}

fn as_csv(board: &Value) -> Vec<u8> {
    run_on(board.to_string(), &["--format", "csv"]).stdout
}

#[test]
fn a_board_as_csv_reads_back_the_same_and_has_no_formula() {
    let texts = [
        "=1+1",
        "+2",
        "-",
        "@home",
        "\t=A1",
        "'=x",
        "'tis",
        " spaced ",
        "yes",
        "#N/A",
        "# one",
        "a,\"b\";c|d\n\n```\ne",
        "蛇",
        "",
        "from",
        "30 squares",
        " \"quoted\"",
        "1",
        "\u{1b}[2J",
    ];
    let notes = (1..).zip(texts.iter().flat_map(|text| [(text, false), (text, true)]));
    let notes: Vec<_> = notes
        .map(|(square, (text, challenge))| json!({"square": square, "text": text, "challenge": challenge}))
        .collect();
    let board = json!({
        "squares": 40,
        "columns": 4,
        "jumps": [{"fromSquare": 4, "toSquare": 14, "untilTurn": 2}, {"fromSquare": 28}],
        "specials": [
            {"square": 9, "kind": "SPECIAL_KIND_SHIELD"},
            {"square": 27, "kind": "SPECIAL_KIND_BOOSTER"},
            {"square": 39, "kind": "SPECIAL_KIND_MISS_TURN"},
        ],
        "notes": notes,
    });
    for board in [board, json!({"preset": "starter"}), json!({"squares": 12})] {
        let (normal, sheet) = (convert(board.to_string(), &[]).unwrap(), as_csv(&board));
        assert_eq!(convert(&sheet, &[]), Ok(normal));
        for row in csv::Reader::from_reader(&sheet[..]).records() {
            assert!(!row.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@', '\t'])));
        }
    }
}

#[test]
fn a_preset_that_was_edited_as_a_sheet_is_a_board_of_ones_own() {
    let sheet = String::from_utf8(run("classic", &["--format", "csv"]).stdout).unwrap();
    let edited = convert(sheet.replace("16,snake,6", "16,snake,7"), &[]).unwrap();
    assert_eq!((edited.get("preset"), &edited["jumps"][3]["toSquare"]), (None, &json!(7)));
    assert_eq!(convert(sheet, &[]), outcome(run("classic", &[])));
}

/// Each note as its square, its text, and whether it is a question.
pub fn notes(file: impl AsRef<[u8]>) -> Vec<(u64, String, bool)> {
    let board = convert(file, &[]).unwrap();
    let notes = board["notes"].as_array().into_iter().flatten().map(|note| {
        let text = note["text"].as_str().unwrap_or_default().to_owned();
        (note["square"].as_u64().unwrap(), text, note["challenge"] == true)
    });
    notes.collect()
}

#[test]
fn an_answer_is_never_shown() {
    let sheets = [
        "Square,Question,Note\n4,Half of 18?,9\n",
        "Square,Notes,Question\n4,nine,Half of 18?\n",
        "Square,Question,Text\n4,Half of 18?,9\n",
        "Square,Kind,Notes,Text\n4,question,9,Half of 18?\n",
        "Square,Text,Notes,Question\n4,Half of 18?,9,yes\n",
        "Square,Question,Right answer,Option A,Solution,Lösung\n4,Half of 18?,9,8,18 / 2,9\n",
        ",Answer,Question\nSquare,Text,Question\n4,9,Half of 18?\n",
        r#"[{"square": 4, "question": "Half of 18?", "note": "9", "correctAnswer": 9}]"#,
    ];
    for sheet in sheets {
        assert_eq!(notes(sheet), [(4, "Half of 18?".into(), true)], "{sheet}");
        assert!(remarks(sheet, &[]).contains("left out"), "{sheet}");
    }
}

#[test]
fn a_mark_is_a_tick_only_in_a_column_of_marks() {
    let asked = |square, text: &str| (square, text.to_owned(), true);
    let numerals = "Square,Question\n4,1\n5,0\n6,X\n7,IV\n";
    assert_eq!(notes(numerals), [asked(4, "1"), asked(5, "0"), asked(6, "X"), asked(7, "IV")]);

    for (yes, no) in
        [("x", ""), ("1", "0"), ("TRUE", "FALSE"), ("WAHR", "FALSCH"), ("VRAI", "FAUX")]
    {
        let sheet = format!("Square;Text;Question\n4;Why?;{yes}\n5;Good;{no}\n");
        assert_eq!(notes(&sheet), [asked(4, "Why?"), (5, "Good".into(), false)], "{sheet}");
        assert_eq!(remarks(&sheet, &[]).contains("only marks"), yes.len() == 1);
    }
}

#[test]
fn a_title_is_not_a_size() {
    for title in ["Plant cells, test 12", "Length 40", "Tiles 2027", "Times tables (8x8)"] {
        let sheet = format!("\"{title}\",\nSquare,To\n4,14\n16,6\n");
        assert_eq!(convert(&sheet, &[]), sample(100, 10), "{title}");
        assert!(remarks(&sheet, &[]).contains("100 squares were assumed"));
    }
}

#[test]
fn a_question_on_every_square_gives_the_size() {
    let size = |questions: u32| {
        let rows: String = (1..=questions).map(|it| format!("{it},Double {it}?\n")).collect();
        convert(format!("Square,Question\n{rows}"), &[]).unwrap()["squares"].clone()
    };
    assert_eq!([size(24), size(4)], [24, 100]);
}

#[test]
fn other_columns_and_lines_of_prose_are_left_out_with_a_remark() {
    let sheet = "Square,Go to,Topic,Points\n4,14,Unit 2,5\nThe hard half,,,\n16,6,,1\n,,Total,6\n\n\
                 \"By Year 5, 12 May 2027\",,,\n";
    assert_eq!(convert(sheet, &[]), sample(100, 10));
    let said = remarks(sheet, &[]);
    for left_out in ["\"Topic\"", "\"Points\"", "Row 3:", "Row 5:", "Row 7:"] {
        assert!(said.contains(left_out), "{said}");
    }
}

#[test]
fn a_spreadsheets_error_is_refused_in_any_language() {
    for error in ["#REF!", "#BEZUG!", "#NV", "#N/D", "#¡VALOR!", "#ИМЯ?", "#DIV/0!", "Err:502"]
    {
        assert_refused(&[
            (&format!("From;To\n4;14\n{error};6\n"), "Row 3: cell A3 shows the error"),
            (&format!("From;To\n4;14\n{error};\n"), "Row 3: cell A3 shows the error"),
            (&format!("Square;Question\n4;{error}\n"), "Row 2: cell B2 shows the error"),
            (&format!("{error};6\n4;14\n"), "Line 1: cell A1 shows the error"),
        ]);
    }
    assert_eq!(notes("Question,Square\n# of legs?,4\n#TEAMWORK,5\n").len(), 2);
}

#[test]
fn the_bad_rows_are_told_together_as_a_spreadsheet_counts_them() {
    let sheet = "Squares,40\n\nSquare,To,Question\n2,,\"a\nb\nc\"\n4,47,\n,,\n9,ten,\n44,,Why?\n";
    let message = convert(sheet, &[]).unwrap_err();
    let expected = "Row 5: the ladder goes to 47, but the board ends at 40.\n  \
                    Row 7: \"ten\" is not a plain whole number, such as 16.\n  \
                    Row 8: there is no square 44. The board has 1 to 40.\n";
    assert!(message.ends_with(expected), "{message}");

    let message = convert(format!("From,To\n{}", "4,ten\n".repeat(50)), &[]).unwrap_err();
    assert_eq!(message.lines().count(), 11);
    assert!(message.ends_with("There is more to mend after these.\n"));

    let foreign = "Oma peli,,\nRuutuja,30,\nRuutu,Type,Minne\n4,tikkaat,14\n";
    assert_refused(&[(foreign, "Row 3: the headings")]);
}
