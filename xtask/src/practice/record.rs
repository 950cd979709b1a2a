//! One line of the history. The format is released, and docs/practice.md describes it.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize, Serializer};

use crate::judge::Verdict;

pub const VERSION: u64 = 1;

#[derive(Debug, PartialEq)]
pub struct HistoryRecord {
    /// Seconds since 1970.
    pub at: i64,
    /// The user's local date at that moment. A later change of time zone does not alter it.
    pub day: Date,
    pub entry: RecordKind,
}

#[derive(Debug, PartialEq)]
pub enum RecordKind {
    Attempt {
        problem: String,
        number: u32,
        event: AttemptEvent,
    },
    Mock {
        problems: Vec<String>,
        minutes: u32,
    },
    MockEnd,
    Rename {
        old: String,
        new: String,
    },
    /// `helps` is the problem of the open attempt, if the lesson is on its topic.
    Lesson {
        topic: String,
        helps: Option<String>,
    },
}

/// What happens in an attempt. A line that was edited by hand may lack its file or its text.
#[derive(Debug, PartialEq)]
pub enum AttemptEvent {
    Start { file: Option<String> },
    Resume { file: Option<String> },
    Code,
    Pause,
    Test,
    Hint,
    Reveal,
    Submit(Submission),
    Drop,
    Note { text: Option<String> },
}

/// How a submit was judged. An older record has only the verdict.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Submission {
    /// The verdict as it is stored, such as `AC`.
    pub code: String,
    /// The most CPU time that any case used.
    pub cpu: Option<Duration>,
    pub memory_kib: Option<u64>,
    /// The path of a copy of the code if it was accepted, relative to the practice folder.
    pub copy: Option<String>,
}

impl Submission {
    /// Returns `None` for a verdict that this release does not know, which counts as a failed
    /// submit.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::from_code(&self.code)
    }
}

/// A record as it is stored.
#[derive(Default, Serialize, Deserialize)]
struct JsonLine {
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
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<String>,
}

impl HistoryRecord {
    pub fn now(entry: RecordKind) -> Self {
        HistoryRecord { at: now(), day: today(), entry }
    }

    /// Returns `None` if the line has another version, or lacks a field that its event needs.
    pub fn from_json(text: &str) -> Option<Self> {
        let line: JsonLine = serde_json::from_str(text).ok()?;
        if line.version != VERSION {
            return None;
        }
        Some(HistoryRecord { at: line.at, day: line.day.parse().ok()?, entry: line.into_entry()? })
    }

    pub fn to_json(&self) -> String {
        let mut line = JsonLine {
            version: VERSION,
            at: self.at,
            day: self.day.to_string(),
            ..JsonLine::default()
        };
        let name = match &self.entry {
            RecordKind::Attempt { problem, number, event } => {
                line.problem = problem.clone();
                line.attempt = Some(*number);
                match event {
                    AttemptEvent::Start { file } | AttemptEvent::Resume { file } => {
                        line.file = file.clone()
                    }
                    AttemptEvent::Submit(submit) => {
                        line.verdict = Some(submit.code.clone());
                        line.cpu_ms = submit.cpu.map(|cpu| cpu.as_micros() as f64 / 1000.0);
                        line.memory_kib = submit.memory_kib;
                        line.copy = submit.copy.clone();
                    }
                    AttemptEvent::Note { text } => line.text = text.clone(),
                    _ => {}
                }
                event.name()
            }
            RecordKind::Mock { problems, minutes } => {
                line.problems = Some(problems.clone());
                line.minutes = Some(*minutes);
                "mock"
            }
            RecordKind::MockEnd => "mock-end",
            RecordKind::Rename { old, new } => {
                (line.problem, line.to) = (old.clone(), Some(new.clone()));
                "rename"
            }
            RecordKind::Lesson { topic, helps } => {
                (line.topic, line.problem) =
                    (Some(topic.clone()), helps.clone().unwrap_or_default());
                "lesson"
            }
        };
        line.event = name.to_string();
        serde_json::to_string(&line).expect("a line holds only text and numbers")
    }
}

impl AttemptEvent {
    fn name(&self) -> &'static str {
        match self {
            AttemptEvent::Start { .. } => "start",
            AttemptEvent::Resume { .. } => "resume",
            AttemptEvent::Code => "code",
            AttemptEvent::Pause => "pause",
            AttemptEvent::Test => "test",
            AttemptEvent::Hint => "hint",
            AttemptEvent::Reveal => "reveal",
            AttemptEvent::Submit { .. } => "submit",
            AttemptEvent::Drop => "drop",
            AttemptEvent::Note { .. } => "note",
        }
    }
}

impl JsonLine {
    fn into_entry(self) -> Option<RecordKind> {
        let event = match self.event.as_str() {
            "mock" => {
                return Some(RecordKind::Mock { problems: self.problems?, minutes: self.minutes? });
            }
            "mock-end" => return Some(RecordKind::MockEnd),
            "lesson" => {
                let helps = Some(self.problem).filter(|slug| !slug.is_empty());
                return Some(RecordKind::Lesson { topic: self.topic?, helps });
            }
            _ if self.problem.is_empty() => return None,
            "rename" => return Some(RecordKind::Rename { old: self.problem, new: self.to? }),
            "start" => AttemptEvent::Start { file: self.file },
            "resume" => AttemptEvent::Resume { file: self.file },
            "code" => AttemptEvent::Code,
            "pause" => AttemptEvent::Pause,
            "test" => AttemptEvent::Test,
            "hint" => AttemptEvent::Hint,
            "reveal" => AttemptEvent::Reveal,
            "submit" => AttemptEvent::Submit(Submission {
                code: self.verdict?,
                cpu: self.cpu_ms.map(|ms| Duration::from_micros((ms * 1000.0).round() as u64)),
                memory_kib: self.memory_kib,
                copy: self.copy,
            }),
            "drop" => AttemptEvent::Drop,
            "note" => AttemptEvent::Note { text: self.text },
            _ => return None,
        };
        Some(RecordKind::Attempt { problem: self.problem, number: self.attempt?, event })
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
