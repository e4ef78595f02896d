//! A saved game, read with no trust in whoever saved it.

use serde_json::Value;

use super::{Event, GameRecord, event::Kind, events, json, settings};
use crate::rules::{
    self, Faults, Happening, Sequence, quoted,
    replay::{Difference, Mismatch},
};

const LATEST_FORMAT: i32 = rules::FORMAT as i32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InvalidRecord {
    /// The first event at fault, or 0 if the fault is in the record as a whole.
    pub sequence: Sequence,
    pub message: String,
}

impl InvalidRecord {
    pub fn whole(message: String) -> Self {
        Self { sequence: 0, message }
    }

    fn at(sequence: Sequence, message: impl std::fmt::Display) -> Self {
        Self { sequence, message: format!("event {sequence}: {message}") }
    }
}

/// The events of a record that is whole and well formed. Whether they follow the rules is for
/// [`rules::replay`] to say.
pub fn read(record: &GameRecord) -> Result<Vec<rules::Event>, InvalidRecord> {
    check_format(record.format_version)?;
    let events = (1..).zip(&record.events).map(|(sequence, event)| {
        let event = Faults::gather(|faults| read_event(event, sequence, faults));
        let event = event.map_err(|faults| InvalidRecord::at(sequence, faults))?;
        event.ok_or_else(|| InvalidRecord::at(sequence, "cannot be read"))
    });
    let events = events.collect::<Result<Vec<_>, _>>()?;

    let (promised, present) = (record.event_count, events.len());
    if usize::try_from(promised) != Ok(present) {
        let gap = (1..).zip(&events).position(|(sequence, event)| event.sequence != sequence);
        let first = gap.unwrap_or(present.min(promised.max(0) as usize)) as Sequence + 1;
        let message = format!(
            "event_count is {promised}, but the record has {present} events; \
             it was cut short or changed, so export it again"
        );
        return Err(InvalidRecord::at(first, message));
    }
    Ok(events)
}

pub fn check_format(version: i32) -> Result<(), InvalidRecord> {
    match version {
        1..=LATEST_FORMAT => Ok(()),
        ..1 => Err(InvalidRecord::whole(format!(
            "this is not a saved game: its format_version is {version}, where ExportGame writes \
             1 to {LATEST_FORMAT}"
        ))),
        _ => Err(InvalidRecord::whole(format!(
            "the record has the newer format_version {version}, and this release reads \
             1 to {LATEST_FORMAT}; upgrade snakeladder"
        ))),
    }
}

fn read_event(event: &Event, place: Sequence, faults: &mut Faults) -> Option<rules::Event> {
    if let Some(Kind::GameCreated(created)) = &event.kind {
        // Checking settings can take a while, so a record gets to ask for it once.
        if place > 1 {
            faults.add("game_created", "can only be the first event");
            return None;
        }
        let settings = created.settings.clone().unwrap_or_default();
        faults.under("game_created.settings", |faults| settings::check(&settings, 0, faults));
    }
    events::read(event, faults)
}

impl From<Mismatch> for InvalidRecord {
    fn from(Mismatch { sequence, difference }: Mismatch) -> Self {
        match difference {
            Difference::Explained(explanation) => Self::at(sequence, explanation),
            Difference::Other { expected, found } => {
                Self::at(sequence, contrast(&expected, &found))
            }
        }
    }
}

/// Names the first field that differs.
fn contrast(expected: &Happening, found: &Happening) -> String {
    let [expected, found] = [expected, found].map(events::write_happening);
    let [expected_kind, found_kind] = [&expected, &found].map(events::kind_name);
    let trees = [expected, found].map(|kind| json::tree(&Event::default().with_kind(kind)));
    match &trees {
        [Ok(expected), Ok(found)] if expected_kind == found_kind => {
            first_difference(found_kind, &expected[found_kind], &found[found_kind])
        }
        _ => format!("is {found_kind}, but the rules give {expected_kind}"),
    }
}

fn first_difference(path: &str, expected: &Value, found: &Value) -> String {
    let deeper = match (expected, found) {
        (Value::Object(expected), Value::Object(_)) => {
            expected.iter().find(|(field, value)| found[field] != **value).map(|(field, value)| {
                first_difference(&format!("{path}.{field}"), value, &found[field])
            })
        }
        (Value::Array(expected), Value::Array(found)) => {
            let index = expected.iter().zip(found).position(|(expected, found)| expected != found);
            index.map(|at| first_difference(&format!("{path}[{at}]"), &expected[at], &found[at]))
        }
        _ => None,
    };
    deeper.unwrap_or_else(|| {
        format!("{path} is {}, but the rules give {}", brief(found), brief(expected))
    })
}

fn brief(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(_) => "a message".to_owned(),
        Value::Null => "nothing".to_owned(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
