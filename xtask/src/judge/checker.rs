//! A program that judges an output, where more than one is right.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::catalogue::settings::Protocol;
use crate::language::Program;
use crate::process::{self, Ending, Limits};
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT_MB: u64 = 2048;

#[derive(Clone)]
pub struct Checker {
    pub program: Program,
    pub protocol: Protocol,
}

impl Checker {
    /// Its message in brief, if it rejects the output. An error is the checker's own failure, and says
    /// nothing about the output.
    pub fn objection(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<Vec<String>>> {
        let (run, feedback) = process::with_worker(|worker| {
            let input = worker.write("input", input)?;
            let output = worker.write("output", output)?;
            let answer = worker.write("answer", answer)?;
            let feedback = worker.folder()?;
            // The empty part leaves the slash at the end that the protocol asks for.
            let (files, stdin) = match self.protocol {
                Protocol::Testlib => ([input, output, answer], None),
                Protocol::Icpc => ([input, answer, feedback.path().join("")], Some(&*output)),
            };
            let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
            let run = self.program.run(worker, &files.map(OsString::from), stdin, limits)?;
            Ok((run, crate::support::files::read(&feedback.path().join("judgemessage.txt"))))
        })?;
        let message = feedback.unwrap_or(run.stderr);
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
        let said = excerpt::beneath(&excerpt::stderr(&message));
        bail!("the checker failed ({}); {codes}{said}", run.ending)
    }
}
