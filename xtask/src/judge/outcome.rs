//! A verdict and its evidence, which `report` cuts to fit.

use super::Verdict;
use super::compare::diff::Diff;
use crate::process::{Ending, Usage};

/// More than any report shows of one text.
const BYTES_KEPT: usize = 16 << 10;

/// It is small however large the case was.
#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub ending: Ending,
    pub usage: Usage,
    /// Its start is kept only on a failure.
    pub input: Evidence,
    pub output: Evidence,
    /// All of it if it is short, else its start and its end.
    pub stderr: Vec<u8>,
    /// With a wrong answer: what is wrong with it.
    pub mistake: Option<Mistake>,
}

#[derive(Clone)]
pub enum Mistake {
    Differs(Diff),
    /// The checker's message, which may be empty.
    Rejected(Vec<u8>),
}

/// The start of a text that may be huge.
#[derive(Clone)]
pub struct Evidence {
    pub start: Vec<u8>,
    /// Of the whole text, in bytes.
    pub length: usize,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Evidence {
    pub fn of(text: &[u8]) -> Self {
        Evidence { start: text[..text.len().min(BYTES_KEPT)].to_vec(), length: text.len() }
    }
}
