//! One line of the history. The format is released, and docs/practice-reference.md has it.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize, Serializer};

use crate::analysis::complexity_rule::Growth;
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
        no_run: bool,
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
    Recall {
        problem: String,
        is_right: bool,
    },
    Skip {
        problem: String,
        is_skipped: bool,
    },
    /// The user chose a level, or with `None` forgot it.
    Level(Option<u8>),
    /// The user chose the problems to follow, or with none went back to the core.
    List(Vec<String>),
}

/// What happens in an attempt. A line that was edited by hand may lack its file or its text.
#[derive(Debug, PartialEq)]
pub enum AttemptEvent {
    Start {
        file: Option<String>,
        /// For a later part of a task: the time that the parts before it took.
        earlier_seconds: Option<u64>,
    },
    Resume {
        file: Option<String>,
    },
    Code,
    Pause,
    Test,
    Hint,
    Reveal,
    Submit(Submission),
    Drop,
    Note {
        text: Option<String>,
    },
    Complexity(Complexity),
}

/// What the user says of their accepted solution. `None` is for a question that was passed over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Complexity {
    pub time: Option<String>,
    pub space: Option<String>,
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
    /// How the time of accepted code grows, if that could be measured.
    pub growth: Option<Growth>,
}

impl Submission {
    pub fn grows_worse(&self) -> bool {
        self.growth.is_some_and(|growth| growth.worse)
    }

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
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<Growth>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    space: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_run: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_seconds: Option<u64>,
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
                    AttemptEvent::Start { file, earlier_seconds } => {
                        (line.file, line.earlier_seconds) = (file.clone(), *earlier_seconds)
                    }
                    AttemptEvent::Resume { file } => line.file = file.clone(),
                    AttemptEvent::Submit(submit) => {
                        line.verdict = Some(submit.code.clone());
                        line.cpu_ms = submit.cpu.map(|cpu| cpu.as_micros() as f64 / 1000.0);
                        line.memory_kib = submit.memory_kib;
                        line.copy = submit.copy.clone();
                        line.growth = submit.growth;
                    }
                    AttemptEvent::Complexity(Complexity { time, space }) => {
                        (line.time, line.space) = (time.clone(), space.clone())
                    }
                    AttemptEvent::Note { text } => line.text = text.clone(),
                    _ => {}
                }
                event.name()
            }
            RecordKind::Mock { problems, minutes, no_run } => {
                line.no_run = no_run.then_some(true);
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
            RecordKind::Recall { problem, is_right } => {
                (line.problem, line.right) = (problem.clone(), Some(*is_right));
                "recall"
            }
            RecordKind::Skip { problem, is_skipped } => {
                line.problem = problem.clone();
                if *is_skipped { "skip" } else { "unskip" }
            }
            RecordKind::Level(level) => {
                line.level = *level;
                "level"
            }
            RecordKind::List(problems) => {
                line.problems = Some(problems.clone());
                "list"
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
            AttemptEvent::Complexity(_) => "complexity",
        }
    }
}

impl JsonLine {
    fn into_entry(self) -> Option<RecordKind> {
        let event = match self.event.as_str() {
            "mock" => {
                let (problems, minutes) = (self.problems?, self.minutes?);
                return Some(RecordKind::Mock {
                    problems,
                    minutes,
                    no_run: self.no_run == Some(true),
                });
            }
            "level" => return Some(RecordKind::Level(self.level)),
            "list" => return Some(RecordKind::List(self.problems?)),
            "mock-end" => return Some(RecordKind::MockEnd),
            "lesson" => {
                let helps = Some(self.problem).filter(|slug| !slug.is_empty());
                return Some(RecordKind::Lesson { topic: self.topic?, helps });
            }
            _ if self.problem.is_empty() => return None,
            "rename" => return Some(RecordKind::Rename { old: self.problem, new: self.to? }),
            "recall" => {
                return Some(RecordKind::Recall { problem: self.problem, is_right: self.right? });
            }
            "skip" | "unskip" => {
                let is_skipped = self.event == "skip";
                return Some(RecordKind::Skip { problem: self.problem, is_skipped });
            }
            "complexity" => {
                AttemptEvent::Complexity(Complexity { time: self.time, space: self.space })
            }
            "start" => {
                AttemptEvent::Start { file: self.file, earlier_seconds: self.earlier_seconds }
            }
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
                growth: self.growth,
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
