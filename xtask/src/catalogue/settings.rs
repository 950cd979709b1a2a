//! problem.toml.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeTable;

use crate::process::Limits;
use crate::support::files;
use crate::support::text::names::nearest;

pub const FILE: &str = "problem.toml";
pub const MAX_TIME_LIMIT_MS: u64 = 3_600_000;
pub const MAX_MEMORY_LIMIT_MB: u64 = 65_536;

/// Each key, and a value to show in an error.
const KEYS: [(&str, &str); 11] = [
    ("title", "\"Boy Jump\""),
    ("source", "\"https://example.com/problem/1\""),
    ("level", "4"),
    ("topics", "[\"graph\", \"bfs\"]"),
    ("time_limit_ms", "2000"),
    ("memory_limit_mb", "256"),
    ("compare", "\"tokens\""),
    ("tolerance", "1e-6"),
    ("checker", "\"testlib\""),
    ("too_slow", "[\"brute\"]"),
    ("draft", "true"),
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub title: Option<String>,
    pub source: Option<String>,
    pub level: Option<u8>,
    pub topics: Vec<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub compare: Option<Mode>,
    pub tolerance: Option<f64>,
    pub checker: Option<Protocol>,
    pub too_slow: Vec<String>,
    pub draft: bool,
    /// The command line named a comparison, which then stands in for any checker.
    #[serde(skip)]
    pub checker_overridden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Lines,
    Tokens,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub fn of(level: u8) -> Self {
        match level {
            ..=3 => Level::Easy,
            4..=6 => Level::Medium,
            _ => Level::Hard,
        }
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How a checker is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Testlib,
    Icpc,
}

impl Settings {
    /// The settings in a folder of cases; the defaults if it has no problem.toml.
    pub fn load(dir: &Path) -> Result<Self> {
        let path = dir.join(FILE);
        // Under a near name the file would be passed over, and the limits silently be the defaults.
        let near = |other: &_| {
            ["problem.toml", "problem.toml.txt"].contains(&&*files::name(other).to_lowercase())
        };
        let path = match path.is_file() {
            true => path,
            false => files::entries(dir)?.into_iter().find(|other| near(other)).unwrap_or(path),
        };
        let text = files::read_text_if_present(&path)?.unwrap_or_default();
        Self::parse(&text).map_err(|(offset, complaint)| {
            anyhow!(
                "{}:{}: {complaint}",
                files::shown(&path),
                files::line_at(text.as_bytes(), offset)
            )
        })
    }

    /// The defaults, with the title "Two Sum" for `two-sum`.
    pub fn titled_after(slug: &str) -> Self {
        let capitalised = |word: &str| {
            let mut letters = word.chars();
            letters
                .next()
                .map(|first| first.to_ascii_uppercase())
                .into_iter()
                .chain(letters)
                .collect()
        };
        let words: Vec<String> = slug.split('-').map(capitalised).collect();
        Settings { title: Some(words.join(" ")), ..Settings::default() }
    }

    /// An error is a byte offset and what is wrong there.
    fn parse(text: &str) -> Result<Self, (usize, String)> {
        let located = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(files::line_at(text.as_bytes(), offset) - 1).unwrap_or("");
            let example = KEYS.iter().find(|(key, _)| line.trim_start().starts_with(key));
            let (key, value) = example.unwrap_or(&KEYS[0]);
            let complaint = match line.chars().find(|c| "\u{a0}“”‘’".contains(*c)) {
                Some(c) => format!(
                    "the line has a no-break space or a curly quote ({})",
                    c.escape_unicode()
                ),
                None => error
                    .message()
                    .trim_end()
                    .replace("u8", "a whole number")
                    .replace("u64", "a whole number"),
            };
            (offset, format!("{complaint}; a line reads like `{key} = {value}`"))
        };
        let table = DeTable::parse(text).map_err(located)?.into_inner();
        let known = KEYS.map(|(key, _)| key);
        if let Some(key) = table.keys().find(|key| !known.contains(&key.get_ref().as_ref())) {
            let name = key.get_ref();
            return Err((
                key.span().start,
                format!("unknown key `{name}`{}", nearest(name, known)),
            ));
        }
        let settings: Settings = toml::from_str(text).map_err(located)?;
        let Some((key, complaint)) = settings.fault() else { return Ok(settings) };
        let span = table.keys().find(|name| name.get_ref() == key).map(Spanned::span);
        Err((span.map_or(0, |span| span.start), format!("`{key}` {complaint}")))
    }

    /// A key whose value has the right type and yet makes no sense.
    fn fault(&self) -> Option<(&'static str, String)> {
        let ranges = [
            ("level", self.level.map(u64::from), 10),
            ("time_limit_ms", self.time_limit_ms, MAX_TIME_LIMIT_MS),
            ("memory_limit_mb", self.memory_limit_mb, MAX_MEMORY_LIMIT_MB),
        ];
        for (key, value, most) in ranges {
            if value.is_some_and(|value| !(1..=most).contains(&value)) {
                return Some((key, format!("must be from 1 to {most}")));
            }
        }
        let complaint = match self.tolerance? {
            tolerance if !is_tolerance(tolerance) => "must be a finite number, 0 or more",
            _ if self.compare == Some(Mode::Exact) => {
                "cannot go with `compare = \"exact\"`; remove one"
            }
            _ => return None,
        };
        Some(("tolerance", complaint.to_string()))
    }

    pub fn main_topic(&self) -> &str {
        self.topics.first().map_or("other", String::as_str)
    }

    pub fn limits(&self) -> Limits {
        let cpu = Duration::from_millis(self.time_limit_ms.unwrap_or(2000));
        Limits::judged(cpu, self.memory_limit_mb.unwrap_or(256))
    }
}

pub fn is_tolerance(value: f64) -> bool {
    value.is_finite() && value >= 0.0
}
