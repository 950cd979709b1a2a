//! An attempt's last failure, kept beside its file, where it outlives the caches.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::generated_file;
use crate::catalogue::cases::Case;
use crate::judge::function::{CallEvidence, Returned, reference_results};
use crate::judge::{Outcome, Rules, Verdict};
use crate::language::Program;
use crate::support::files;

const RECORD_FILE: &str = "last-failure.json";
const INPUT_FILE: &str = "last-failure.in";
/// The longest call, in characters, that is offered for pasting.
const LONGEST_CALL: usize = 300;

#[derive(Serialize, Deserialize)]
pub struct LastFailure {
    /// The attempt's number.
    attempt: u32,
    pub case: String,
    /// The text of the user's own call. If `None`, the input is in [`INPUT_FILE`].
    pub own_call: Option<String>,
    /// The index of the call that failed, if that is known and the call also fails alone.
    pub call: Option<usize>,
}

/// How to repeat a failure.
#[derive(Clone)]
pub enum Rerun {
    Call(String),
    Input(PathBuf),
}

impl LastFailure {
    /// Returns `None` if this attempt has not failed yet, or if the files are damaged.
    pub fn load(dir: &Path, attempt: u32) -> Option<Self> {
        let bytes = files::read(&dir.join(RECORD_FILE)).ok()?;
        let failure: LastFailure = serde_json::from_slice(&bytes).ok()?;
        let is_complete = failure.own_call.is_some() || Self::input_path(dir).is_file();
        (failure.attempt == attempt && is_complete).then_some(failure)
    }

    pub fn input_path(dir: &Path) -> PathBuf {
        dir.join(INPUT_FILE)
    }

    pub fn save_call(
        dir: &Path,
        attempt: u32,
        case: &str,
        text: &str,
        outcome: &Outcome,
    ) -> Result<()> {
        let call = failing_call(outcome).map(|evidence| evidence.index);
        LastFailure { attempt, case: case.into(), own_call: Some(text.into()), call }.store(dir)
    }

    pub fn save_case(
        dir: &Path,
        attempt: u32,
        rules: &Rules,
        program: &Program,
        (case, outcome): &(Case, Outcome),
    ) -> Result<Rerun> {
        let input = Self::input_path(dir);
        let mut again = Rerun::Input(case.input.path().unwrap_or(&input).to_path_buf());
        let mut call = None;
        if let Some(evidence) = failing_call(outcome) {
            call = Some(evidence.index);
            if let Some(text) = pasteable(evidence) {
                if fails_alone(rules, program, evidence, outcome.verdict) {
                    again = Rerun::Call(text);
                } else {
                    call = None;
                }
            }
        }
        generated_file::write(&input, &case.input.read()?)?;
        LastFailure { attempt, case: case.name.clone(), own_call: None, call }.store(dir)?;
        Ok(again)
    }

    fn store(&self, dir: &Path) -> Result<()> {
        files::replace(&dir.join(RECORD_FILE), &serde_json::to_vec(self)?)
    }
}

fn failing_call(outcome: &Outcome) -> Option<&CallEvidence> {
    let evidence = outcome.function.as_ref()?.call.as_ref()?;
    (!matches!(evidence.returned, Returned::Unknown)).then_some(evidence)
}

/// Formats the call for `--call`. Returns `None` if it is long, or if the reference has no result
/// for it.
fn pasteable(evidence: &CallEvidence) -> Option<String> {
    evidence.expected.as_ref()?;
    let text = evidence.notation.calls(&evidence.whole_calls()?);
    (text.chars().count() <= LONGEST_CALL).then_some(text)
}

/// Whether the call also fails without the earlier calls, which may have left state in a global
/// variable.
fn fails_alone(
    rules: &Rules,
    program: &Program,
    evidence: &CallEvidence,
    verdict: Verdict,
) -> bool {
    let (Some(bridge), Some(calls)) = (&program.bridge, evidence.whole_calls()) else {
        return false;
    };
    // A short call that timed out is stuck, and checking that again would take as long.
    if calls.len() == evidence.index + 1 || verdict == Verdict::TimeLimit {
        return true;
    }
    let compared = reference_results(bridge, &calls, rules.limits)
        .and_then(|expected| rules.run_calls(program, bridge, &calls, Some(&expected)));
    compared.is_ok_and(|(outcome, _)| !outcome.passed())
}
