//! One line of the history. docs/practice.md describes the format, which is a promise.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

pub const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u64,
    /// Seconds since 1970.
    pub at: i64,
    /// The user's own date at that moment, which no later change of time zone alters.
    #[serde(with = "day")]
    pub day: Date,
    pub event: Event,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub problem: String,
    /// Counted from 1 for each problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<u32>,
    /// With `start` and `resume`: the file, from the practice folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// With `submit`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
    /// With `note`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// With `mock`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problems: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Start,
    Resume,
    Code,
    Pause,
    Test,
    Hint,
    Reveal,
    Submit,
    Drop,
    Note,
    Mock,
    MockEnd,
}

impl Record {
    pub fn now(event: Event) -> Self {
        Record {
            version: VERSION,
            at: now(),
            day: today(),
            event,
            problem: String::new(),
            attempt: None,
            file: None,
            verdict: None,
            text: None,
            problems: None,
            minutes: None,
        }
    }

    pub fn of_attempt(event: Event, problem: &str, attempt: u32) -> Self {
        Record { problem: problem.to_string(), attempt: Some(attempt), ..Record::now(event) }
    }

    /// Whether it has the fields that its event needs.
    pub fn is_whole(&self) -> bool {
        match self.event {
            Event::Mock => self.problems.is_some() && self.minutes.is_some(),
            Event::MockEnd => true,
            Event::Submit if self.verdict.is_none() => false,
            _ => !self.problem.is_empty() && self.attempt.is_some(),
        }
    }
}

pub fn now() -> i64 {
    Timestamp::now().as_second()
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// `YYYY-MM-DD` and nothing else, which is several times quicker to read than any ISO date.
mod day {
    use jiff::civil::Date;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(day: &Date, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(day)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
        let number = |digits: &[u8]| {
            let mut number = 0;
            for digit in digits {
                number = 10 * number + (*digit as char).to_digit(10)? as i16;
            }
            Some(number)
        };
        let parse = |text: &[u8]| match text {
            [year @ .., b'-', m1, m2, b'-', d1, d2] if year.len() == 4 => {
                Date::new(number(year)?, number(&[*m1, *m2])? as i8, number(&[*d1, *d2])? as i8)
                    .ok()
            }
            _ => None,
        };
        parse(<&str>::deserialize(deserializer)?.as_bytes()).ok_or_else(|| Error::custom("no date"))
    }
}
