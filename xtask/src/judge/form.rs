//! Whether a file is a function or a whole program, found by building and running it.
//!
//! A file is a function if it defines the entry and does not read standard input. Two word tests
//! only save work: a file that never names the entry is tried as a program first, and a compiled
//! file with no `main(` is never tried as one.

use anyhow::Result;
use regex_lite::Regex;

use super::function::missing_entry;
use crate::calls::Signature;
use crate::catalogue::cases;
use crate::catalogue::problem::Problem;
use crate::language::source::{Built, Source};
use crate::language::{CompileError, Program};
use crate::process::{self, Limits, Run, Stdin};
use crate::support::cache::Cache;
use crate::support::files::shown;
use crate::support::parallel;
use crate::support::text::encoding;

/// How a solution meets its problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A driver calls the solution's function or class.
    Function,
    /// The solution reads its input and prints its answer.
    Program,
}

/// A source file, built in the form that it turned out to have.
pub enum Detected {
    Function(Built),
    /// `reason` finishes the sentence "It is judged as a whole program, since …".
    Program {
        built: Built,
        reason: String,
    },
}

/// Finds the form of one source file.
pub struct Detector<'a> {
    pub source: &'a Source,
    pub problem: &'a Problem,
    pub signature: &'a Signature,
    pub cache: &'a Cache,
}

/// What a file did when it was built and run as a whole program.
enum Trial {
    /// The file has no `main`, so it was not tried.
    Skipped,
    /// The file is a whole program, whatever else it defines.
    Settled { built: Built, reason: String },
    /// The file did not compile or it crashed, so it may have been about to read.
    Failed(Built),
    /// The file ran to its end and read nothing.
    DidNotRead,
}

impl Detector<'_> {
    /// Builds the file in its form. `build_function` builds it with a driver.
    pub fn detect(&self, build_function: impl FnOnce() -> Result<Built>) -> Result<Detected> {
        let trial = self.try_as_program()?;
        if let Trial::Settled { built, reason } = trial {
            return Ok(Detected::Program { built, reason });
        }
        let mut function = build_function()?;
        let Err(CompileError::NoEntry { message: mismatch, .. }) = &mut function.program else {
            return Ok(Detected::Function(function));
        };
        if let Trial::Failed(built) = trial {
            let reason = format!("it has no {} that fits.\n{mismatch}", self.entry());
            return Ok(Detected::Program { built, reason });
        }
        if !self.names_entry() {
            *mismatch = format!(
                "{} has no {}, and is no whole program that reads standard input.\n\
                 Make it one or the other.",
                shown(&self.source.path),
                self.entry()
            );
        }
        Ok(Detected::Function(function))
    }

    /// The form that the file is meant to have, without building a driver. A file that names the
    /// entry and cannot be built counts as a function.
    pub fn intended_form(&self) -> Form {
        if !self.names_entry() || matches!(self.try_as_program(), Ok(Trial::Settled { .. })) {
            Form::Program
        } else {
            Form::Function
        }
    }

    fn try_as_program(&self) -> Result<Trial> {
        let Source { language, text, .. } = self.source;
        let may_run = language.is_interpreted() || has_match(self.source, r"\bmain\s*\(");
        if !may_run || language.is_library_main(text, self.signature) {
            return Ok(Trial::Skipped);
        }
        let built = self.source.build(self.cache)?;
        if !self.names_entry() {
            // A script always builds, so only a run shows that it does nothing at all.
            if let Ok(program) = &built.program
                && language.is_interpreted()
                && Probe::run(program, self.problem)?.did_nothing()
            {
                return Ok(Trial::DidNotRead);
            }
            return Ok(Trial::Settled { built, reason: format!("it has no {}.", self.entry()) });
        }
        let Ok(program) = &built.program else { return Ok(Trial::Failed(built)) };
        let probe = Probe::run(program, self.problem)?;
        Ok(if probe.has_read() {
            Trial::Settled { built, reason: "it reads standard input.".to_string() }
        } else if probe.on_file.succeeded() {
            Trial::DidNotRead
        } else {
            Trial::Failed(built)
        })
    }

    /// Whether the entry's name is anywhere in the file.
    pub fn names_entry(&self) -> bool {
        words(self.source).iter().any(|word| self.signature.is_entry_name(word))
    }

    /// Such as "function `solve`".
    fn entry(&self) -> String {
        let kind = if self.signature.class.is_some() { "class" } else { "function" };
        format!("{kind} `{}`", self.source.entry_name(self.signature))
    }
}

/// Turns a script's program into a [`CompileError::NoEntry`] if no entry fits. A compiler has
/// checked that already, but an interpreter can only tell once it has loaded the file.
pub fn require_entry(mut function: Built, problem: &Problem) -> Result<Built> {
    if let Ok(program) = &function.program
        && program.language().is_some_and(|language| language.is_interpreted())
        && let Some(mismatch) = missing_entry(program, probe_limits(program, problem))?
    {
        function.program =
            Err(CompileError::NoEntry { message: mismatch, driver_errors: String::new() });
    }
    Ok(function)
}

/// Whether a file that was built as a whole program seems meant as a function.
pub fn seems_a_function(source: &Source, built: &Built, problem: &Problem) -> Result<bool> {
    if !words(source).iter().any(|word| word == "solve") {
        return Ok(false);
    }
    Ok(match &built.program {
        Ok(program) => !Probe::run(program, problem)?.has_read(),
        Err(_) => !source.language.is_interpreted() && !has_match(source, r"\bmain\s*\("),
    })
}

/// Two runs of a whole program on a sample, to see whether it reads standard input.
///
/// Neither run is enough alone. A program that opens `/dev/stdin` leaves our position in the file
/// alone, and one that first asks for the input's size finds a pipe empty.
struct Probe {
    on_file: Run,
    on_pipe: Run,
}

impl Probe {
    fn run(program: &Program, problem: &Problem) -> Result<Self> {
        let (input, limits) = (probe_input(problem)?, probe_limits(program, problem));
        let run = |is_piped: bool| {
            process::with_worker(|worker| {
                let path = worker.write("input", &input)?;
                let stdin = if is_piped { Stdin::Pipe(&path) } else { Stdin::File(&path) };
                program.run_with(&[], worker, &[], Some(stdin), limits)
            })
        };
        let (on_file, on_pipe) = parallel::both(|| run(false), || run(true));
        Ok(Probe { on_file: on_file?, on_pipe: on_pipe? })
    }

    fn has_read(&self) -> bool {
        let Probe { on_file, on_pipe } = self;
        // `mmap` moves no position, and fails on a pipe.
        let needs_a_file = on_file.succeeded() && on_pipe.has_crashed();
        on_file.has_read_stdin || on_pipe.has_read_stdin || needs_a_file
    }

    fn did_nothing(&self) -> bool {
        !self.has_read() && self.on_file.succeeded() && self.on_file.stdout.is_empty()
    }
}

/// The problem's first sample, or else its shortest input. The input is never empty.
fn probe_input(problem: &Problem) -> Result<Vec<u8>> {
    let cases = cases::find(&problem.dir).cases;
    let case = cases.iter().min_by_key(|case| (!case.is_sample(), case.input.len()));
    let mut input = match case {
        Some(case) => encoding::clean(&case.input.read()?).into_owned(),
        None => Vec::new(),
    };
    if input.is_empty() {
        input.push(b'\n');
    }
    Ok(input)
}

/// A program may work for most of its time limit before it reads, so a probe gets all of it.
fn probe_limits(program: &Program, problem: &Problem) -> Limits {
    let mut limits = problem.settings.limits();
    limits.cpu *= program.language().map_or(1, |language| language.time_factor());
    limits
}

fn words(source: &Source) -> Vec<String> {
    let text = String::from_utf8_lossy(&source.text);
    text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect()
}

fn has_match(source: &Source, pattern: &str) -> bool {
    Regex::new(pattern).expect("a valid pattern").is_match(&String::from_utf8_lossy(&source.text))
}
