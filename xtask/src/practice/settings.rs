//! The practice folder's settings.toml.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::plan::{self, MINUTES, Plan};
use crate::catalogue::package::read_toml;
use crate::judge::Rules;
use crate::language::Language;
use crate::support::files::{self, shown};

pub const FILE: &str = "settings.toml";
const TIME_FACTORS: RangeInclusive<f64> = 0.1..=100.0;

pub struct Settings {
    path: PathBuf,
    keys: Keys,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    lang: Option<Spanned<String>>,
    until: Option<Spanned<Value>>,
    minutes: Option<Spanned<Value>>,
    #[serde(default)]
    time_factor: BTreeMap<String, Spanned<Value>>,
}

/// The time that an attempt gets, where that is not the problem's own limit.
#[derive(Clone, Copy)]
pub struct FairTime {
    pub language: Language,
    pub factor: f64,
    /// The problem's own.
    pub limit: Duration,
}

impl FairTime {
    pub fn allowed(self) -> Duration {
        Duration::from_millis((self.limit.as_millis() as f64 * self.factor).ceil() as u64)
    }
}

/// The problem's rules as they hold for an attempt.
pub fn fair_rules(rules: &Rules, time: Option<FairTime>) -> Rules {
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

impl Settings {
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let keys = if path.is_file() { read_toml(&path)? } else { Keys::default() };
        Ok(Settings { path, keys })
    }

    /// Its `lang`, or Rust.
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

    pub fn plan(&self) -> Result<Plan> {
        let mut plan = Plan::default();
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
                let complaint = format!("`minutes` is a whole number from {least} to {most}");
                return Err(self.error_at(value, &complaint));
            }
        }
        Ok(plan)
    }

    /// None if the language gets the problem's own `limit`.
    pub fn fair_time(&self, language: Language, limit: Duration) -> Result<Option<FairTime>> {
        let mut factor = f64::from(language.time_factor());
        for (name, value) in &self.keys.time_factor {
            let Some(named) = Language::named(name) else {
                let complaint =
                    format!("`{name}` is no language; [time_factor] takes {}", language_names());
                return Err(self.error_at(value, &complaint));
            };
            let number = match *value.get_ref() {
                Value::Integer(number) => Some(number as f64),
                Value::Float(number) => Some(number),
                _ => None,
            };
            let Some(number) = number.filter(|number| TIME_FACTORS.contains(number)) else {
                let (least, most) = TIME_FACTORS.into_inner();
                let complaint =
                    format!("a time factor is a number from {least} to {most}, as in `{name} = 2`");
                return Err(self.error_at(value, &complaint));
            };
            if named == language {
                factor = number;
            }
        }
        Ok((factor != 1.0).then_some(FairTime { language, factor, limit }))
    }

    fn error_at<T>(&self, value: &Spanned<T>, complaint: &str) -> Error {
        let text = files::read_text(&self.path).unwrap_or_default();
        let line = files::line_at(text.as_bytes(), value.span().start);
        anyhow!("{}:{line}: {complaint}", shown(&self.path))
    }
}
