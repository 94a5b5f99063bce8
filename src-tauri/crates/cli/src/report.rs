//! Prints a result as JSON, or the same fields for a person to read.

use std::io::{self, Write};

use anyhow::Result;
use dipan_rules::Size;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct OutputFormat {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl OutputFormat {
    pub(crate) fn print(&self, report: &Value) -> Result<()> {
        let text = if self.json { format!("{report}\n") } else { format_fields(report, "") };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

/// A square board's size is one number, and any other's is its columns and rows.
pub(crate) fn board_size(size: Size) -> Value {
    if size.is_square() { json!(size.rows()) } else { json!([size.columns(), size.rows()]) }
}

/// Rounds to four decimals, which drops the noise that widening an `f32` leaves.
pub(crate) fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 1e4).round() / 1e4 + 0.0
}

fn format_fields(object: &Value, indent: &str) -> String {
    // Grids and sentences get a line each; vertices and numbers share one.
    let is_list_of_lines = |name: &str| {
        [
            "final", "owner", "weight", "gap", "warnings", "matches", "moves", "mistakes", "story",
            "rooms", "problems", "board", "corners",
        ]
        .contains(&name)
    };
    let field = |(name, value): (&String, &Value)| match value {
        Value::Object(_) => {
            format!("{indent}{name}:\n{}", format_fields(value, &format!("{indent}  ")))
        }
        Value::Array(items) if is_list_of_lines(name) => {
            let rows: String =
                items.iter().map(|row| format!("{indent}  {}\n", format_inline(row))).collect();
            format!("{indent}{name}:\n{rows}")
        }
        _ => format!("{indent}{name}: {}\n", format_inline(value)),
    };
    object.as_object().into_iter().flatten().map(field).collect()
}

fn format_inline(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(format_inline).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}
