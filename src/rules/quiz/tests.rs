use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    language::Language,
    rules::{
        BoardDraft, Challenges, Command, Draft, NoteDraft, PlayerId, Rules,
        testing::{self, Table},
    },
};

fn typed(answer: &str, tolerance: f64) -> Question {
    Question { answers: vec![answer.into()], tolerance, ..Question::default() }
}

fn accepts(answer: &str, given: &str) -> bool {
    typed(answer, 0.0).accepts(given, Language::ENGLISH)
}

#[test]
fn typing_ignores_case_spacing_and_form_and_compares_numbers_as_numbers() {
    let right = [
        ("New York", " newyork\n"),
        ("Straße", "STRASSE"),
        ("café", "CAFE\u{301}"),
        ("it's", "It’s"),
        ("H₂O", "ｈ2ｏ"),
        ("m²", "m2"),
        ("10²", "10^2"),
        ("1½", "1 1/2"),
        ("56", "056.0"),
        ("56", "٥٦"),
        ("56", "۵۶"),
        ("56", "५६"),
        ("-3.5", "− 3,50"),
        ("-3.5", "–٣٫٥"),
        ("0.5", ",5"),
        ("0", "-0"),
        ("3.142", "3,142"),
        ("1000", "1,000"),
        ("1,000", "1 000"),
        ("1234567.5", "1.234.567,5"),
        ("100000", "1,00,000"),
        ("6.02e23", "602E21"),
    ];
    for (answer, given) in right {
        assert!(accepts(answer, given), "{given:?} for {answer:?}");
    }
    let wrong = [
        ("café", "cafe"),
        ("año", "ano"),
        ("कि", "की"),
        ("56", "5 6"),
        ("56", "-56"),
        ("56", "56 cats"),
        ("102", "10²"),
        ("11/2", "1½"),
        ("1,000", "1"),
        ("3142", "3.142"),
        ("0", "."),
        ("0", "-"),
        ("0", "1e-999"),
        ("1e999", "2e999"),
        ("12345678901234567890", "12345678901234567891"),
    ];
    for (answer, given) in wrong {
        assert!(!accepts(answer, given), "{given:?} for {answer:?}");
    }
}

#[test]
fn spanish_groups_thousands_with_a_point_but_takes_a_mexican_decimal_too() {
    let spanish = Language::matching("es-MX").unwrap();
    let accepts = |(answer, given)| typed(answer, 0.0).accepts(given, spanish);
    let right = [("5.000", "5000"), ("1.234", "1234"), ("3.142", "3,142"), ("2,500", "2.5")];
    assert_eq!(right.map(accepts), [true; 4]);
    assert_eq!([("5.000", "5"), ("3,142", "3142"), ("3142", "3,142")].map(accepts), [false; 3]);
}

#[test]
fn a_choice_must_match_exactly() {
    let choices = vec!["Polish".to_owned(), "polish".to_owned()];
    let question = Question { choices, ..typed("Polish", 0.0) };
    let verdicts =
        ["Polish", "polish", "Polish "].map(|it| question.accepts(it, Language::ENGLISH));
    assert_eq!(verdicts, [true, false, false]);
}

/// A race in which every throw meets a question, and nobody reaches the end.
fn race(notes: Vec<NoteDraft>, secret: u8) -> Table {
    let rules = Rules { free_play: true, challenges: Challenges::EverySquare, ..Rules::default() };
    let board = BoardDraft { squares: 2_000, notes, ..BoardDraft::default() };
    let settings = testing::check(Draft { board, rules, ..Draft::default() }).unwrap();
    Table::seated(settings, Secret([secret; 32]), |_| false)
}

fn numbered(count: usize, key: [u8; 32]) -> Quiz {
    let question = |number: usize| Question { text: number.to_string(), ..Question::default() };
    Quiz::new(
        Deck { questions: (0..count).map(question).collect(), ..Deck::default() },
        Secret(key),
    )
}

/// The questions that the seat meets, given these verdicts.
fn met(table: &mut Table, quiz: &Quiz, seat: usize, verdicts: &[bool]) -> Vec<usize> {
    let player = PlayerId::from(format!("p{seat}").as_str());
    let meet = |&passed| {
        table.run(&Command::Roll(player.clone())).unwrap();
        let roll_number = table.game.open_challenge(seat);
        let question = quiz.question_of(&table.game, seat, roll_number.unwrap()).unwrap();
        table.run(&Command::Resolve { player: player.clone(), passed, roll_number }).unwrap();
        question.text.parse::<usize>().unwrap()
    };
    verdicts.iter().map(meet).collect()
}

/// Stored marks follow from the dealing, so these figures must hold in every release.
#[test]
fn each_player_has_an_order_of_their_own_which_never_changes() {
    let (mut table, quiz) = (race(Vec::new(), 1), numbered(6, [7; 32]));
    let verdicts = [true, false, true, true, false, true, true, true, true];
    let orders = [0, 1].map(|seat| met(&mut table, &quiz, seat, &verdicts));
    assert_eq!(orders, [[1, 5, 0, 2, 3, 4, 3, 5, 4], [2, 1, 5, 0, 3, 4, 3, 1, 4]]);

    let choices = Vec::from(["a", "b", "c", "d"].map(String::from));
    let question = Question { choices, ..Question::default() };
    let firsts = BTreeSet::from_iter((1..40).map(|roll| quiz.choices(&question, roll).remove(0)));
    assert_eq!(firsts.len(), 4);
}

#[test]
fn a_square_with_a_question_or_a_challenge_of_its_own_takes_none_from_the_deck() {
    let note = |square, text: &str, challenge| NoteDraft { square, text: text.into(), challenge };
    let table = race(vec![note(1, "Sing", true), note(2, "A prize", false), note(3, "", true)], 1);
    let questions = [None, Square::new(4), Square::new(4)];
    let questions = questions.map(|square| Question { square, ..Question::default() }).into();
    let quiz = Quiz::new(Deck { questions, ..Deck::default() }, Secret([0; 32]));
    let pile = |square| quiz.pile_for(table.game.settings(), Square::new(square).unwrap());
    let piles = [1, 2, 3, 4].map(|square| pile(square).map(|(_, pile)| pile.to_vec()));
    assert_eq!(piles, [None, Some(vec![0]), Some(vec![0]), Some(vec![1, 2])]);
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn each_round_has_every_question_once_and_begins_with_those_that_were_failed(
        count in 1..12_usize,
        verdicts in vec(any::<bool>(), 0..60),
        key in any::<[u8; 32]>(),
    ) {
        let (mut table, quiz) = (race(Vec::new(), 1), numbered(count, key));
        let order = met(&mut table, &quiz, 0, &verdicts);
        let mut failed = BTreeSet::new();
        for (round, verdicts) in order.chunks(count).zip(verdicts.chunks(count)) {
            prop_assert_eq!(BTreeSet::from_iter(round).len(), round.len());
            prop_assert!(round.iter().take(failed.len()).all(|question| failed.contains(question)));
            failed = round.iter().zip(verdicts).filter(|(_, ok)| !**ok).map(|(it, _)| *it).collect();
        }
        let afterwards = quiz.dealt(&table.game, 0).into_iter().map(|(_, index)| index.unwrap());
        prop_assert_eq!(&Vec::from_iter(afterwards), &order);

        // Neither the dice nor a classmate has any bearing on it.
        let mut other = race(Vec::new(), 2);
        met(&mut other, &quiz, 1, &[false, true]);
        prop_assert_eq!(met(&mut other, &quiz, 0, &verdicts), order);
    }

    #[test]
    fn a_number_is_right_within_its_tolerance_however_it_is_typed(
        answer in -99_999..99_999_i32,
        error in -30..30_i32,
        tolerance in 0..20_i32,
        zero in prop::sample::select(&['0', '٠', '۰', '०', '０'][..]),
        sign in prop::sample::select(&[".", ",", "٫"][..]),
        minus in prop::sample::select(&["-", "−", "–"][..]),
    ) {
        let text = |hundredths: i32| format!("{:.2}", f64::from(hundredths) / 100.0);
        let digit = |it: char| it.to_digit(10).and_then(|it| char::from_u32(u32::from(zero) + it));
        let given = String::from_iter(text(answer + error).chars().map(|it| digit(it).unwrap_or(it)));
        let given = given.replace('.', sign).replace('-', minus);
        let question = typed(&text(answer), f64::from(tolerance) / 100.0);
        prop_assert_eq!(question.accepts(&given, Language::ENGLISH), error.abs() <= tolerance);
    }

    #[test]
    fn words_are_right_in_any_case_spacing_and_form_but_not_with_a_letter_more(
        answer in "[a-zéñüçøжλ]{1,6}( [a-zéñüçøжλ]{1,6})?",
        other in ".{0,12}",
    ) {
        use unicode_normalization::UnicodeNormalization;
        let given = format!("\u{a0}{} ", answer.to_uppercase().replace(' ', "\t ")).nfd().to_string();
        prop_assert!(accepts(&answer, &given) && accepts(&other, &other));
        prop_assert!(!accepts(&answer, &(given + "x")));
    }
}
