use super::*;
use crate::rules::audit::{Evidence, audit};

/// What the audit says of each run of rolls, as its first roll, its last and the evidence.
fn runs(table: &Table, noted: Option<Secret>) -> Vec<(u32, u32, Evidence)> {
    let audit = audit(&table.events, noted.map(|secret| secret.commitment())).unwrap();
    audit.rolls.into_iter().map(|(run, evidence)| (*run.start(), *run.end(), evidence)).collect()
}

fn roll_twice(table: &mut Table) {
    table.roll();
    table.roll();
}

#[test]
fn throws_are_checked_once_the_secret_is_out() {
    let mut table = seated(|_| {});
    roll_twice(&mut table);
    assert_eq!(runs(&table, None), [(1, 2, Evidence::SecretNotOut)]);
    table.run(&Command::Cancel).unwrap();
    assert_eq!(runs(&table, Some(SECRET)), [(1, 2, Evidence::Committed)]);

    let other = Secret([8; 32]).commitment();
    assert_eq!(audit(&table.events, Some(other)).unwrap_err().sequence, 1);
}

#[test]
fn a_seed_is_evidence_and_a_script_is_not() {
    let mut seeded = seated(|game| game.dice.seed = "demo".to_owned());
    let mut scripted = seated(|game| game.dice.script = vec![4]);
    roll_twice(&mut seeded);
    roll_twice(&mut scripted);
    assert_eq!(runs(&seeded, None), [(1, 2, Evidence::Seeded)]);
    assert_eq!(runs(&scripted, None), [(1, 2, Evidence::Scripted)]);
}

#[test]
fn each_throw_of_an_imported_game_is_held_to_the_commitment_then_in_force() {
    let new_secret = Secret([8; 32]);
    let imported = |commitment| {
        let mut table = seated(|game| game.board.squares = 100);
        roll_twice(&mut table);
        table.import(new_secret, commitment);
        roll_twice(&mut table);
        table.run(&Command::Cancel).unwrap();
        table
    };
    let before = (1, 2, Evidence::SecretLeftBehind);

    let table = imported(Some(new_secret.commitment()));
    assert_eq!(runs(&table, None), [before, (3, 4, Evidence::Committed)]);
    assert_eq!(runs(&table, Some(SECRET)), [before, (3, 4, Evidence::OtherCommitment)]);
    assert_eq!(runs(&imported(None), None), [before, (3, 4, Evidence::Uncommitted)]);
}

#[test]
fn a_game_that_was_played_with_other_dice_follows_the_rules_and_fails_the_audit() {
    let mut honest = seated(|_| {});
    let mut rigged = seated(|game| game.dice.script = vec![honest.roll().faces[0] % 6 + 1]);
    rigged.roll();
    honest.run(&Command::Cancel).unwrap();
    let forged = rigged.events.pop().unwrap();
    honest.events[4] = forged;

    assert!(replay::replay(&honest.events).is_ok());
    assert_eq!(audit(&honest.events, None).unwrap_err().sequence, 5);
}

#[test]
fn a_finished_game_must_publish_the_secret_that_it_committed_to() {
    for secret in [None, Some(Secret([8; 32]))] {
        let mut table = seated(|_| {});
        table.play_out();
        let last = table.events.last_mut().unwrap();
        let Happening::Finished(result) = &mut last.happening else { panic!("{last:?}") };
        result.secret = secret;
        assert_eq!(audit(&table.events, None).unwrap_err().sequence, table.game.sequence());
    }
}
