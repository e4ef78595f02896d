//! A deck that is saved as a sheet.

use serde_json::{Value, json};

use crate::{convert, run};

/// Each of its questions is one that a careless sheet would give back as another.
pub fn awkward_deck() -> Value {
    json!({"questions": [
        {"text": "Half of 2?", "choices": ["3", "2", "1"], "answers": ["1"], "square": 12},
        {"text": "A vowel?", "choices": ["B", "a", "A", "A, B"], "answers": ["a", "A, B"]},
        {"text": "=1+1", "answers": ["+2", "-", "@two", "'=2", "#N/A"], "explanation": "-\n```\n\"So\", it is; 2"},
        {"text": "Question", "answers": ["Answer"]},
        {"text": "---", "answers": ["--"]},
        {"text": "'Tis so?", "answers": ["true"]},
        {"text": "e?", "answers": ["2.718"], "tolerance": 1.125},
        {"text": "\"蛇\" is?", "choices": ["सांप", "None of the above"], "answers": ["सांप"]},
    ]})
}

#[test]
fn a_deck_as_csv_reads_back_the_same_and_has_no_formula() {
    let mut in_order = awkward_deck();
    in_order["keepChoiceOrder"] = true.into();
    for deck in [awkward_deck(), in_order] {
        let sheet = run("deck", deck.to_string(), &["--format", "csv"]).stdout;
        assert!(sheet.starts_with("\u{FEFF}".as_bytes()));
        assert_eq!(convert(&sheet, &[]), Ok((deck.clone(), String::new())));
        for row in csv::Reader::from_reader(&sheet[..]).records() {
            assert!(!row.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@', '\t'])));
        }
        assert_eq!(convert(json!({"deck": deck, "remarks": []}).to_string(), &[]).unwrap().0, deck);
    }
}
