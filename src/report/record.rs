//! Output for programs: any struct as a line of JSON or of CSV.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

const PLAIN_DATA: &str = "our records are structs of plain data";

pub fn json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect(PLAIN_DATA) + "\n"
}

/// The header, without its line ending, and the row.
pub fn csv(record: &impl Serialize) -> (String, String) {
    let value = serde_json::to_value(record).expect(PLAIN_DATA);
    let fields = value.as_object().expect(PLAIN_DATA);
    // A key may be a user's text too, such as the name of a task.
    let mut header = line(fields.keys().map(|key| field(&key.as_str().into())));
    header.pop();
    (header, line(fields.values().map(field)))
}

fn line(fields: impl Iterator<Item = String>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields).expect(PLAIN_DATA);
    String::from_utf8_lossy(&writer.into_inner().expect(PLAIN_DATA)).into()
}

/// Text that a spreadsheet would run as a formula, or take for a number, gets a `'` before it.
fn field(value: &Value) -> String {
    let is_misread = |text: &str| {
        text.trim_start().starts_with(['=', '+', '-', '@'])
            || (!text.is_empty()
                && text
                    .chars()
                    .all(|symbol| symbol.is_ascii_digit() || "eE.,:/- ".contains(symbol)))
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_misread(text) => format!("'{text}"),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub fn strings(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
