//! A verdict and its evidence, which `report` cuts to fit.

use super::Verdict;
use super::compare::diff::Diff;
use super::function::FunctionEvidence;
use crate::language::Crash;
use crate::process::{Ending, Run, Usage};
use crate::support::text::excerpt::{CapturedStderr, StderrLines};

/// This is more than any report shows of one text.
const BYTES_KEPT: usize = 16 << 10;
/// How many lines of a candidate's debug output are shown.
pub const DEBUG_LINES_SHOWN: usize = 100;

/// The result of one program on one case. An outcome is small however large the case was.
#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub ending: Ending,
    /// The cause of a crash, if the runtime named one.
    pub crash: Option<Crash>,
    pub usage: Usage,
    /// The memory that the program's runtime gets on top of the limit.
    pub runtime_memory_mb: u64,
    /// The input's length. The start of its text is kept only on a failure.
    pub input: Evidence,
    pub output: Evidence,
    pub stderr: Stderr,
    /// What is wrong with the output, after a wrong answer.
    pub mistake: Option<Mistake>,
    /// The call that failed and the printed text, if the solver is a function attempt.
    pub function: Option<Box<FunctionEvidence>>,
    /// Why the file was taken for a whole program. Set only on a failure.
    pub form_note: Option<String>,
}

#[derive(Clone)]
pub enum Mistake {
    Differs(Diff),
    /// An excerpt of the checker's message, which may be empty.
    Rejected(Vec<String>),
}

/// Excerpts of standard error, ready to show. They are made while all of it is at hand.
#[derive(Clone)]
pub struct Stderr {
    pub brief: Vec<String>,
    /// A longer excerpt, with room for debug output.
    pub at_length: Vec<String>,
    /// How many bytes the program wrote.
    pub length: usize,
}

/// The start of a text that may be huge.
#[derive(Clone)]
pub struct Evidence {
    pub start: Vec<u8>,
    /// The length of the whole text, in bytes.
    pub length: usize,
}

impl Outcome {
    /// Makes an outcome with only the evidence that the run itself gives.
    pub(super) fn of_run(
        verdict: Verdict,
        crash: Option<Crash>,
        run: &Run,
        runtime_memory_mb: u64,
    ) -> Self {
        Outcome {
            verdict,
            ending: run.ending,
            crash,
            usage: run.usage,
            runtime_memory_mb,
            input: Evidence::of(b""),
            output: Evidence::of(&run.stdout),
            stderr: Stderr::of(&run.stderr),
            mistake: None,
            function: None,
            form_note: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Stderr {
    pub fn of(text: &CapturedStderr) -> Self {
        let message = StderrLines::new(text);
        Stderr {
            brief: message.brief(),
            at_length: message.ending_in(DEBUG_LINES_SHOWN),
            length: text.bytes_written(),
        }
    }
}

impl Evidence {
    pub fn of(text: &[u8]) -> Self {
        Evidence { start: text[..text.len().min(BYTES_KEPT)].to_vec(), length: text.len() }
    }
}
