//! A program that judges an output, where more than one is right.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};

use super::{solution, verdict};
use crate::catalogue::checker;
use crate::catalogue::settings::{Protocol, Settings};
use crate::language::source::Source;
use crate::language::{Language, Program};
use crate::process::{self, Ending, Limits, Run};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT_MB: u64 = 2048;

const PYTHON_CRASH: &str = "Traceback (most recent call last):";
const JAVA_CRASH: &str = "Exception in thread ";
const NODE_CRASH: &str = "Node.js v";
const GO_CRASH: &str = "goroutine ";

#[derive(Clone)]
pub struct Checker {
    program: Program,
    protocol: Protocol,
    /// Extra arguments, passed after the three that the protocol requires.
    arguments: Vec<String>,
    /// The other source files that the checker's build read.
    pub sources: Vec<PathBuf>,
}

/// Finds the checker's source, by the settings or in `dir`. `in_crate` is the source of a
/// `SLUG-check` binary, which counts as a checker in the folder.
pub fn choose(settings: &Settings, dir: &Path, in_crate: Option<&Path>) -> Result<Option<PathBuf>> {
    if settings.checker_overridden {
        return Ok(None);
    }
    if let Some(path) = &settings.checker_path {
        return Ok(Some(path.clone()));
    }
    let mut found = checker::all_in(dir)?;
    if let Some(path) = in_crate {
        found.push(path.to_path_buf());
    }
    if found.len() > 1 {
        let names: Vec<String> = found.iter().map(|path| shown(path)).collect();
        bail!("a problem has one checker, and not {}; keep one", names.join(" and "));
    }
    Ok(found.pop())
}

impl Checker {
    pub fn new(program: Program, settings: &Settings) -> Self {
        let protocol = settings.checker.unwrap_or(Protocol::Testlib);
        Checker { program, protocol, arguments: settings.checker_args.clone(), sources: Vec::new() }
    }

    /// Builds a checker from a source file or a folder of sources, or takes an executable.
    pub fn build(path: &Path, settings: &Settings, cache: &Cache) -> Result<Self> {
        let source =
            if path.is_dir() { Some(Source::of_folder(path)?) } else { solution::read(path)? };
        let Some(source) = source else {
            return Ok(Checker::new(Program::from_executable(path, cache)?, settings));
        };
        let built = source.build(cache)?;
        match built.program {
            Ok(program) => {
                Ok(Checker { sources: built.sources, ..Checker::new(program, settings) })
            }
            Err(error) => {
                let message = excerpt::compiler(&error.uncoloured());
                bail!("the checker {} does not compile\n{message}", shown(path))
            }
        }
    }

    /// Returns the start of the checker's message if the checker rejects the output. An error means
    /// that the checker itself failed, and says nothing about the output.
    pub fn rejection(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<Vec<String>>> {
        let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
        let (run, feedback) = process::with_worker(|worker| {
            let input = worker.write("input", input)?;
            let output = worker.write("output", output)?;
            let answer = worker.write("answer", answer)?;
            let feedback = worker.folder()?;
            // Joining an empty name leaves the trailing slash that the protocol requires.
            let (paths, stdin) = match self.protocol {
                Protocol::Testlib => ([input, output, answer], None),
                Protocol::Icpc => ([input, answer, feedback.path().join("")], Some(&*output)),
            };
            let mut arguments = Vec::from(paths.map(OsString::from));
            for argument in &self.arguments {
                arguments.push(argument.into());
            }
            let run = self.program.run(worker, &arguments, stdin, limits)?;
            Ok((run, files::read(&feedback.path().join("judgemessage.txt"))))
        })?;
        if self.crashed(&run, limits) {
            let stderr = excerpt::stderr_beneath(&run.stderr);
            bail!("the checker crashed ({}){stderr}", run.ending);
        }
        let message = feedback.map_or(run.stderr, Into::into);
        let codes = match (self.protocol, run.ending) {
            (Protocol::Testlib, Ending::Exited(0)) | (Protocol::Icpc, Ending::Exited(42)) => {
                return Ok(None);
            }
            (Protocol::Testlib, Ending::Exited(1 | 2)) | (Protocol::Icpc, Ending::Exited(43)) => {
                return Ok(Some(excerpt::stderr(&message)));
            }
            (Protocol::Testlib, _) => "a testlib checker exits with 0, 1 or 2",
            (Protocol::Icpc, _) => "an ICPC checker exits with 42 or 43",
        };
        let stderr = excerpt::stderr_beneath(&message);
        bail!("the checker failed ({}); {codes}{stderr}", run.ending)
    }

    /// Several runtimes exit with 1 or 2 on a crash, and to testlib those codes mean a wrong
    /// answer. The runtime's message tells the two apart.
    fn crashed(&self, run: &Run, limits: Limits) -> bool {
        if !matches!(run.ending, Ending::Exited(1 | 2)) {
            return false;
        }
        let last_words: &[&str] = match self.program.language() {
            Some(Language::Rust) => return false,
            Some(Language::C | Language::Cpp) => &[],
            Some(Language::Python) => &[PYTHON_CRASH],
            Some(Language::Java) => &[JAVA_CRASH],
            Some(Language::Javascript | Language::Typescript) => &[NODE_CRASH, "    at "],
            Some(Language::Go) => &[GO_CRASH],
            None => &[PYTHON_CRASH, JAVA_CRASH, NODE_CRASH, GO_CRASH],
        };
        let stderr = run.stderr.text();
        stderr.lines().any(|line| last_words.iter().any(|words| line.starts_with(words)))
            || verdict::crash_of(&self.program, run, limits).is_some()
    }
}
