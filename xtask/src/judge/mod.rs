//! One program on one case. Every command that gives a verdict gets it here.

mod checker;
pub mod compare;
mod form;
pub mod function;
pub mod generator;
pub mod hidden_tests;
pub mod model;
pub mod oracle;
mod outcome;
pub mod programs;
pub mod solution;
pub mod stuck;
pub mod suite;
mod verdict;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::catalogue::cases::{Case, Data};
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Settings;
use crate::judge::compare::Comparison;
use crate::judge::compare::diff::Diff;
use crate::language::{Crash, Program, Width};
use crate::process::{self, Ending, Limits, Run};
use crate::support::cache::Cache;
use crate::support::files::shown;
use checker::Checker;
use function::{Exchange, Listing};

pub use form::Form;
pub use outcome::{DEBUG_LINES_SHOWN, Evidence, Mistake, Outcome};
pub use verdict::Verdict;

/// A program that times out after printing this much more than twice the answer was printing
/// without end.
const RUNAWAY_OUTPUT: usize = 64 << 10;

/// How a problem is judged.
#[derive(Clone)]
pub struct Rules {
    pub limits: Limits,
    pub comparison: Comparison,
    /// If there is a checker, it judges outputs in place of the comparison.
    checker: Option<Checker>,
    /// More than one answer is right, so the comparison cannot reject one.
    has_several_answers: bool,
}

/// A finished run, not yet compared with an answer.
pub struct Execution<'a> {
    /// What the program read.
    input: Cow<'a, Data>,
    pub run: Run,
    /// The verdict if the run has already failed, by a crash or a limit.
    pub failure: Option<Verdict>,
    /// The calls and their results, if the program is a function attempt.
    exchange: Option<Exchange>,
    crash: Option<Crash>,
    runtime_memory_mb: u64,
    form_note: Option<String>,
}

impl Rules {
    pub fn new(settings: &Settings) -> Self {
        let has_several_answers =
            settings.several_answers == Some(true) && !settings.checker_overridden;
        Rules {
            limits: settings.limits(),
            comparison: Comparison::of(settings),
            checker: None,
            has_several_answers,
        }
    }

    /// Returns the problem's rules, without building its checker.
    pub fn of(problem: &Problem) -> Self {
        Rules { comparison: Comparison::of_problem(problem), ..Rules::new(&problem.settings) }
    }

    /// Returns the rules for a folder of cases outside any problem, and builds its checker.
    pub fn of_folder(dir: &Path, settings: &Settings, cache: &Cache) -> Result<Self> {
        let mut rules = Rules::new(settings);
        match checker::choose(settings, dir, None)? {
            Some(path) => rules.checker = Some(Checker::build(&path, settings, cache)?),
            None => ensure!(
                settings.checker.is_none() || settings.checker_overridden,
                "the cases in {} need a checker; name their problem, or choose a --checker or a \
                 --compare",
                shown(dir)
            ),
        }
        Ok(rules)
    }

    /// Whether an answer may differ from the reference's and be right.
    pub fn allows_other_answers(&self) -> bool {
        self.checker.is_some() || self.has_several_answers
    }

    /// The other source files that the checker's build read.
    pub fn checker_sources(&self) -> &[PathBuf] {
        self.checker.as_ref().map_or(&[], |checker| &checker.sources)
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Outcome> {
        self.assess(&self.execute(program, &case.input)?, &case.answer)
    }

    pub fn execute<'a>(&self, program: &Program, input: &'a Data) -> Result<Execution<'a>> {
        let input = self.prepare(input)?;
        let (run, failure, exchange);
        if let Some(bridge) = &program.bridge {
            let made;
            (made, run, failure) = Exchange::run(program, bridge, &input, self.limits)?;
            exchange = Some(made);
        } else {
            run = process::with_worker(|worker| {
                let file = match &*input {
                    Data::File(path) => Cow::Borrowed(path),
                    Data::Bytes(bytes) => Cow::Owned(worker.write("input", bytes)?),
                };
                program.run(worker, &[], Some(&file), self.limits)
            })?;
            (failure, exchange) = (Verdict::of_run(program, &run, self.limits), None);
        }
        let crash = verdict::crash_of(program, &run, self.limits);
        let runtime_memory_mb = program.runtime_memory_mb();
        let form_note = program.form_note.clone();
        Ok(Execution { input, run, failure, crash, runtime_memory_mb, exchange, form_note })
    }

    pub fn assess(&self, execution: &Execution, answer: &Data) -> Result<Outcome> {
        let Execution { input, run, .. } = execution;
        let stored = answer.read()?;
        let answer = self.comparison.prepare(&stored);
        let mistake_in = |output: &[u8]| self.mistake(input, &answer, output);
        let is_runaway = run.stdout.len() > 2 * answer.len() + RUNAWAY_OUTPUT;
        let mistake = if execution.failure.is_none() { mistake_in(&run.stdout)? } else { None };
        ensure!(
            !(self.has_several_answers && matches!(mistake, Some(Mistake::Differs(_)))),
            "the answer differs from the stored one, but this problem has several right answers, so \
             it cannot be judged without a checker. Write one as checker.py, or in another language, \
             beside its problem.toml: it gets the paths INPUT OUTPUT ANSWER, and exits with 0 to \
             accept and 1 to reject. If only one answer is right, set `several_answers = false` there"
        );
        let verdict = match execution.failure {
            Some(Verdict::TimeLimit) if is_runaway => Verdict::OutputLimit,
            Some(verdict) => verdict,
            None if mistake.is_some() => Verdict::WrongAnswer,
            None => Verdict::Accepted,
        };

        let mut outcome =
            Outcome::of_run(verdict, execution.crash, run, execution.runtime_memory_mb);
        outcome.mistake = mistake;
        if !outcome.passed() {
            outcome.form_note = execution.form_note.clone();
        }
        outcome.input.length = input.len() as usize;
        if !outcome.passed() {
            outcome.input = Evidence::of(&input.read()?);
        }
        if let Some(exchange) = &execution.exchange {
            let is_right = |output: &[u8]| Ok(mistake_in(output)?.is_none());
            outcome.function = Some(Box::new(match verdict {
                Verdict::Accepted => exchange.evidence_of_a_pass(),
                _ => exchange.evidence_of_a_failure(verdict, self.comparison, &answer, is_right)?,
            }));
        }
        Ok(outcome)
    }

    /// Like [`Self::assess`], with no answer: only a crash or a limit fails, and the outcome holds
    /// none of the reference's results.
    pub fn observe(&self, execution: &Execution) -> Result<Outcome> {
        let rules = Rules { checker: None, has_several_answers: false, ..self.clone() };
        let mut outcome = rules.assess(execution, &Data::Bytes(execution.run.stdout.clone()))?;
        if let Some(call) = outcome.function.as_mut().and_then(|it| it.call.as_mut()) {
            (call.expected, call.difference, call.unmatched) = (None, None, None);
        }
        Ok(outcome)
    }

    /// What is wrong with `output`, if anything is.
    fn mistake(&self, input: &Data, answer: &[u8], output: &[u8]) -> Result<Option<Mistake>> {
        Ok(match &self.checker {
            Some(checker) => {
                checker.rejection(&input.read()?, output, answer)?.map(Mistake::Rejected)
            }
            None => Diff::between(self.comparison, answer, output).map(Mistake::Differs),
        })
    }

    /// Returns the checker's message if the checker rejects the case's own answer.
    pub fn rejection(&self, case: &Case) -> Result<Option<Vec<String>>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        let (input, answer) = (case.input.read()?, case.answer.read()?);
        let answer = self.comparison.prepare(&answer);
        checker.rejection(&self.comparison.prepare(&input), &answer, &answer)
    }

    /// Cleans an input's encoding and line ends. An input that is clean already stays a file.
    pub fn prepare<'a>(&self, input: &'a Data) -> Result<Cow<'a, Data>> {
        let stored = input.read()?;
        // A pipe has no length, and cannot be read again.
        Ok(match self.comparison.prepare(&stored) {
            Cow::Borrowed(same) if same.len() as u64 == input.len() => Cow::Borrowed(input),
            bytes => Cow::Owned(Data::Bytes(bytes.into_owned())),
        })
    }
}

impl Execution<'_> {
    /// The integer widths that a function's calls exceed, each with the largest number.
    pub fn widths(&self) -> &[(Width, u64)] {
        self.exchange.as_ref().map_or(&[], Exchange::widths)
    }

    /// The name of a parameter that a function's calls share, although it is not read-only.
    pub fn undeclared_sharing(&self) -> Result<Option<String>> {
        self.exchange.as_ref().map_or(Ok(None), Exchange::undeclared_sharing)
    }

    /// Lists a function's calls, each with what the function returned.
    pub fn listing(&self) -> Result<Option<Listing>> {
        self.exchange.as_ref().map(Exchange::listing).transpose()
    }

    /// Whether the problem's parser rejected the input. A parser exits with 1, and a panic does
    /// not.
    pub fn was_refused(&self) -> bool {
        self.run.ending == Ending::Exited(1)
    }
}
