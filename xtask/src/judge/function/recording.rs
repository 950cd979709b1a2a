//! The calls that one input makes, as the bridge logs them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use tempfile::TempDir;

use super::{CALLS_LISTED, Listing, split};
use crate::calls::notation::{Notation, read_answer, read_calls};
use crate::calls::wire;
use crate::catalogue::cases::Data;
use crate::language::{Bridge, Program, Width};
use crate::process::{self, Ending, Limits, Run};
use crate::support::files;
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT_MB: u64 = 2048;

pub struct Recording {
    /// The file of arguments to give to a driver.
    pub arguments: PathBuf,
    /// The reference's results. `None` if the reference panicked, as a draft's does.
    pub results: Option<Vec<u8>>,
    /// The library's output for the reference's results.
    pub output: Vec<u8>,
    /// Each integer width that a number in the calls exceeds, with the largest such number.
    pub widths: Vec<(Width, u64)>,
    input: PathBuf,
    _dir: TempDir,
}

#[derive(Deserialize)]
struct Summary {
    answered: bool,
    widest_int: u64,
    widest_long: u64,
}

impl Recording {
    pub fn of(bridge: &Bridge, input: &Data) -> Result<Self> {
        let dir = files::stage(&bridge.scratch.dir)?;
        let input = &match input {
            Data::File(path) => path.clone(),
            Data::Bytes(bytes) => {
                files::create(&dir.path().join("input"), bytes)?;
                dir.path().join("input")
            }
        };
        let [arguments, results, summary] =
            ["arguments", "results", "summary"].map(|name| dir.path().join(name));
        let run = run_bridge(bridge, "record", &[&arguments, &results, &summary], input)?;
        let stderr = excerpt::stderr_beneath(&run.stderr);
        ensure!(run.ending != Ending::Exited(1), "the input does not follow the statement{stderr}");
        ensure!(
            run.succeeded(),
            "the problem's library and reference failed on the input ({}){stderr}",
            run.ending
        );

        let Summary { answered, widest_int, widest_long } =
            serde_json::from_slice(&files::read(&summary)?)?;
        let reference_results = files::read(&results)?;
        // The attempt must not find the answers beside its arguments.
        std::fs::remove_file(results)?;
        let limits = [
            (Width::Int, widest_int, i32::MAX as u64),
            (Width::Double, widest_int.max(widest_long), 1 << 53),
            (Width::Long, widest_long, i64::MAX as u64),
        ];
        let widths = limits.into_iter().filter(|(_, widest, most)| widest > most);
        Ok(Recording {
            arguments,
            results: answered.then_some(reference_results),
            output: run.stdout,
            widths: widths.map(|(width, widest, _)| (width, widest)).collect(),
            input: input.to_path_buf(),
            _dir: dir,
        })
    }

    /// Encodes a stored answer as results, if the problem's cases are written as calls.
    pub fn results_in(&self, bridge: &Bridge, answer: &[u8]) -> Option<Vec<u8>> {
        let signature = &bridge.signature;
        if !signature.uses_notation {
            return None;
        }
        let calls = read_calls(signature, &files::read_text(&self.input).ok()?).ok()?;
        let answer = read_answer(signature, &calls, str::from_utf8(answer).ok()?).ok()?;
        Some(wire::write_results(signature, &calls, &answer))
    }

    /// Lists the calls, each with the reference's result.
    pub fn listing(&self, notation: &Notation) -> Result<Listing> {
        self.listing_with(notation, self.results.as_deref().unwrap_or_default())
    }

    pub(super) fn listing_with(&self, notation: &Notation, results: &[u8]) -> Result<Listing> {
        let bytes = files::read(&self.arguments)?;
        Ok(Listing::of(notation, &split(&notation.signature, &bytes)?, results, CALLS_LISTED))
    }

    /// Fails if the attempt's language cannot hold a number in the calls. That is no fault of the
    /// attempt.
    pub(super) fn require_fit(&self, program: &Program) -> Result<()> {
        for (width, number) in &self.widths {
            if program.language().is_some_and(|language| language.too_wide().contains(width)) {
                bail!(
                    "a call has the number {number}, {}, so a function in this language cannot be judged on it; use --blank",
                    width.phrase()
                );
            }
        }
        Ok(())
    }

    /// Returns the library's output for these results, or `None` if the library fails on them.
    pub(super) fn replay(&self, bridge: &Bridge, results: &[u8]) -> Result<Option<Vec<u8>>> {
        let path = self.arguments.with_file_name("replayed");
        files::replace(&path, results)?;
        let run = run_bridge(bridge, "replay", &[&path], &self.input)?;
        Ok(run.succeeded().then_some(run.stdout))
    }
}

fn run_bridge(bridge: &Bridge, step: &str, paths: &[&Path], input: &Path) -> Result<Run> {
    let mut arguments = vec![OsString::from(step)];
    arguments.extend(paths.iter().map(OsString::from));
    let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
    process::with_worker(|worker| bridge.program.run(worker, &arguments, Some(input), limits))
}
