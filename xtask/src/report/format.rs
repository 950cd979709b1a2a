//! Formats times and sizes.

use std::time::Duration;

use crate::practice::attempt::{AWAY_SECONDS, Attempt};
use crate::support::text::names::count;

pub fn as_ms(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn ms(time: Duration) -> String {
    let ms = as_ms(time);
    if ms < 10.0 { format!("{ms:.1} ms") } else { format!("{ms:.0} ms") }
}

/// Formats the time that a person took, such as `40 s` or `1 h 5 min`.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (0, 0) => format!("{seconds} s"),
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

pub fn memory(kib: Option<u64>) -> String {
    kib.map_or("-".to_string(), |kib| format!("{:.1} MiB", kib as f64 / 1024.0))
}

pub fn size(bytes: usize) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => memory(Some(bytes as u64 >> 10)),
    }
}

/// Formats the time that an attempt took, with its design and implementation parts.
pub fn attempt_time(attempt: &Attempt) -> String {
    let mut text = duration(attempt.seconds);
    if let (Some(design), Some(rest)) = (attempt.design_seconds, attempt.implementation_seconds()) {
        text += &format!(" (design {}, implementation {})", duration(design), duration(rest));
    }
    if attempt.interrupted {
        let gap = duration(AWAY_SECONDS);
        text += &format!(", less a gap of over {gap}; this time stays out of your statistics");
    }
    text
}

/// Like [`attempt_time`], followed by the hints, failed submits and reveal that it needed.
pub fn time_and_help(attempt: &Attempt) -> String {
    let mut help = Vec::new();
    if attempt.hints > 0 {
        help.push(count(attempt.hints, "hint"));
    }
    if attempt.read_lesson && !attempt.is_open() {
        help.push("its lesson".to_string());
    }
    if attempt.failed_submits > 0 {
        help.push(count(attempt.failed_submits, "failed submit"));
    }
    if attempt.grew_worse {
        help.push("a slower complexity".to_string());
    }
    if attempt.revealed {
        help.push("the solution shown".to_string());
    }
    let with = if help.is_empty() { "" } else { ", with " };
    format!("{}{with}{}", attempt_time(attempt), help.join(" and "))
}
