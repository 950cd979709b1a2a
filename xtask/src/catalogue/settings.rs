//! Reads and validates problem.toml.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use super::quiz::Quiz;
use crate::process::Limits;
use crate::support::files::{self, shown};
use crate::support::text::escape::toml_string;
use crate::support::text::names::nearest;

pub const FILE: &str = "problem.toml";
pub const MAX_TIME_LIMIT_MS: u64 = 3_600_000;
pub const MAX_MEMORY_LIMIT_MB: u64 = 65_536;

/// Each key, with an example value to show in an error.
const KEYS: [(&str, &str); 28] = [
    ("title", "\"Boy Jump\""),
    ("number", "\"2252\""),
    ("source", "\"https://example.com/problem/1\""),
    ("level", "4"),
    ("topics", "[\"graph\", \"bfs\"]"),
    ("like", "[\"Two Sum\"]"),
    ("time", "\"O(n log n)\""),
    ("space", "\"O(n)\""),
    ("quiz", "{ techniques = [...], times = [...], spaces = [...] }"),
    ("follows", "\"pocket-store\""),
    ("time_limit_ms", "2000"),
    ("memory_limit_mb", "256"),
    ("compare", "\"tokens\""),
    ("tolerance", "1e-6"),
    ("absolute_tolerance", "1e-6"),
    ("relative_tolerance", "1e-6"),
    ("ignore_case", "true"),
    ("checker_args", "[\"strict\"]"),
    ("any_order", "true"),
    ("several_answers", "true"),
    ("checker", "\"testlib\""),
    ("function", "\"two_sum\""),
    ("read_only", "[\"tins\"]"),
    ("too_slow", "[\"brute\"]"),
    ("core", "true"),
    ("catalogue", "true"),
    ("draft", "true"),
    ("extra", "{ week = 3 }"),
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub title: Option<String>,
    /// The problem's number on its judge.
    #[serde(deserialize_with = "number_or_text")]
    pub number: Option<String>,
    pub source: Option<String>,
    pub level: Option<u8>,
    pub topics: Vec<String>,
    /// The titles of well-known problems with the same technique.
    pub like: Vec<String>,
    /// The intended time complexity, such as `O(n log n)`.
    pub time: Option<String>,
    /// The intended space complexity.
    pub space: Option<String>,
    pub quiz: Option<Quiz>,
    /// The slug of the problem whose next part this is.
    pub follows: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub compare: Option<Mode>,
    pub tolerance: Option<f64>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub any_order: Option<AnyOrder>,
    /// More than one answer is right, so only a checker can reject one.
    pub several_answers: Option<bool>,
    pub checker: Option<Protocol>,
    pub checker_args: Vec<String>,
    /// The name that an interview site has for the function.
    pub function: Option<String>,
    /// The parameters that every call shares, and that a function must not change.
    pub read_only: Vec<String>,
    pub too_slow: Vec<String>,
    /// The problem is among those to cover before an interview.
    pub core: bool,
    pub draft: bool,
    /// The command line chose a comparison, which then replaces any checker.
    #[serde(skip)]
    pub checker_overridden: bool,
    /// A checker from elsewhere, which replaces the problem's own.
    #[serde(skip)]
    pub checker_path: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Lines,
    Tokens,
    Exact,
    Values,
}

/// Which lists of an answer may be in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(try_from = "BoolOrString")]
pub enum AnyOrder {
    #[default]
    #[value(skip)]
    No,
    Outer,
    Nested,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected `true`, `false` or `\"nested\"`")]
enum BoolOrString {
    Bool(bool),
    Word(String),
}

fn number_or_text<'a, D: serde::Deserializer<'a>>(value: D) -> Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a number or a text")]
    enum Written {
        Number(u64),
        Text(String),
    }
    Ok(Some(match Written::deserialize(value)? {
        Written::Number(number) => number.to_string(),
        Written::Text(text) => text,
    }))
}

impl TryFrom<BoolOrString> for AnyOrder {
    type Error = &'static str;

    fn try_from(written: BoolOrString) -> Result<Self, Self::Error> {
        match written {
            BoolOrString::Bool(false) => Ok(AnyOrder::No),
            BoolOrString::Bool(true) => Ok(AnyOrder::Outer),
            BoolOrString::Word(word) if word == "nested" => Ok(AnyOrder::Nested),
            BoolOrString::Word(_) => Err("expected `true`, `false` or `\"nested\"`"),
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Testlib,
    Icpc,
}

impl Settings {
    /// Loads the settings of a folder of cases. Returns the defaults if it has no problem.toml.
    pub fn load(dir: &Path) -> Result<Self> {
        let path = path_in(dir)?;
        Self::parse(&files::read_text_if_present(&path)?.unwrap_or_default(), &path)
    }

    /// Returns the defaults, with the title "Two Sum" for the slug `two-sum`.
    pub fn titled_after(slug: &str) -> Self {
        let mut title = String::new();
        for c in slug.replace('-', " ").chars() {
            let starts_word = title.is_empty() || title.ends_with(' ');
            title.push(if starts_word { c.to_ascii_uppercase() } else { c });
        }
        Settings { title: Some(title), ..Settings::default() }
    }

    fn parse(text: &str, path: &Path) -> Result<Self> {
        let line_of = |span: Range<usize>| files::line_at(text.as_bytes(), span.start);
        let explained = |error: toml::de::Error| {
            let line = error.span().map_or(1, line_of);
            let message = explain(&error, text.lines().nth(line - 1).unwrap_or(""));
            anyhow!("{}:{line}: {message}", shown(path))
        };
        let table = DeTable::parse(text).map_err(explained)?.into_inner();
        let known = KEYS.map(|(key, _)| key);
        for key in table.keys() {
            let (name, line) = (key.get_ref().as_ref(), line_of(key.span()));
            if !known.contains(&name) {
                bail!("{}:{line}: unknown key `{name}`{}", shown(path), nearest(name, known));
            }
        }
        let settings: Settings = toml::from_str(text).map_err(explained)?;
        if let Some((name, message)) = settings.invalid_key() {
            let key = table.keys().find(|key| key.get_ref() == name);
            let line = key.map_or(1, |key| line_of(key.span()));
            bail!("{}:{line}: `{name}` {message}", shown(path));
        }
        Ok(settings)
    }

    /// Returns a key whose value has the right type but is not allowed, with the reason.
    fn invalid_key(&self) -> Option<(&'static str, String)> {
        let ranges = [
            ("level", self.level.map(u64::from), 10),
            ("time_limit_ms", self.time_limit_ms, MAX_TIME_LIMIT_MS),
            ("memory_limit_mb", self.memory_limit_mb, MAX_MEMORY_LIMIT_MB),
        ];
        for (key, value, max) in ranges {
            if value.is_some_and(|value| !(1..=max).contains(&value)) {
                return Some((key, format!("must be from 1 to {max}")));
            }
        }
        if self.function.as_deref().is_some_and(|name| !is_identifier(name)) {
            let rule = "must be a name of ASCII letters, digits and `_`, such as `two_sum`";
            return Some(("function", rule.to_string()));
        }
        if self.allows_any_order() && self.compare != Some(Mode::Values) {
            return Some(("any_order", "needs `compare = \"values\"`".to_string()));
        }
        if self.ignore_case && self.compare == Some(Mode::Values) {
            return Some((
                "ignore_case",
                "cannot go with `compare = \"values\"`; remove one".into(),
            ));
        }
        let is_exact = self.compare == Some(Mode::Exact);
        let not_with_exact = "cannot go with `compare = \"exact\"`; remove one";
        for (key, tolerance) in self.tolerances() {
            let Some(tolerance) = tolerance else { continue };
            if !is_tolerance(tolerance) {
                return Some((key, "must be a finite number, 0 or more".to_string()));
            }
            if is_exact {
                return Some((key, not_with_exact.to_string()));
            }
        }
        if self.ignore_case && is_exact {
            return Some(("ignore_case", not_with_exact.to_string()));
        }
        Some(("quiz", self.quiz_fault()?))
    }

    /// Returns each tolerance key with its value.
    pub fn tolerances(&self) -> [(&'static str, Option<f64>); 3] {
        [
            ("tolerance", self.tolerance),
            ("absolute_tolerance", self.absolute_tolerance),
            ("relative_tolerance", self.relative_tolerance),
        ]
    }

    /// Returns the keys that are set and decide how an output is judged, with their values as TOML.
    pub fn keys_for_outputs(&self) -> Vec<(&'static str, String)> {
        let mut keys = Vec::new();
        if let Some(mode) = self.compare {
            keys.push(("compare", format!("\"{mode:?}\"").to_lowercase()));
        }
        if self.ignore_case {
            keys.push(("ignore_case", "true".to_string()));
        }
        for (key, tolerance) in self.tolerances() {
            if let Some(tolerance) = tolerance {
                keys.push((key, format!("{tolerance:e}")));
            }
        }
        match self.any_order {
            Some(AnyOrder::Outer) => keys.push(("any_order", "true".to_string())),
            Some(AnyOrder::Nested) => keys.push(("any_order", "\"nested\"".to_string())),
            Some(AnyOrder::No) | None => {}
        }
        if let Some(several) = self.several_answers {
            keys.push(("several_answers", several.to_string()));
        }
        if let Some(protocol) = self.checker {
            keys.push(("checker", format!("\"{protocol:?}\"").to_lowercase()));
        }
        if !self.checker_args.is_empty() {
            let words: Vec<String> = self.checker_args.iter().map(|it| toml_string(it)).collect();
            keys.push(("checker_args", format!("[{}]", words.join(", "))));
        }
        keys
    }

    pub fn allows_any_order(&self) -> bool {
        matches!(self.any_order, Some(AnyOrder::Outer | AnyOrder::Nested))
    }

    pub fn main_topic(&self) -> &str {
        self.topics.first().map_or("other", String::as_str)
    }

    pub fn limits(&self) -> Limits {
        let cpu = Duration::from_millis(self.time_limit_ms.unwrap_or(2000));
        Limits::judged(cpu, self.memory_limit_mb.unwrap_or(256))
    }
}

/// Returns the path of a folder's problem.toml, which may be missing.
pub fn path_in(dir: &Path) -> Result<PathBuf> {
    let path = dir.join(FILE);
    if path.is_file() {
        return Ok(path);
    }
    // Ignoring a slightly misnamed file would silently apply the default limits.
    let is_near = |name: &str| name == FILE || name == "problem.toml.txt";
    let mut others = files::entries(dir)?.into_iter();
    Ok(others.find(|other| is_near(&files::name(other).to_lowercase())).unwrap_or(path))
}

/// Explains the error in `line` in plain words, with an example of a correct line.
fn explain(error: &toml::de::Error, line: &str) -> String {
    let mut message = error.message().to_string();
    // serde ends its message with the name of the Rust type that it expected.
    if let Some((start, "u8" | "u64")) = error.message().rsplit_once("expected ") {
        message = format!("{start}expected a whole number");
    }
    if let Some(c) = line.chars().find(|c| "\u{a0}“”‘’".contains(*c)) {
        let code = c.escape_unicode();
        message = format!("the line has a no-break space or a curly quote ({code})");
    }
    let first_word = line.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let example = KEYS.iter().find(|(key, _)| Some(*key) == first_word);
    let (key, value) = example.unwrap_or(&KEYS[0]);
    format!("{}; a line reads like `{key} = {value}`", message.trim_end())
}

pub fn is_tolerance(value: f64) -> bool {
    value.is_finite() && value >= 0.0
}

/// Whether every language can have a function of this name.
pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
