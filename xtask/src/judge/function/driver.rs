//! Running an attempt's driver, and reading the results that it wrote.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::calls::wire::{self, Arguments};
use crate::calls::{Signature, Type};
use crate::language::{Language, Program};
use crate::process::{self, Limits, Run};
use crate::support::files;

/// Lets a driver make the calls in the file `arguments`. Returns the run and its results.
pub fn drive(
    program: &Program,
    signature: &Signature,
    arguments: &Path,
    limits: Limits,
) -> Result<(Run, Vec<u8>)> {
    process::with_worker(|worker| {
        let results = worker.write("results", b"")?;
        let run = program.run(worker, &[arguments.into(), results.clone().into()], None, limits)?;
        let is_full = run.stderr.text().to_lowercase().contains("no space left on device");
        ensure!(!is_full || run.succeeded(), "the disk of {} is full", results.display());
        Ok((run, read_results(program, signature, arguments, &results)?))
    })
}

/// Reads a driver's file of results, in the form in which the bridge records and replays them.
pub fn read_results(
    program: &Program,
    signature: &Signature,
    arguments: &Path,
    results: &Path,
) -> Result<Vec<u8>> {
    // A result that is too long to read counts as missing.
    let mut results = files::read(results).unwrap_or_default();
    let is_u64 = |ty: &Type| matches!(ty, Type::Integer(it) if it.most > i64::MAX.into());
    let may_be_negative = program.language().is_some_and(|it| !it.too_wide().is_empty())
        && signature.types().iter().any(is_u64)
        && wire::has_sign_bit(&results);
    if signature.has_read_only() || may_be_negative {
        let bytes = files::read(arguments)?;
        let arguments = split(signature, &bytes)?;
        results = arguments.check_read_only(&results);
        if may_be_negative {
            arguments.refuse_negatives(&mut results, Language::spelling(program.language()));
        }
    }
    Ok(results)
}

/// Asks a script's driver to load the attempt and make no call. Returns what is wrong with the
/// attempt's entry, if anything is. A crash while loading is left for the cases to show.
pub fn missing_entry(program: &Program, limits: Limits) -> Result<Option<String>> {
    process::with_worker(|worker| {
        let no_calls = worker.write("arguments", &wire::NO_CALLS)?;
        let answer = worker.write("results", b"")?;
        let run = program.run(worker, &[no_calls.into(), answer.clone().into()], None, limits)?;
        let mismatch = String::from_utf8_lossy(&files::read(&answer)?).into_owned();
        Ok((run.succeeded() && !mismatch.is_empty()).then_some(mismatch))
    })
}

pub fn split<'a>(signature: &'a Signature, bytes: &'a [u8]) -> Result<Arguments<'a>> {
    Arguments::split(signature, bytes).map_err(|_| anyhow!("the file of calls is damaged"))
}
