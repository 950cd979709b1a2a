//! The limits that a judge states, and those that are stored.

use crate::catalogue::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};

#[derive(Clone, Copy, Default)]
pub struct StatedLimits {
    pub time_ms: Option<f64>,
    pub memory_mb: Option<f64>,
}

/// A limit, and the range of values that are stored unchanged.
struct Limit {
    name: &'static str,
    unit: &'static str,
    /// With less than this, some runtimes cannot even start.
    least: u64,
    most: u64,
}

const TIME: Limit = Limit { name: "time", unit: "ms", least: 250, most: MAX_TIME_LIMIT_MS };
const MEMORY: Limit = Limit { name: "memory", unit: "MB", least: 64, most: MAX_MEMORY_LIMIT_MB };

impl Limit {
    /// Returns the value to store. A page with no limit sends none, or 0.
    fn stored(&self, sent: Option<f64>) -> Option<u64> {
        let sent = sent.filter(|&sent| sent > 0.0)?;
        Some((sent.round() as u64).clamp(self.least, self.most))
    }
}

impl StatedLimits {
    pub fn time_limit_ms(self) -> Option<u64> {
        TIME.stored(self.time_ms)
    }

    pub fn memory_limit_mb(self) -> Option<u64> {
        MEMORY.stored(self.memory_mb)
    }

    /// Returns a message for each limit that is stored higher than it was sent.
    pub fn raised(self) -> Vec<String> {
        let mut messages = Vec::new();
        for (limit, sent) in [(TIME, self.time_ms), (MEMORY, self.memory_mb)] {
            let Limit { name, unit, least, .. } = limit;
            if let Some(sent) = sent
                && sent > 0.0
                && sent < least as f64
            {
                messages.push(format!(
                    "its {name} limit of {sent} {unit} is too little for some languages to \
                     start, so problem.toml has {least} {unit}"
                ));
            }
        }
        messages
    }
}
