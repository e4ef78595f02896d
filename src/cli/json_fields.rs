//! Keeps a span's fields as a JSON object, for the log lines within the span.
//!
//! `tracing-subscriber`'s own formatter parses the object and writes it again whenever it gains a
//! field. Every call's span gains two, though few calls ever log a line.

use std::fmt::{self, Debug};

use tracing::{
    field::{Field, Visit},
    span::Record,
};
use tracing_subscriber::{
    field::RecordFields,
    fmt::{FormatFields, FormattedFields, format::Writer},
};

/// It has room for a method's name and two ids.
const USUAL_BYTES: usize = 192;

pub struct JsonFields;

impl<'w> FormatFields<'w> for JsonFields {
    fn format_fields<R: RecordFields>(&self, mut writer: Writer<'w>, fields: R) -> fmt::Result {
        let mut object = String::with_capacity(USUAL_BYTES);
        object.push_str("{}");
        fields.record(&mut Object(&mut object));
        writer.write_str(&object)
    }

    fn add_fields(&self, object: &'w mut FormattedFields<Self>, added: &Record<'_>) -> fmt::Result {
        object.fields.reserve(USUAL_BYTES.saturating_sub(object.fields.len()));
        added.record(&mut Object(&mut object.fields));
        Ok(())
    }
}

/// Adds each field that it visits, as text.
struct Object<'a>(&'a mut String);

impl Visit for Object<'_> {
    fn record_str(&mut self, field: &Field, value: &str) {
        let value = serde_json::to_string(value).expect("text is valid JSON once it is escaped");
        self.0.pop();
        let comma = if self.0 == "{" { "" } else { "," };
        self.0.extend([comma, "\"", field.name(), "\":", &value, "}"]);
    }

    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
