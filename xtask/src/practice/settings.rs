//! Reading and editing the practice folder's settings.toml.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;
use toml::de::DeTable;
use toml::{Spanned, Value};

use super::plan::{self, MINUTES, StudyPlan};
use crate::catalogue::package::read_toml;
use crate::judge::Rules;
use crate::language::Language;
use crate::support::files::{self, shown};
use crate::support::lock;

pub const FILE: &str = "settings.toml";
const TIME_FACTORS: RangeInclusive<f64> = 0.1..=100.0;

pub struct PracticeSettings {
    path: PathBuf,
    keys: Keys,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    lang: Option<Spanned<String>>,
    until: Option<Spanned<Value>>,
    minutes: Option<Spanned<Value>>,
    questions: Option<bool>,
    #[serde(default)]
    time_factor: BTreeMap<String, Spanned<Value>>,
}

/// A problem's time limit, multiplied by the factor of the attempt's language.
#[derive(Clone, Copy)]
pub struct ScaledLimit {
    pub language: Language,
    pub factor: f64,
    /// The problem's own limit, before scaling.
    pub limit: Duration,
}

impl ScaledLimit {
    pub fn allowed(self) -> Duration {
        Duration::from_millis((self.limit.as_millis() as f64 * self.factor).ceil() as u64)
    }
}

/// Returns the problem's rules with the attempt's time limit.
pub fn scaled_rules(rules: &Rules, time: Option<ScaledLimit>) -> Rules {
    let mut rules = rules.clone();
    if let Some(time) = time {
        rules.limits.cpu = time.allowed();
    }
    rules
}

/// Lists every language as `--lang` names it: "rust, python and go".
fn language_names() -> String {
    let mut names: Vec<String> = Language::all().map(Language::name).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} and {last}", names.join(", "))
}

impl PracticeSettings {
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let keys = if path.is_file() { read_toml(&path)? } else { Keys::default() };
        Ok(PracticeSettings { path, keys })
    }

    /// Returns the `lang` setting, or Rust if there is none.
    pub fn language(&self) -> Result<Language> {
        Ok(self.stored_language()?.unwrap_or(Language::Rust))
    }

    pub fn stored_language(&self) -> Result<Option<Language>> {
        let Some(name) = &self.keys.lang else { return Ok(None) };
        match Language::named(name.get_ref()) {
            Some(language) => Ok(Some(language)),
            None => Err(self.error_at(name, &format!("`lang` is one of {}", language_names()))),
        }
    }

    pub fn asks_questions(&self) -> bool {
        StudyPlan { questions: self.keys.questions, ..StudyPlan::default() }.asks_questions()
    }

    pub fn plan(&self) -> Result<StudyPlan> {
        let mut plan = StudyPlan { questions: self.keys.questions, ..StudyPlan::default() };
        if let Some(value) = &self.keys.until {
            plan.until = match value.get_ref() {
                Value::String(text) => plan::parse_date(text),
                Value::Datetime(date) => plan::parse_date(&date.to_string()),
                _ => None,
            };
            if plan.until.is_none() {
                return Err(
                    self.error_at(value, "`until` is a date, written `until = \"YYYY-MM-DD\"`")
                );
            }
        }
        if let Some(value) = &self.keys.minutes {
            let number = value.get_ref().as_integer().and_then(|it| u32::try_from(it).ok());
            plan.minutes = number.filter(|minutes| MINUTES.contains(minutes));
            if plan.minutes.is_none() {
                let (least, most) = MINUTES.into_inner();
                let message = format!("`minutes` is a whole number from {least} to {most}");
                return Err(self.error_at(value, &message));
            }
        }
        Ok(plan)
    }

    /// Returns `None` if the language gets the problem's own `limit`.
    pub fn scaled_limit(&self, language: Language, limit: Duration) -> Result<Option<ScaledLimit>> {
        let mut factor = f64::from(language.time_factor());
        for (name, value) in &self.keys.time_factor {
            let Some(named) = Language::named(name) else {
                let message =
                    format!("`{name}` is no language; [time_factor] takes {}", language_names());
                return Err(self.error_at(value, &message));
            };
            let number = match *value.get_ref() {
                Value::Integer(number) => Some(number as f64),
                Value::Float(number) => Some(number),
                _ => None,
            };
            let Some(number) = number.filter(|number| TIME_FACTORS.contains(number)) else {
                let (least, most) = TIME_FACTORS.into_inner();
                let message =
                    format!("a time factor is a number from {least} to {most}, as in `{name} = 2`");
                return Err(self.error_at(value, &message));
            };
            if named == language {
                factor = number;
            }
        }
        Ok((factor != 1.0).then_some(ScaledLimit { language, factor, limit }))
    }

    fn error_at<T>(&self, value: &Spanned<T>, message: &str) -> Error {
        let text = files::read_text(&self.path).unwrap_or_default();
        let line = files::line_at(text.as_bytes(), value.span().start);
        anyhow!("{}:{line}: {message}", shown(&self.path))
    }
}

/// Sets each key to its value, which is TOML text, or removes it if the value is `None`. The rest
/// of the file stays as the user wrote it.
pub fn store(folder: &Path, values: &[(&str, Option<String>)]) -> Result<()> {
    let _lock = lock::folder(folder)?;
    // A file that cannot be read is reported with its line, and left alone.
    PracticeSettings::load(folder)?;
    // The file may be a symlink into the user's dotfiles.
    let path = folder.join(FILE);
    let path = dunce::canonicalize(&path).unwrap_or(path);
    let before = files::read_text_if_present(&path)?.unwrap_or_default();
    let mut text = before.clone();
    for (key, value) in values {
        text = edited(&text, key, value.as_deref())?;
    }
    if text == before {
        return Ok(());
    }
    if path.is_file() && files::read(&path)?.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    files::replace(&path, text.as_bytes())
}

fn edited(before: &str, key: &str, value: Option<&str>) -> Result<String> {
    let table = DeTable::parse(before)?.into_inner();
    let old = table.iter().find(|(name, _)| name.get_ref() == key);
    let mut text = before.to_string();
    match (old, value) {
        (Some((_, old)), Some(value)) => text.replace_range(old.span(), value),
        (Some((name, old)), None) => {
            // A comment after the value stays.
            let rest = before[old.span().end..].trim_start_matches([' ', '\t']);
            let rest = rest.strip_prefix('\n').unwrap_or(rest);
            text = before[..name.span().start].trim_end_matches([' ', '\t']).to_string() + rest;
        }
        (None, Some(value)) => {
            text.insert_str(offset_for_key(before), &format!("{key} = {value}\n"))
        }
        (None, None) => {}
    }
    Ok(text)
}

/// Returns the offset for a new top-level key: above the first table, and above that table's
/// comments.
fn offset_for_key(text: &str) -> usize {
    let (mut insert_at, mut offset) = (0, 0);
    for line in text.split_inclusive('\n') {
        offset += line.len();
        let line = line.trim();
        if line.starts_with('[') {
            return insert_at;
        }
        if !line.is_empty() && !line.starts_with('#') {
            insert_at = offset;
        }
    }
    text.len()
}
