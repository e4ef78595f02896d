//! Reads single fields: text, durations and times. Each reader notes what is wrong and carries on.

use std::{fmt::Display, ops::RangeInclusive, time::Duration};

use prost_types::Timestamp;

pub use super::enums::WireEnum;
use crate::rules::{Faults, Labels, Time, limits, quoted};

pub trait Fields {
    /// Any text, up to the limit for text.
    fn text(&mut self, field: impl Display, value: &str);

    /// Text that people will see.
    fn name(&mut self, field: impl Display, value: &str);

    /// An id, or nothing.
    fn optional_id(&mut self, field: impl Display, value: &str);

    fn id(&mut self, field: impl Display, value: &str);

    fn labels(&mut self, labels: &Labels);

    fn natural(&mut self, field: &str, value: i32) -> u32;

    fn duration(
        &mut self,
        field: &str,
        value: Option<prost_types::Duration>,
        range: RangeInclusive<Duration>,
    ) -> Option<Duration>;

    fn time(&mut self, field: &str, value: Option<Timestamp>) -> Time;

    /// 32 bytes in hex, or nothing.
    fn digest(&mut self, field: &str, value: &str) -> Option<[u8; 32]>;
}

impl Fields for Faults {
    fn text(&mut self, field: impl Display, value: &str) {
        check_length(self, field, value, limits::TEXT_BYTES);
    }

    fn name(&mut self, field: impl Display, value: &str) {
        check_printable(self, field, value, limits::TEXT_BYTES);
    }

    fn optional_id(&mut self, field: impl Display, value: &str) {
        check_printable(self, field, value, limits::ID_BYTES);
    }

    fn id(&mut self, field: impl Display, value: &str) {
        match value {
            "" => self.add(field, "is required"),
            _ => self.optional_id(field, value),
        }
    }

    fn labels(&mut self, labels: &Labels) {
        if labels.len() > limits::LABELS {
            let (given, most) = (labels.len(), limits::LABELS);
            return self.add("labels", format!("has {given} labels; the limit is {most}"));
        }
        for (key, value) in labels {
            let field = format!("labels[{}]", quoted(key));
            match key.as_str() {
                "" => self.add(&field, "needs a key"),
                _ => self.optional_id(&field, key),
            }
            self.text(&field, value);
        }
    }

    fn natural(&mut self, field: &str, value: i32) -> u32 {
        u32::try_from(value).unwrap_or_else(|_| {
            self.add(field, format!("must be 0 or more, not {value}"));
            0
        })
    }

    fn duration(
        &mut self,
        field: &str,
        value: Option<prost_types::Duration>,
        range: RangeInclusive<Duration>,
    ) -> Option<Duration> {
        let value = value?;
        let duration = match (u64::try_from(value.seconds), u32::try_from(value.nanos)) {
            (Ok(seconds), Ok(nanos @ ..NANOS_IN_SECOND)) => Some(Duration::new(seconds, nanos)),
            _ => None,
        };
        let duration = duration.filter(|duration| range.contains(duration));
        if duration.is_none() {
            let (least, most) = (range.start().as_millis(), range.end().as_secs());
            let most = match most / 86_400 {
                0 => format!("{most} s"),
                days => format!("{days} days"),
            };
            self.add(field, format!("must be from {least} ms to {most}, or left out"));
        }
        duration
    }

    fn time(&mut self, field: &str, value: Option<Timestamp>) -> Time {
        const YEAR_10_000: i64 = 253_402_300_800;
        match value.map(|time| (time.seconds, u32::try_from(time.nanos))) {
            Some((seconds @ 0..YEAR_10_000, Ok(nanos @ ..NANOS_IN_SECOND))) => {
                Time(seconds * 1_000_000 + i64::from(nanos / 1000))
            }
            _ => {
                self.add(field, "must be a time from the year 1970 to 9999");
                Time::default()
            }
        }
    }

    fn digest(&mut self, field: &str, value: &str) -> Option<[u8; 32]> {
        let mut digest = [0; 32];
        let is_hex = hex::decode_to_slice(value, &mut digest).is_ok();
        if !value.is_empty() && (!is_hex || value.contains(char::is_uppercase)) {
            self.add(field, "must be 64 digits of lower-case hex");
        }
        is_hex.then_some(digest)
    }
}

const NANOS_IN_SECOND: u32 = 1_000_000_000;

fn check_length(faults: &mut Faults, field: impl Display, value: &str, most: usize) {
    if value.len() > most {
        faults.add(field, format!("is {} bytes long; the limit is {most}", value.len()));
    }
}

fn check_printable(faults: &mut Faults, field: impl Display, value: &str, most: usize) {
    if value.len() <= most
        && let Some(control) = value.chars().find(|character| character.is_control())
    {
        return faults.add(field, format!("holds the control character {control:?}; remove it"));
    }
    check_length(faults, field, value, most);
}

pub fn timestamp(time: Time) -> Timestamp {
    let nanos = time.0.rem_euclid(1_000_000) as i32 * 1000;
    Timestamp { seconds: time.second(), nanos }
}

pub fn duration(duration: Duration) -> prost_types::Duration {
    prost_types::Duration {
        seconds: duration.as_secs() as i64,
        nanos: duration.subsec_nanos() as i32,
    }
}
