//! One program on one case. Every command that gives a verdict gets it here.

mod bulk;
mod checker;
pub mod compare;
pub mod generator;
pub mod oracle;
pub mod programs;
pub mod solution;
pub mod suite;
mod verdict;

use std::borrow::Cow;

use anyhow::Result;

use crate::catalogue::cases::{Case, Data};
use crate::catalogue::settings::Settings;
use crate::judge::compare::Comparison;
use crate::judge::compare::diff::Diff;
use crate::language::Program;
use crate::process::{self, Ending, Limits, Request, Run, Usage};
use crate::support::text::excerpt;
use checker::Checker;

pub use verdict::Verdict;

const LINES_SHOWN: usize = 14;
/// A program that runs out of time this far beyond twice the answer's length was printing without end.
const RUNAWAY_OUTPUT: usize = 64 << 10;

/// How a problem is judged.
#[derive(Clone)]
pub struct Rules {
    pub limits: Limits,
    pub comparison: Comparison,
    /// It has the last word on an output, in place of the comparison.
    checker: Option<Checker>,
}

/// A verdict and its evidence. It is small however large the case was.
#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub ending: Ending,
    pub usage: Usage,
    pub input_bytes: usize,
    pub output_bytes: usize,
    /// The start of the input, on a failure.
    pub input: Vec<String>,
    pub stderr: Vec<String>,
    pub diff: Option<Diff>,
    /// With a checker's wrong answer: the start of the output, and the checker's message.
    pub output: Vec<String>,
    pub message: Vec<String>,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// A finished run that is yet to be held against an answer.
pub struct Execution<'a> {
    /// What the program read.
    input: Cow<'a, Data>,
    pub run: Run,
    /// The verdict already earned by a crash or a limit.
    pub fault: Option<Verdict>,
}

impl Rules {
    pub fn new(settings: &Settings) -> Self {
        Rules { limits: settings.limits(), comparison: Comparison::of(settings), checker: None }
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Outcome> {
        self.assess(&self.execute(program, &case.input)?, &case.answer)
    }

    pub fn execute<'a>(&self, program: &Program, input: &'a Data) -> Result<Execution<'a>> {
        let input = self.prepare(input)?;
        let argv = program.argv(self.limits.memory_mb);
        let run = process::with_worker(|worker| {
            let file = match &*input {
                Data::File(path) => Cow::Borrowed(path),
                Data::Bytes(bytes) => Cow::Owned(worker.write("input", bytes)?),
            };
            worker.run(&Request { argv: &argv, stdin: Some(&file), cwd: None, limits: self.limits })
        })?;
        Ok(Execution { input, fault: Verdict::of_run(&run, self.limits), run })
    }

    pub fn assess(&self, execution: &Execution, answer: &Data) -> Result<Outcome> {
        let output = &execution.run.stdout;
        if execution.fault.is_none()
            && self.checker.is_none()
            && bulk::holds(answer, output)
            && matches!(self.comparison.prepare(output), Cow::Borrowed(_))
        {
            return Ok(execution.outcome(Verdict::Accepted));
        }
        let stored = answer.read()?;
        let answer = self.comparison.prepare(&stored);
        let runaway = output.len() > 2 * answer.len() + RUNAWAY_OUTPUT;
        let wrong = || execution.outcome(Verdict::WrongAnswer);
        Ok(match (execution.fault, &self.checker) {
            (Some(Verdict::TimeLimit), _) if runaway => execution.outcome(Verdict::OutputLimit),
            (Some(verdict), _) => execution.outcome(verdict),
            (None, Some(checker)) => {
                match checker.consult(&execution.input.read()?, output, &answer)? {
                    opinion if opinion.accepted => execution.outcome(Verdict::Accepted),
                    opinion => {
                        let output = excerpt::head(output, LINES_SHOWN);
                        Outcome { output, message: opinion.message, ..wrong() }
                    }
                }
            }
            (None, None) => match Diff::between(self.comparison, &answer, output) {
                None => execution.outcome(Verdict::Accepted),
                diff => Outcome { diff, ..wrong() },
            },
        })
    }

    /// What the checker, if there is one, holds against the case's own answer.
    pub fn objection(&self, case: &Case) -> Result<Option<Vec<String>>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        let stored = [case.input.read()?, case.answer.read()?];
        let [input, answer] = stored.each_ref().map(|bytes| self.comparison.prepare(bytes));
        let opinion = checker.consult(&input, &answer, &answer)?;
        Ok((!opinion.accepted).then_some(opinion.message))
    }

    /// An input as a program gets it: still its file, if that is fit to hand over.
    pub fn prepare<'a>(&self, input: &'a Data) -> Result<Cow<'a, Data>> {
        if bulk::is_clean(input) {
            return Ok(Cow::Borrowed(input));
        }
        let stored = input.read()?;
        // A pipe has no length, and cannot be read again.
        Ok(match self.comparison.prepare(&stored) {
            Cow::Borrowed(same) if same.len() as u64 == input.len() => Cow::Borrowed(input),
            bytes => Cow::Owned(Data::Bytes(bytes.into_owned())),
        })
    }
}

impl Execution<'_> {
    pub fn outcome(&self, verdict: Verdict) -> Outcome {
        let input = (verdict != Verdict::Accepted).then(|| self.input.read().ok()).flatten();
        Outcome {
            verdict,
            ending: self.run.ending,
            usage: self.run.usage,
            input_bytes: self.input.len() as usize,
            output_bytes: self.run.stdout.len(),
            input: excerpt::head(&input.unwrap_or_default(), LINES_SHOWN),
            stderr: excerpt::stderr(&self.run.stderr),
            diff: None,
            output: Vec::new(),
            message: Vec::new(),
        }
    }
}
