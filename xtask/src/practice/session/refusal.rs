//! The errors that a user can get past with another command.

use std::fmt;

use crate::catalogue::problem::Problem;
use crate::language::Language;
use crate::practice::attempt::AttemptState;
use crate::practice::history::History;

/// The `Display` text says what is wrong. The caller finds a refusal with `downcast_ref`, and adds
/// the command or key that fixes it.
#[derive(Debug)]
pub enum Refusal {
    NoAttempt,
    Ended {
        slug: String,
        state: AttemptState,
        still_open: Option<String>,
    },
    ProblemGone {
        slug: String,
    },
    FileGone {
        slug: String,
        file: String,
        /// The attempt's language, if the attempt has ended: a new one would get the default.
        language_to_pass: Option<Language>,
    },
    /// The user asked to call a function, but the attempt is a whole program.
    NoFunction,
    NoProblemFits,
    NoHints {
        slug: String,
    },
    NotSolved {
        slug: String,
    },
    NothingToRecall,
    /// The mock is one in which nothing runs before the submit.
    NoRun,
    HelpInMock,
    PauseInMock,
    TooFewForMock,
    NoTaskForMock,
    /// The problem is a later part of a task. `reached` is the part that the user is at.
    Locked {
        slug: String,
        reached: String,
    },
}

impl Refusal {
    pub fn locked(problem: &Problem, history: &History) -> Self {
        let reached = problem.parts.iter().find(|slug| !history.is_solved(slug));
        let slug = problem.slug.clone();
        Refusal::Locked { reached: reached.unwrap_or(&slug).clone(), slug }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoAttempt => write!(f, "there is no attempt yet"),
            Self::Ended { slug, state: AttemptState::Solved, .. } => write!(f, "{slug} is solved"),
            Self::Ended { slug, state: AttemptState::OutOfTime, .. } => {
                write!(f, "the attempt at {slug} ended with its mock")
            }
            Self::Ended { slug, .. } => write!(f, "{slug} is dropped"),
            Self::ProblemGone { slug } => write!(f, "your attempt is at {slug}, which is gone"),
            Self::FileGone { file, .. } => write!(f, "the attempt's file {file} is gone"),
            Self::NoFunction => {
                write!(f, "your attempt is a whole program, with no function to call")
            }
            Self::NoProblemFits => write!(f, "no problem fits"),
            Self::NoHints { slug } => write!(f, "{slug} has no hints"),
            Self::NotSolved { slug } => write!(f, "your attempt at {slug} is not solved"),
            Self::NothingToRecall => write!(f, "no short review is planned for today"),
            Self::NoRun => write!(f, "nothing runs in this mock before the submit"),
            Self::HelpInMock => write!(f, "there is no help in a mock"),
            Self::PauseInMock => write!(f, "a mock cannot be paused"),
            Self::NoTaskForMock => {
                write!(f, "a mock needs a task in parts that you have not begun")
            }
            Self::Locked { slug, .. } => {
                write!(f, "{slug} is hidden until the part before it is accepted")
            }
            Self::TooFewForMock => {
                write!(f, "a mock needs two unseen problems from different topics")
            }
        }
    }
}

impl std::error::Error for Refusal {}
