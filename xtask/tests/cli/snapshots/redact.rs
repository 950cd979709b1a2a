//! Placeholders for what differs from one run, machine or compiler to the next.

use std::path::Path;
use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::Date;
use regex_lite::{Captures, Regex};
use serde_json::Value;

/// A pattern, and what stands in its place. Limits are whole numbers, and stay.
const RULES: &[(&str, &str)] = &[
    // Measurements, and the hash of a compiled generator.
    (r"\d+\.\d MiB", "[N] MiB"),
    (r"\b\d+(\.\d)? s\b", "[N] s"),
    (r"\d+ min left", "[N] min left"),
    (r"Medians of \d+", "Medians of [N]"),
    (r"time ∝ length\^\S+|too fast to tell", "[GROWTH]"),
    (r"×  [█·]{20}", "×  [BAR]"),
    (r"generated/[0-9a-f]{16}/", "generated/[HASH]/"),
    // The debugger, which differs by system.
    (r"(?m)^  (gdb|lldb) .*", "  [the debugger's command]"),
    // The history.
    (r#""at":\d+"#, r#""at":[TIME]"#),
    (r#""(cpu_ms|memory_kib)":[\d.]+"#, r#""$1":[N]"#),
    // What Rust says, beyond a message and its place.
    (r"thread '(\w+)' \(\d+\)", "thread '$1'"),
    (r"(?m)(^ *\d* \|.*\n)+", "[the compiler's drawing]\n"),
    (r"error: aborting due to .*", "[the compiler's count]"),
];

const MEASURED_KEYS: &[&str] = &["_ms", "_kib", "_seconds"];

pub fn text(printed: &str, root: &Path, today: Date) -> String {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| RULES.iter().map(|(pattern, _)| Regex::new(pattern).unwrap()).collect());

    let mut text = figures_in_columns(printed);
    text = text.replace(root.to_str().unwrap(), "[ROOT]");
    text = text.replace(root.parent().unwrap().to_str().unwrap(), "[TMP]");
    for days in -60..=60 {
        let date = today + days.days();
        text = text.replace(&date.to_string(), &format!("[TODAY{days:+}]"));
    }
    for (pattern, (_, placeholder)) in PATTERNS.iter().zip(RULES) {
        text = pattern.replace_all(&text, *placeholder).into_owned();
    }
    text
}

/// Each placeholder is padded to its figure's width, so that a column that moves still shows.
fn figures_in_columns(printed: &str) -> String {
    static FIGURE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?: +(±)| {2,})[\d.]+( ms| MiB|×)").unwrap());
    let placeholder = |found: &Captures| {
        let width = found[0].chars().count();
        let sign = found.get(1).map_or("", |sign| sign.as_str());
        format!("{:>width$}", format!("{sign}[N]{}", &found[2]))
    };
    FIGURE.replace_all(printed, placeholder).into_owned()
}

/// A JSON document with its keys in order, and the type of each measurement in its place.
pub fn document(mut document: Value) -> String {
    document.sort_all_objects();
    hide_measurements(&mut document);
    format!("{document:#}\n")
}

fn hide_measurements(value: &mut Value) {
    match value {
        Value::Array(items) => {
            for item in items {
                hide_measurements(item);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                let is_measured =
                    MEASURED_KEYS.iter().any(|end| key.ends_with(end)) && !key.contains("limit");
                if is_measured && field.is_f64() {
                    *field = "[FLOAT]".into();
                } else if is_measured && field.is_u64() {
                    *field = "[INTEGER]".into();
                } else {
                    hide_measurements(field);
                }
            }
        }
        // The compiler's drawing is found by its lines, which JSON would join.
        Value::String(text) if text.contains("compile error\n") => {
            let (headline, _) = text.split_once('\n').unwrap();
            *text = format!("{headline}\n[the compiler's words]");
        }
        _ => {}
    }
}
