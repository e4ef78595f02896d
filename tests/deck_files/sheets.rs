//! Sheets with headings.

use serde_json::json;

use crate::{
    assert_refused, convert, outline, questions, remarks,
    writing::{archive, rows, xlsx, xlsx_parts},
};

const SAMPLE: [&str; 2] = ["Which is a bird? [Bat|*Wren|Bee]", "Half of 18? [6|8|*9]"];

#[test]
fn the_right_choice_is_a_letter_a_place_or_its_text() {
    for (one, other) in [
        ("B", "c"),
        ("b)", "(C)"),
        ("B. Wren", "Option C"),
        ("2", "3"),
        ("Answer 2", "3.0"),
        ("٢", "३"),
        (" wren ", "9"),
    ] {
        let sheet = format!(
            "Question,A,B,C,D,Correct\nWhich is a bird?,Bat,Wren,Bee,,{one}\nHalf of 18?,6,8,9,,{other}"
        );
        assert_eq!(questions(&sheet), SAMPLE, "{sheet}");
        assert_eq!(remarks(&sheet), "");
    }
}

#[test]
fn headings_are_known_however_a_template_words_them() {
    let sheets = [
        "Nature quiz\n\nNo.;Question text;Option 1;Option 2;Option 3;Right answer\n\
         1;Which is a bird?;Bat;Wren;Bee;B\n2;Half of 18?;6;8;9;C\n3;;;;;",
        "Question #,Question - up to 90 letters,Answer 1,Answer 2,\"Answer 3\n(optional)\",Correct answer(s)\n\
         1,Which is a bird?,Bat,Wren,Bee,2\n2,Half of 18?,6,8,9,3",
        "answer\tquestion\toption_c\toption_a\toption_b\n\
         b\tWhich is a bird?\tBee\tBat\tWren\nc\tHalf of 18?\t9\t6\t8",
        "Question,Answer A,Answer B,Answer C,Answer\nWhich is a bird?,Bat,Wren,Bee,B\n\
         Question,Answer A,Answer B,Answer C,Answer\nHalf of 18?,6,8,9,C",
        "```\n| Question | Choice | Choice | Choice | Key |\n|---|---|:--|---|---|\n\
         | Which is a bird? | Bat | Wren | Bee | 2 |\n| Half of 18? | 6 | 8 | 9 | 3 |\n```",
        "Question,1,2,3,4,Correct\nAsk here (required),A choice,A choice,More (optional),,Its number\n\
         Which is a bird?,Bat,Wren,Bee,,2\nHalf of 18?,6,,8,9,4",
    ];
    for sheet in sheets {
        assert_eq!(questions(sheet), SAMPLE, "{sheet}");
    }
    let apart = "Question,Correct answer,Incorrect answer 1,Incorrect answer 2\nHalf of 4?,2,1,3\nOf 2?,1,,";
    assert_eq!(questions(apart), ["Half of 4? [*2|1|3]", "Of 2? = 1"]);
}

#[test]
fn one_reading_must_fit_every_row_and_a_heading_can_settle_which() {
    let sheet = |heading, last| format!("Question,A,B,C,{heading}\nHalf of 2?,3,2,1,1\n{last}");
    assert_eq!(questions(sheet("Correct", "Half of 18?,6,8,9,9"))[0], "Half of 2? [3|2|*1]");
    assert_eq!(questions(sheet("Correct", "Half of 18?,6,8,9,3"))[0], "Half of 2? [*3|2|1]");
    assert_eq!(questions(sheet("Correct text", "")), ["Half of 2? [3|2|*1]"]);
    assert_eq!(questions(sheet("Correct number", "")), ["Half of 2? [*3|2|1]"]);
    assert_eq!(questions("Question,A,B,Correct\nOdd?,1,2,1"), ["Odd? [*1|2]"], "both agree");
    assert_refused(&[
        (
            &sheet("Correct", ""),
            r#"Row 2: "1" could mean the choice "1" or the choice "3". To settle"#,
        ),
        ("Question,A,B,Correct\nA vowel?,B,A,A", "head the column Correct text, Correct letter"),
        (&sheet("Correct letter", ""), r#"Row 2: "1" is not the letter of a choice"#),
        (
            "Question,A,B,Correct\nOne?,x,y,A\nTwo?,x,y,B\nThree?,x,y,y",
            r#"Row 4: "y" is not the letter"#,
        ),
        ("Question,A,B,C,Correct\nOne?,x,y,,1\nTwo?,x,y,,3", r#"Row 3: "3" is not the number"#),
        ("Question,A,B,Correct\nA bird?,Bat,Wren,Wrn", r#"Row 2: "Wrn" is not one of the choices"#),
    ]);
}

#[test]
fn a_question_may_have_several_right_answers() {
    for key in ["\"A, C\"", "1;3", "Wren / Owl"] {
        let sheet = format!("Question,A,B,C,Correct\nA bird?,Wren,Bat,Owl,{key}");
        assert_eq!(questions(sheet), ["A bird? [*Wren|Bat|*Owl]"]);
    }
    let typed = "Question,Answer 1,Answer 2\nGrey or gray?,grey,gray";
    assert_refused(&[(typed, "Row 1: no column says which choice is right")]);
    assert_eq!(questions(typed.replace("Answer", "Correct")), ["Grey or gray? = grey|gray"]);
    assert_eq!(questions("Question,Answer\nA speed?,km/h"), ["A speed? = km/h"]);
}

#[test]
fn a_row_gives_its_tolerance_its_explanation_and_its_square() {
    let sheet =
        "Question;Answer;Tolerance;Explanation;Square\nPi?;3,14;±0,01;A ratio;7\nMinus?;-;-;-;";
    let expected = json!({"questions": [
        {"text": "Pi?", "answers": ["3,14"], "tolerance": 0.01, "explanation": "A ratio", "square": 7},
        {"text": "Minus?", "answers": ["-"]},
    ]});
    assert_eq!(convert(sheet, &[]), Ok((expected, String::new())));
    assert_eq!(questions("Question,Answer\nIce floats.,TRUE"), ["Ice floats. [*True|False]"]);
}

#[test]
fn what_is_left_out_is_named() {
    let sheet = "Class,4B\nQuestion,Question type,Option 1,Option 2,Correct,Seconds,Image link\n\
                 Part one,,,,,,\n\
                 Like it?,Poll,yes,no,,20,\n\
                 Even?,Checkbox,2,4,\"1,2\",20,\n\
                 Spell 8,Fill-in-the-Blank,eight,,,20,\n\
                 Which shape?,Multiple choice,Cube,Ball,2,20,ball.png";
    let (deck, said) = convert(sheet, &[]).unwrap();
    assert_eq!(outline(&deck), ["Spell 8 = eight", "Which shape? [Cube|*Ball]"]);
    let expected = [
        "Row 1: this row is above the headings",
        "Row 3: this has no answer",
        r#"Row 4: a question of the kind "Poll""#,
        "Row 5: this question needs several choices",
        "Row 7: this question's picture",
        r#"The column "Seconds" was left out"#,
    ];
    assert!(expected.iter().all(|remark| said.contains(remark)), "{said}");
    assert_eq!(said.lines().count(), expected.len());
}

#[test]
fn a_key_whose_choices_are_missing_gets_a_remark() {
    let said = |key| remarks(format!("Question,A,B,Correct\nOdd?,8,7,2\nWhich picture?,,,{key}"));
    assert!(said(1).contains(r#"Row 3: this question has no choices, so "1" was read"#));
    assert_eq!(said(3), "");
}

#[test]
fn choices_keep_their_order_only_if_one_depends_on_it() {
    let keeps = |sheet: &str| convert(sheet, &[]).unwrap().0["keepChoiceOrder"] == true;
    let sheet = "Question,A,B,C,Correct\nA bird?,Wren,Owl,All of the above.,C";
    assert!(keeps(sheet) && remarks(sheet).contains("will not be shuffled"));
    assert!(!keeps(&sheet.replace("All of the above.", "Gull")));
    assert!(!keeps(&format!("Keep the order of choices,no\n{sheet}")));
    assert!(!keeps("Question,Correct,Wrong\nA bird?,Wren,None of the above"), "it would be first");
}

#[test]
fn a_faulty_row_is_refused_with_its_number() {
    let long = "é".repeat(1_020);
    assert_refused(&[
        ("Question,Answer\n,9", "Row 2: the question is missing"),
        ("Question,A,B,Correct\nWhich?,x,y,", "Row 2: the right answer is missing"),
        ("Question,A,B,Correct\nWhich?,x,,A", "Row 2: there is only one choice"),
        ("Question,A,B,Correct\nWhich?,x,x,A", r#"Row 2: the choice "x" is there twice"#),
        ("Question,Answer\nRed, or blue?,red", r#"Row 2: "red" is under no heading"#),
        ("Question,Answer\nWhy?,#REF!", "Row 2: cell B2 shows the error"),
        ("Question,Answer,Tolerance\nWho?,Ann,2", "Row 2: a tolerance is a number"),
        ("Question;Answer;Tolerance\nHow far?;5000;1,000", r#"Row 2: "1,000" is not a tolerance"#),
        ("Question,Answer,Square\nWho?,Ann,-4", "Row 2: the square must be from 1"),
        ("Question,Answer,Correct\nWho?,Ann,yes", r#"under "Correct" or under "Answer""#),
        ("Question,Prompt,Answer\nWho?,Me,Ann", "Row 1: the question could be under"),
        ("Question,Answer\n", "has no question with an answer"),
        (
            &format!("Question,Answer\n{long},9"),
            "Row 2: this question is too long. Shorten it by 20 characters.",
        ),
        (&format!("Question,Answer\nWhy?,{long}"), "too long for an answer. Shorten it by 720"),
        (&format!("Question,Answer\n{}", "Why?,So\n".repeat(1_001)), "more than 1000 questions"),
        (
            &format!("Question,Answer\n{}", format!("{},So\n", &long[..1_800]).repeat(600)),
            "too long in all",
        ),
    ]);
    assert_eq!(questions(format!("Question,Answer\n{}", "Why?,So\n".repeat(1_000))).len(), 1_000);
    let all_bad = convert(format!("Question,Answer\n{}", ",9\n".repeat(50)), &[]).unwrap_err();
    assert_eq!(all_bad.lines().count(), 11);
}

#[test]
fn a_workbooks_questions_are_on_one_sheet() {
    let quiz = rows("Question,A,B,C,Correct\nWhich is a bird?,Bat,Wren,Bee,2\nHalf of 18?,6,8,9,3");
    let sheets = [("Pupils", rows("Ann,Lee\nBo,Wu")), ("Monday", quiz)];
    let mut parts = xlsx_parts(&sheets, "", "");
    parts.push(("xl/media/image1.png".into(), String::new()));
    let (deck, said) = convert(archive(parts), &[]).unwrap();
    assert_eq!(outline(&deck), SAMPLE);
    assert!(
        said.contains(r#"left out: "Pupils""#) && said.contains("pictures were left out"),
        "{said}"
    );

    let two = xlsx(&[sheets[1].clone(), ("Friday", rows("Question,Answer\nHalf of 5?,2.5"))]);
    assert!(convert(&two, &[]).unwrap_err().contains(r#""Monday", "Friday". Set --sheet"#));
    assert_eq!(outline(&convert(&two, &["--sheet", "friday"]).unwrap().0), ["Half of 5? = 2.5"]);
}
