//! Flash cards, Aiken and GIFT.

use serde_json::json;

use crate::{assert_refused, convert, outline, questions, remarks};

#[test]
fn flash_cards_are_pairs_whatever_parts_them() {
    let files = [
        "le chat\tthe cat\nle chien\tthe dog",
        "le chat,the cat\r\n\r\nle chien, the dog\r\n",
        "le chat;the cat;;\nle chien;the dog;;",
        "le chat - the cat\nle chien - the dog",
        "Term\tDefinition\nle chat\tthe cat\nle chien\tthe dog",
        "Animals\nle chat = the cat\nle chien = the dog",
    ];
    for file in files {
        assert_eq!(questions(file), ["le chat = the cat", "le chien = the dog"], "{file:?}");
    }
    assert!(remarks(files[0]).contains("has no headings"));
    assert_eq!(questions("5 - 3,2\n9 - 1,8"), ["5 - 3 = 2", "9 - 1 = 8"]);
    assert_eq!(questions("Yes, or no?\tyes; no"), ["Yes, or no? = yes; no"]);
    let pasted = "\"Emma\" is by?\tAusten\n\"Two\nlines?\"\t\"\"\"Yes\"\"\"";
    assert_eq!(questions(pasted), ["\"Emma\" is by? = Austen", "Two\nlines? = \"Yes\""]);
}

#[test]
fn text_that_is_no_deck_is_refused() {
    assert_refused(&[
        ("", "is empty"),
        ("Why is the sky blue?\nWho wrote Emma?", "No questions were found"),
        ("A bird?\tBat\tWren\tB", "use the headings Question, A, B, C, D and Correct"),
        ("one,un\ntwo,deux\nwell, yes,oui", "Line 3: this is more than a question and its answer"),
        ("0,5 + 1;x\n2,5 + 1;y", "More than one sign"),
        ("<?xml version=\"1.0\"?>\n<quiz></quiz>", "looks like XML"),
        ("%PDF-1.7", "A PDF file cannot be read"),
        ("// ours\n{\"questions\": [{\n\"answers\": []}]}", "Line 1, column 1: this is not JSON"),
        ("{\"questions\": [\n", "the JSON stops short"),
        (r#"[{"question": "Why?", "answer": 0}]"#, "This JSON is not a deck"),
        (r#"{"questions": [{"text": "Why?"}]}"#, "Question 1: the right answer is missing"),
    ]);
}

#[test]
fn aiken_is_read_as_people_type_it() {
    let file = "Nature quiz\n\n1. Look closely.\nWhich is a bird?\n\nA. Bat\nb) Wren\n(C) Bee\nANSWER: B\n\
                Explanation: It has feathers.\n\
                A. A. Milne's bear is?\nA) B\nB) A\nCorrect answer: A\n\n\
                Question: Half of 18?\nAnswer: 9";
    let (deck, said) = convert(file, &[]).unwrap();
    let expected = [
        "Look closely.\nWhich is a bird? [Bat|*Wren|Bee]",
        "A. A. Milne's bear is? [*B|A]",
        "Half of 18? = 9",
    ];
    assert_eq!(outline(&deck), expected);
    assert_eq!(deck["questions"][0]["explanation"], "It has feathers.");
    assert_eq!(said, "Line 1: this has no answer, so it was left out.\n");
    assert_refused(&[
        (
            "One?\nA. x\nB. y\n\nTwo?\nA. x\nB. y\nANSWER: A",
            "Line 1: this question's choices are not followed",
        ),
        ("One?\nA. x\nB. y\nANSWER: C", r#"Line 1: "C" is not the letter of a choice"#),
        ("One?\nB. x\nC. y\nANSWER: B", "Line 1: this question's choices cannot be told apart"),
        ("One?\nA x\nB y\nANSWER: B", "Line 1: this question's choices cannot be told apart"),
    ]);
}

#[test]
fn gift_gives_choices_truths_short_answers_and_numbers() {
    let file = r"// Mixed
$CATEGORY: term 1

::Birds:: Which is a bird? {
  ~Bat #It has fur
  // Not this one
  =Wren
  ~%0%Bee
  ####It has feathers.
}

Gold rusts. {F#Look again}

Ice is {=solid =%100%frozen} water\: true to a \{degree\}.

1 + 1 \= {2}

Pi? {#3.14:0.005}

From a tenth to a fifth? {#0.1..0.2}

[html]<p>Is 5<sup>2</sup> &lt; 30 & more?</p>{=<b>Yes</b> ~No}";
    let (deck, said) = convert(file, &[]).unwrap();
    let expected = json!([
        {"text": "Which is a bird?", "choices": ["Bat", "Wren", "Bee"], "answers": ["Wren"], "explanation": "It has feathers."},
        {"text": "Gold rusts.", "choices": ["True", "False"], "answers": ["False"]},
        {"text": "Ice is _____ water: true to a {degree}.", "answers": ["solid", "frozen"]},
        {"text": "1 + 1 =", "answers": ["2"]},
        {"text": "Pi?", "answers": ["3.14"], "tolerance": 0.005},
        {"text": "From a tenth to a fifth?", "answers": ["0.15"], "tolerance": 0.05},
        {"text": "Is 5^2 < 30 & more?", "choices": ["Yes", "No"], "answers": ["Yes"]},
    ]);
    assert_eq!(deck["questions"], expected);
    assert!(
        said.starts_with("The feedback on single answers") && said.lines().count() == 1,
        "{said}"
    );
}

#[test]
fn gifts_other_kinds_and_pictures_are_named_and_left_out() {
    let file = "Discuss. {}\n\nPair them. {=cat -> chat =dog -> chien}\n\nEven? {~%50%2 ~%50%4 ~%-100%5}\n\n\
                Read this first.\n\nIce is {1:SA:=cold}.\n\n[html]What is <img src\\=\"a.png\">this? {=A cat ~%50%A pet}";
    let (deck, said) = convert(file, &[]).unwrap();
    assert_eq!(outline(&deck), ["What is this? [*A cat|A pet]"]);
    let expected = [
        "Line 1: an essay",
        "Line 3: a matching question",
        "Line 5: this question needs several",
        "Line 7: this has no answer",
        "Line 9: an essay or a text with several gaps",
        "Line 11: an answer that earns only part",
        "Line 11: this question's picture",
    ];
    assert!(expected.iter().all(|remark| said.contains(remark)), "{said}");
    assert_refused(&[
        ("One? {T}\nTwo? {F}", "Line 1: this has several sets of answers"),
        ("One? {=a\n\n~b}", "Line 1: a brace is not closed"),
        ("One? {~a ~b}", "Line 1: the right answer is missing"),
        ("One? {#one}", r#"Line 1: "one" is not a number"#),
        ("One? {#=1:0 =2:1}", "Line 1: the right answers have different tolerances"),
    ]);
}
