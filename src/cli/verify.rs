use std::{io, ops::RangeInclusive, path::PathBuf, process::ExitCode};

use anyhow::Context;

use super::{complain, say};
use crate::{
    files,
    proto::record::{self, InvalidRecord},
    rules::{
        Commitment, EndReason, Game, GameResult,
        audit::{Audit, Evidence, audit},
        quoted,
    },
};

const UNREADABLE: u8 = 2;
const PARTLY_CHECKED: u8 = 3;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status:
  0  every throw and every move was checked
  1  something differs, or the file is not a whole record
  2  the file cannot be opened
  3  the record is consistent, but some throws, the turn order or the mix cannot be checked")]
pub struct Args {
    /// A record, as `export` prints it; - for standard input
    file: PathBuf,
    /// The game's dice_commitment, as it was noted before play
    #[arg(long, value_name = "HEX", value_parser = parse_commitment)]
    commitment: Option<Commitment>,
}

fn parse_commitment(text: &str) -> Result<Commitment, &'static str> {
    hex::FromHex::from_hex(text.trim()).map(Commitment).map_err(|_| "must be 64 digits of hex")
}

pub fn run(Args { file, commitment }: Args) -> anyhow::Result<ExitCode> {
    let record = match files::read_record(&file) {
        Err(error) if error.is::<io::Error>() => {
            complain(&error);
            return Ok(UNREADABLE.into());
        }
        record => record?,
    };
    let audit = record::read(&record)
        .and_then(|events| audit(&events, commitment).map_err(InvalidRecord::from))
        .with_context(|| file.display().to_string())?;

    let is_checked =
        all_evidence(&audit).all(Evidence::is_checked) && !audit.game.has_recorded_mix();
    match say(report(&record.game_id, &audit, commitment, is_checked).join("\n")) {
        // The verdict is in the exit status too, and a closed pipe must not turn it into success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if is_checked { ExitCode::SUCCESS } else { PARTLY_CHECKED.into() }),
    }
}

fn all_evidence(audit: &Audit) -> impl Iterator<Item = Evidence> {
    audit.rolls.iter().map(|(_, evidence)| *evidence).chain(audit.order)
}

fn report(id: &str, audit: &Audit, noted: Option<Commitment>, is_checked: bool) -> Vec<String> {
    let Audit { game, rolls, order } = audit;
    let mut lines = vec![
        format!("Game {}: {}.", quoted(id), outcome(game)),
        format!("Events 1 to {} follow the rules.", game.sequence()),
    ];
    if game.is_imported() {
        lines.push("It was imported: the service did not witness all of it.".to_owned());
    }
    if game.has_recorded_mix() {
        let remark = "A player was erased, so the mix could not be worked out again: the recorded one is used.";
        lines.push(remark.to_owned());
    }
    lines.extend(order.map(|evidence| format!("The turn order: {}.", why(evidence, "the places"))));
    lines.extend(
        rolls
            .iter()
            .map(|(run, evidence)| format!("{}: {}.", span(run), why(*evidence, "the faces"))),
    );

    let rests_on_commitment = all_evidence(audit).any(|evidence| evidence == Evidence::Committed);
    if let Some(commitment) = game.commitment().filter(|_| rests_on_commitment) {
        lines.push(match noted {
            Some(_) => format!("The commitment is the one noted: {commitment}"),
            None => format!("Compare the commitment with one noted before play: {commitment}"),
        });
    }
    let verdict = match (rolls.is_empty(), is_checked) {
        (true, _) => "There are no throws to check.",
        (false, true) => "Verified: every throw and every move was checked.",
        (false, false) if all_evidence(audit).all(Evidence::is_checked) => {
            "Consistent: every throw and every move was checked, but the mix was not."
        }
        (false, false) if rolls.iter().all(|(_, evidence)| evidence.is_checked()) => {
            "Consistent: every throw and every move was checked, but the turn order was not."
        }
        (false, false) => "Consistent, but some throws could not be checked.",
    };
    lines.push(verdict.to_owned());
    lines
}

fn outcome(game: &Game) -> String {
    let Some(GameResult { reason, winner, .. }) = game.result() else {
        return "not finished".to_owned();
    };
    let outcome = match (winner, reason) {
        (None, _) => "cancelled".to_owned(),
        (Some(winner), EndReason::OthersLeft) => format!("won by {winner} when the others left"),
        (Some(winner), EndReason::RollLimit) => format!("won by {winner} at the limit on rolls"),
        (Some(winner), EndReason::Stopped) => format!("won by {winner} when it was stopped"),
        (Some(winner), EndReason::TimeUp) => format!("won by {winner} when the time was up"),
        (Some(winner), _) => format!("won by {winner}"),
    };
    if game.is_tied() { outcome + ", on a tie" } else { outcome }
}

fn span(rolls: &RangeInclusive<u32>) -> String {
    match (rolls.start(), rolls.end()) {
        (first, last) if first == last => format!("Roll {first}"),
        (first, last) => format!("Rolls {first} to {last}"),
    }
}

/// `drawn` is what the dice gave, in the plural.
fn why(evidence: Evidence, drawn: &str) -> String {
    match evidence {
        Evidence::Committed => format!("{drawn} follow from the secret that was committed to"),
        Evidence::Seeded => {
            format!("{drawn} follow from the seed, so every player could foresee them")
        }
        Evidence::Scripted => format!("not checked, as {drawn} follow a script and not chance"),
        Evidence::SecretNotOut => {
            "not checked, as the secret comes out only when the game ends".into()
        }
        Evidence::SecretLeftBehind => {
            "not checked, as the secret stayed with the game that this was imported from".into()
        }
        Evidence::OtherCommitment => {
            format!("not checked, as {drawn} follow from another commitment than the one noted")
        }
        Evidence::Uncommitted => "not checked, as the service committed to no secret".into(),
    }
}
