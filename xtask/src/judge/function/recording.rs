//! The calls that one input makes, as the bridge logs them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use tempfile::TempDir;

use super::{CALLS_LISTED, Listing, split};
use crate::calls::notation::{read_answer, read_calls};
use crate::calls::wire;
use crate::catalogue::cases::Data;
use crate::language::{Bridge, Program, Width};
use crate::process::{self, Ending, Limits, Run};
use crate::support::files;
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_LIMIT_MB: u64 = 2048;

pub struct Recording {
    /// A file for a driver.
    pub arguments: PathBuf,
    /// The reference's. None if it has none, as in a draft.
    pub results: Option<Vec<u8>>,
    /// What those results come to in print.
    pub output: Vec<u8>,
    /// The kinds of number in it that some language cannot hold, each with the largest.
    pub widths: Vec<(Width, u64)>,
    input: PathBuf,
    _dir: TempDir,
}

#[derive(Deserialize)]
struct Facts {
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
        let [arguments, results, facts] =
            ["arguments", "results", "facts"].map(|name| dir.path().join(name));
        let run = run_bridge(bridge, "record", &[&arguments, &results, &facts], input)?;
        let said = excerpt::stderr_beneath(&run.stderr);
        ensure!(run.ending != Ending::Exited(1), "the input does not follow the statement{said}");
        ensure!(
            run.succeeded(),
            "the problem's library and reference failed on the input ({}){said}",
            run.ending
        );

        let Facts { answered, widest_int, widest_long } =
            serde_json::from_slice(&files::read(&facts)?)?;
        let reference_results = files::read(&results)?;
        // The answers do not stay beside the arguments.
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

    /// The results that a stored answer stands for, where answers are written in the notation.
    pub fn results_in(&self, bridge: &Bridge, answer: &[u8]) -> Option<Vec<u8>> {
        let signature = &bridge.signature;
        if !signature.is_written {
            return None;
        }
        let calls = read_calls(signature, &files::read_text(&self.input).ok()?).ok()?;
        let answer = read_answer(signature, &calls, str::from_utf8(answer).ok()?).ok()?;
        Some(wire::write_results(signature, &calls, &answer))
    }

    /// Its calls, with the reference's results.
    pub fn listing(&self, bridge: &Bridge) -> Result<Listing> {
        self.listing_with(bridge, self.results.as_deref().unwrap_or_default())
    }

    pub(super) fn listing_with(&self, bridge: &Bridge, results: &[u8]) -> Result<Listing> {
        let bytes = files::read(&self.arguments)?;
        Ok(Listing::of(
            &bridge.signature,
            &split(&bridge.signature, &bytes)?,
            results,
            CALLS_LISTED,
        ))
    }

    /// A number that the attempt's language would garble is the problem's fault.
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

    /// What the library prints for these results. None if it cannot print them.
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
