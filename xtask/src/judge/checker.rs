//! A program that judges an output, where more than one is right.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::catalogue::settings::Protocol;
use crate::language::Program;
use crate::process::{self, Ending, Limits, Request};
use crate::support::text::excerpt;

const TIME_LIMIT: Duration = Duration::from_secs(5);
const MEMORY_LIMIT_MB: u64 = 2048;

#[derive(Clone)]
pub struct Checker {
    pub program: Program,
    pub protocol: Protocol,
}

pub struct Opinion {
    pub accepted: bool,
    /// Ready to show.
    pub message: Vec<String>,
}

impl Checker {
    /// An error is the checker's own failure, and says nothing about the output.
    pub fn consult(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Opinion> {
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
            let mut argv = self.program.argv(MEMORY_LIMIT_MB);
            argv.extend(files.map(OsString::from));
            let limits = Limits::judged(TIME_LIMIT, MEMORY_LIMIT_MB);
            let run = worker.run(&Request { argv: &argv, stdin, cwd: None, limits })?;
            Ok((run, crate::support::files::read(&feedback.path().join("judgemessage.txt"))))
        })?;
        let message = excerpt::stderr(feedback.as_ref().unwrap_or(&run.stderr));
        let accepted = match (self.protocol, run.ending) {
            (Protocol::Testlib, Ending::Exited(code @ 0..=2)) => code == 0,
            (Protocol::Icpc, Ending::Exited(code @ 42..=43)) => code == 42,
            (protocol, ending) => {
                let codes = match protocol {
                    Protocol::Testlib => "a testlib checker exits with 0, 1 or 2",
                    Protocol::Icpc => "an ICPC checker exits with 42 or 43",
                };
                bail!("the checker failed ({ending}); {codes}{}", excerpt::beneath(&message))
            }
        };
        Ok(Opinion { accepted, message })
    }
}
