//! One line of the history. docs/practice.md describes the format, which is a promise.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize, Serializer};

use crate::judge::Verdict;

pub const VERSION: u64 = 1;

#[derive(Debug, PartialEq)]
pub struct Record {
    /// Seconds since 1970.
    pub at: i64,
    /// The user's own date at that moment, which no later change of time zone alters.
    pub day: Date,
    pub entry: Entry,
}

#[derive(Debug, PartialEq)]
pub enum Entry {
    Attempt { problem: String, number: u32, event: Event },
    Mock { problems: Vec<String>, minutes: u32 },
    MockEnd,
}

/// What happens in an attempt. A line that was edited by hand may lack its file or its text.
#[derive(Debug, PartialEq)]
pub enum Event {
    Start { file: Option<String> },
    Resume { file: Option<String> },
    Code,
    Pause,
    Test,
    Hint,
    Reveal,
    Submit(Submit),
    Drop,
    Note { text: Option<String> },
}

/// How a submit was judged. An older record has only the verdict.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submit {
    /// The verdict as it is stored, such as `AC`.
    pub code: String,
    /// The most that any case used.
    pub cpu: Option<Duration>,
    pub memory_kib: Option<u64>,
    /// From the practice folder: a copy of the code, if it was accepted.
    pub copy: Option<String>,
}

impl Submit {
    /// None if this release does not know it. That is still a failed submit.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::from_code(&self.code)
    }
}

/// A record as it is stored.
#[derive(Default, Serialize, Deserialize)]
struct Line {
    version: u64,
    at: i64,
    day: String,
    event: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    problem: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cpu_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory_kib: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problems: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<u32>,
}

impl Record {
    pub fn now(entry: Entry) -> Self {
        Record { at: now(), day: today(), entry }
    }

    /// None if the line is of another version, or lacks a field that its event needs.
    pub fn from_json(text: &str) -> Option<Self> {
        let line: Line = serde_json::from_str(text).ok()?;
        if line.version != VERSION {
            return None;
        }
        Some(Record { at: line.at, day: line.day.parse().ok()?, entry: line.into_entry()? })
    }

    pub fn to_json(&self) -> String {
        let mut line =
            Line { version: VERSION, at: self.at, day: self.day.to_string(), ..Line::default() };
        let name = match &self.entry {
            Entry::Attempt { problem, number, event } => {
                line.problem = problem.clone();
                line.attempt = Some(*number);
                match event {
                    Event::Start { file } | Event::Resume { file } => line.file = file.clone(),
                    Event::Submit(submit) => {
                        line.verdict = Some(submit.code.clone());
                        line.cpu_ms = submit.cpu.map(|cpu| cpu.as_micros() as f64 / 1000.0);
                        line.memory_kib = submit.memory_kib;
                        line.copy = submit.copy.clone();
                    }
                    Event::Note { text } => line.text = text.clone(),
                    _ => {}
                }
                event.name()
            }
            Entry::Mock { problems, minutes } => {
                line.problems = Some(problems.clone());
                line.minutes = Some(*minutes);
                "mock"
            }
            Entry::MockEnd => "mock-end",
        };
        line.event = name.to_string();
        serde_json::to_string(&line).expect("a line holds only text and numbers")
    }
}

impl Event {
    fn name(&self) -> &'static str {
        match self {
            Event::Start { .. } => "start",
            Event::Resume { .. } => "resume",
            Event::Code => "code",
            Event::Pause => "pause",
            Event::Test => "test",
            Event::Hint => "hint",
            Event::Reveal => "reveal",
            Event::Submit { .. } => "submit",
            Event::Drop => "drop",
            Event::Note { .. } => "note",
        }
    }
}

impl Line {
    fn into_entry(self) -> Option<Entry> {
        let event = match self.event.as_str() {
            "mock" => {
                return Some(Entry::Mock { problems: self.problems?, minutes: self.minutes? });
            }
            "mock-end" => return Some(Entry::MockEnd),
            _ if self.problem.is_empty() => return None,
            "start" => Event::Start { file: self.file },
            "resume" => Event::Resume { file: self.file },
            "code" => Event::Code,
            "pause" => Event::Pause,
            "test" => Event::Test,
            "hint" => Event::Hint,
            "reveal" => Event::Reveal,
            "submit" => Event::Submit(Submit {
                code: self.verdict?,
                cpu: self.cpu_ms.map(|ms| Duration::from_micros((ms * 1000.0).round() as u64)),
                memory_kib: self.memory_kib,
                copy: self.copy,
            }),
            "drop" => Event::Drop,
            "note" => Event::Note { text: self.text },
            _ => return None,
        };
        Some(Entry::Attempt { problem: self.problem, number: self.attempt?, event })
    }
}

pub fn date_as_text<S: Serializer>(date: &Date, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(date)
}

pub fn now() -> i64 {
    Timestamp::now().as_second()
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}
