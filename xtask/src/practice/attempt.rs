//! One go at one problem, and its clocks.

use std::path::Path;

use jiff::civil::Date;

use super::record::{Event, Submit};
use crate::judge::Verdict;
use crate::language::Language;

/// With no command for this long, the candidate was away.
pub const AWAY_SECONDS: u64 = 2 * 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Running,
    Paused,
    Solved,
    Dropped,
    /// Its mock ended first. A late submit still counts, though not as clean.
    OutOfTime,
}

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Clean,
    /// Solved after a hint or a failed submit, or too late for its mock.
    Troubled,
    /// Not solved, or solved with the solution in view.
    Failed,
}

#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub number: u32,
    /// From the practice folder. Empty if the record of it is lost.
    pub file: String,
    /// Those that it went on in before, in another language or form, oldest first.
    pub earlier_files: Vec<String>,
    pub state: State,
    /// The moment up to which `seconds` is counted.
    pub counted_to: i64,
    pub seconds: u64,
    /// The clock's reading at `practice code`.
    pub design_seconds: Option<u64>,
    /// It was left running, so its times are not to be trusted.
    pub interrupted: bool,
    pub hints: usize,
    pub failed_submits: usize,
    /// Each with the clock's reading then.
    pub submits: Vec<(u64, Submit)>,
    pub revealed: bool,
    pub notes: Vec<String>,
    /// The day on which it ended or, while it is open, on which it was known to have failed.
    pub counted_on: Option<Date>,
    /// It went on after its mock had ended.
    pub overran: bool,
    /// What its clock was doing when its mock ended.
    pub state_before_cut_off: State,
}

impl Attempt {
    /// The language of the attempt's file, even if the file is gone.
    pub fn language(&self) -> Option<Language> {
        Language::of(Path::new(&self.file))
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Running | State::Paused)
    }

    /// Solved at the first submit, with no help.
    pub fn is_clean(&self) -> bool {
        self.outcome() == Outcome::Clean
    }

    pub fn outcome(&self) -> Outcome {
        if self.state != State::Solved || self.revealed {
            Outcome::Failed
        } else if self.hints > 0 || self.failed_submits > 0 || self.overran {
            Outcome::Troubled
        } else {
            Outcome::Clean
        }
    }

    /// Whether the verdict of a submit would be recorded.
    pub fn takes_submit(&self) -> bool {
        self.is_open() || self.state == State::OutOfTime
    }

    /// Whether its times say something about solving the problem.
    pub fn is_timed(&self) -> bool {
        self.state == State::Solved && !self.interrupted && !self.revealed
    }

    pub fn implementation_seconds(&self) -> Option<u64> {
        Some(self.seconds - self.design_seconds?)
    }

    /// Ends it, if it is open, because its mock has ended.
    pub fn cut_off(&mut self, moment: i64, day: Date) {
        if self.is_open() {
            self.advance(moment.max(self.counted_to));
            self.state_before_cut_off = self.state;
            self.state = State::OutOfTime;
            self.counted_on = Some(day);
        }
    }

    /// The submit that solved it.
    pub fn accepted(&self) -> Option<&Submit> {
        let (_, last) = self.submits.last()?;
        (self.state == State::Solved).then_some(last)
    }

    pub fn apply(&mut self, event: Event, moment: i64, day: Date) {
        // Work after the end of a mock counts, but only a resume opens the attempt again.
        let is_late = self.state == State::OutOfTime && !matches!(event, Event::Note { .. });
        let stays_ended = is_late && !matches!(event, Event::Resume { .. });
        if is_late {
            self.state = self.state_before_cut_off;
            self.overran |= moment >= self.counted_to;
        }
        let was_open = self.is_open();
        let is_reveal = matches!(event, Event::Reveal);
        self.apply_to_clock_and_counts(event, moment);
        if was_open && (is_reveal || !self.is_open()) {
            self.counted_on = Some(day);
        }
        if stays_ended {
            self.cut_off(moment, self.counted_on.unwrap_or(day));
        }
    }

    fn apply_to_clock_and_counts(&mut self, event: Event, moment: i64) {
        // A submit bears the time at which it was made, and is recorded once it has been judged.
        let is_overtaken = matches!(event, Event::Submit { .. }) && moment < self.counted_to;
        if !is_overtaken {
            self.advance(moment);
        }
        if let Event::Note { text } = event {
            if let Some(text) = text {
                self.notes.push(text);
            }
            return;
        }
        if !self.is_open() {
            return;
        }
        if !is_overtaken {
            self.state = State::Running;
        }
        match event {
            Event::Start { file: Some(file) } | Event::Resume { file: Some(file) } => {
                if !self.file.is_empty() && self.file != file {
                    self.earlier_files.push(self.file.clone());
                }
                self.file = file;
            }
            Event::Code if self.design_seconds.is_none() => {
                self.design_seconds = Some(self.seconds)
            }
            Event::Pause => self.state = State::Paused,
            Event::Hint => self.hints += 1,
            Event::Reveal => self.revealed = true,
            Event::Drop => self.state = State::Dropped,
            Event::Submit(submit) => {
                match submit.verdict() {
                    Some(Verdict::Accepted) => {
                        self.state = State::Solved;
                        self.counted_to = moment;
                    }
                    Some(Verdict::CompileError) => {}
                    _ => self.failed_submits += 1,
                }
                self.submits.push((self.seconds, submit));
            }
            _ => {}
        }
    }

    /// Lets the clock, if it runs, catch up with `moment`.
    pub fn advance(&mut self, moment: i64) {
        if !self.is_open() {
            return;
        }
        let gap = u64::try_from(moment.saturating_sub(self.counted_to)).unwrap_or(0);
        match self.state {
            State::Running if gap > AWAY_SECONDS => self.interrupted = true,
            State::Running => self.seconds += gap,
            _ => {}
        }
        self.counted_to = moment;
    }

    /// As it stands at `moment`.
    pub fn at(&self, moment: i64) -> Attempt {
        let mut attempt = self.clone();
        attempt.advance(moment);
        attempt
    }
}
