//! One attempt at one problem, and its clocks.

use std::path::Path;

use jiff::civil::Date;

use super::record::{AttemptEvent, Complexity, Submission};
use crate::judge::Verdict;
use crate::language::Language;

/// A longer gap between two commands means that the user was away.
pub const AWAY_SECONDS: u64 = 2 * 60 * 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AttemptState {
    #[default]
    Running,
    Paused,
    Solved,
    Dropped,
    /// The attempt's mock ended first. A late submit still counts, though not as clean.
    OutOfTime,
}

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptOutcome {
    Clean,
    /// Solved after a hint, a lesson or a failed submit, too late for its mock, or with a time that
    /// grows worse than the reference's.
    Troubled,
    /// Not solved, or solved with the solution in view.
    Failed,
}

#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub number: u32,
    /// The file's path, relative to the practice folder. Empty if the record of it is lost.
    pub file: String,
    /// The attempt's earlier files, in another language or form, oldest first.
    pub earlier_files: Vec<String>,
    pub state: AttemptState,
    /// The moment up to which `seconds` is counted.
    pub counted_to: i64,
    pub seconds: u64,
    /// The time that the earlier parts of its task took.
    pub earlier_seconds: u64,
    /// The clock's reading at `practice code`.
    pub design_seconds: Option<u64>,
    /// The clock was left running, so the times are not to be trusted.
    pub interrupted: bool,
    pub hints: usize,
    /// The lesson on the problem's topic was read during the attempt.
    pub read_lesson: bool,
    pub failed_submits: usize,
    /// Each submit, with the clock's reading in seconds at that moment.
    pub submits: Vec<(u64, Submission)>,
    /// The submit that solved the attempt grows worse than the reference.
    pub grew_worse: bool,
    /// `None` until the user has been asked.
    pub complexity: Option<Complexity>,
    pub revealed: bool,
    pub notes: Vec<String>,
    /// The day that counts for the review schedule: when the attempt ended or, while it is open,
    /// when the solution was revealed.
    pub counted_on: Option<Date>,
    /// The user kept working after the attempt's mock had ended.
    pub overran: bool,
    /// Whether the clock was running or paused when the mock ended.
    pub state_before_cut_off: AttemptState,
}

impl Attempt {
    /// The language of the attempt's file, even if the file is gone.
    pub fn language(&self) -> Option<Language> {
        Language::of(Path::new(&self.file))
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, AttemptState::Running | AttemptState::Paused)
    }

    /// Whether the attempt was solved at the first submit, with no help.
    pub fn is_clean(&self) -> bool {
        self.outcome() == AttemptOutcome::Clean
    }

    pub fn outcome(&self) -> AttemptOutcome {
        let had_help = self.hints > 0 || self.read_lesson;
        if self.state != AttemptState::Solved || self.revealed {
            AttemptOutcome::Failed
        } else if had_help || self.failed_submits > 0 || self.overran || self.grew_worse {
            AttemptOutcome::Troubled
        } else {
            AttemptOutcome::Clean
        }
    }

    /// Whether the verdict of a submit would be recorded.
    pub fn accepts_submit(&self) -> bool {
        self.is_open() || self.state == AttemptState::OutOfTime
    }

    /// Whether the attempt's times belong in the statistics.
    pub fn is_timed(&self) -> bool {
        self.state == AttemptState::Solved && !self.interrupted && !self.revealed
    }

    /// The time on the clock that all the parts of a task share.
    pub fn task_seconds(&self) -> u64 {
        self.earlier_seconds.saturating_add(self.seconds)
    }

    pub fn implementation_seconds(&self) -> Option<u64> {
        Some(self.seconds - self.design_seconds?)
    }

    /// Ends the attempt, if it is open, because its mock has ended.
    pub fn cut_off(&mut self, moment: i64, day: Date) {
        if self.is_open() {
            self.advance(moment.max(self.counted_to));
            self.state_before_cut_off = self.state;
            self.state = AttemptState::OutOfTime;
            self.counted_on = Some(day);
        }
    }

    /// Returns the best accepted submit: the latest of those that grow least.
    pub fn accepted(&self) -> Option<&Submission> {
        let submits = self.submits.iter().map(|(_, submit)| submit);
        let accepted = submits.filter(|it| it.verdict() == Some(Verdict::Accepted));
        accepted.max_by_key(|submit| !submit.grows_worse())
    }

    pub fn apply(&mut self, event: AttemptEvent, moment: i64, day: Date) {
        // Work after the end of a mock counts, but only a resume opens the attempt again.
        let is_late =
            self.state == AttemptState::OutOfTime && !matches!(event, AttemptEvent::Note { .. });
        let stays_ended = is_late && !matches!(event, AttemptEvent::Resume { .. });
        if is_late {
            self.state = self.state_before_cut_off;
            self.overran |= moment >= self.counted_to;
        }
        let was_open = self.is_open();
        let is_reveal = matches!(event, AttemptEvent::Reveal);
        self.apply_to_clock_and_counts(event, moment);
        if was_open && (is_reveal || !self.is_open()) {
            self.counted_on = Some(day);
        }
        if stays_ended {
            self.cut_off(moment, self.counted_on.unwrap_or(day));
        }
    }

    fn apply_to_clock_and_counts(&mut self, event: AttemptEvent, moment: i64) {
        // A submit has the time at which it was made, but is recorded after the judging. Later
        // events may so come before it.
        let is_out_of_order =
            matches!(event, AttemptEvent::Submit { .. }) && moment < self.counted_to;
        if !is_out_of_order {
            self.advance(moment);
        }
        if let AttemptEvent::Note { text } = event {
            if let Some(text) = text {
                self.notes.push(text);
            }
            return;
        }
        if !self.is_open() {
            return self.apply_after_solve(event);
        }
        if !is_out_of_order {
            self.state = AttemptState::Running;
        }
        if let AttemptEvent::Start { earlier_seconds: Some(seconds), .. } = event {
            self.earlier_seconds = seconds;
        }
        match event {
            AttemptEvent::Start { file: Some(file), .. }
            | AttemptEvent::Resume { file: Some(file) } => {
                if !self.file.is_empty() && self.file != file {
                    self.earlier_files.push(self.file.clone());
                }
                self.file = file;
            }
            AttemptEvent::Code if self.design_seconds.is_none() => {
                self.design_seconds = Some(self.seconds)
            }
            AttemptEvent::Pause => self.state = AttemptState::Paused,
            AttemptEvent::Hint => self.hints += 1,
            AttemptEvent::Reveal => self.revealed = true,
            AttemptEvent::Drop => self.state = AttemptState::Dropped,
            AttemptEvent::Submit(submit) => {
                match submit.verdict() {
                    Some(Verdict::Accepted) => {
                        self.state = AttemptState::Solved;
                        self.counted_to = moment;
                        self.grew_worse = submit.grows_worse();
                    }
                    Some(Verdict::CompileError) => {}
                    _ => self.failed_submits += 1,
                }
                self.submits.push((self.seconds, submit));
            }
            _ => {}
        }
    }

    /// What follows a solve changes neither its clock nor its outcome.
    fn apply_after_solve(&mut self, event: AttemptEvent) {
        match event {
            _ if self.state != AttemptState::Solved => {}
            AttemptEvent::Submit(submit) => self.submits.push((self.seconds, submit)),
            AttemptEvent::Complexity(given) => _ = self.complexity.get_or_insert(given),
            _ => {}
        }
    }

    /// Moves the clock forward to `moment`, if it is running.
    pub fn advance(&mut self, moment: i64) {
        if !self.is_open() {
            return;
        }
        let gap = u64::try_from(moment.saturating_sub(self.counted_to)).unwrap_or(0);
        match self.state {
            AttemptState::Running if gap > AWAY_SECONDS => self.interrupted = true,
            AttemptState::Running => self.seconds += gap,
            _ => {}
        }
        self.counted_to = moment;
    }

    /// Returns a copy of the attempt with its clock moved forward to `moment`.
    pub fn at(&self, moment: i64) -> Attempt {
        let mut attempt = self.clone();
        attempt.advance(moment);
        attempt
    }
}
