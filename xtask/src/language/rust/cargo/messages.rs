//! One call of `cargo build`, and what it reported.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use super::Cargo;
use crate::language::CompileError;
use crate::language::tool::rule_out_machine;
use crate::process::{self, Limits, Request, Run};

/// A line of `--message-format=json`.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact(Artifact),
    CompilerMessage { target: Unit, message: Diagnostic },
}

/// A library or a binary that cargo built, or took to be built already.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Unit,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Cargo did not build it this time.
    pub fresh: bool,
}

#[derive(Deserialize)]
pub struct Unit {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
    /// Where in the code; none for a failure to link or to write.
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: PathBuf,
}

#[derive(Default)]
pub struct Report {
    pub artifacts: Vec<Artifact>,
    pub errors: Vec<(Unit, String)>,
    /// The files that the errors point to.
    pub faulty_files: Vec<PathBuf>,
    /// Why cargo failed, if no error in the code explains it.
    pub failure: Option<String>,
}

impl Cargo {
    /// Builds as many of the selected targets as compile.
    pub(super) fn call_build(&self, selection: &[String]) -> Result<Report> {
        let flags = "build --keep-going --message-format=json-diagnostic-rendered-ansi \
                     --config profile.release.overflow-checks=true";
        let run = self.call(flags, selection)?;
        let mut report = Report::default();
        for line in run.stdout.split(|&byte| byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(Message::CompilerArtifact(artifact)) => report.artifacts.push(artifact),
                Ok(Message::CompilerMessage { target, message })
                    if message.level.starts_with("error") =>
                {
                    let text = message.rendered.unwrap_or_default();
                    if message.spans.is_empty() {
                        rule_out_machine(&CompileError(text.clone()), b"")?;
                        anyhow::ensure!(
                            !text.contains("linker `"),
                            "{}",
                            CompileError(text).uncoloured()
                        );
                    }
                    for span in message.spans {
                        report.faulty_files.push(self.root.join(span.file_name));
                    }
                    report.errors.push((target, text));
                }
                _ => {}
            }
        }
        if !run.succeeded() && report.errors.is_empty() {
            report.failure = Some(failure(&run));
        }
        Ok(report)
    }

    /// Removes all that was built of these packages.
    pub(super) fn call_clean(&self, package_ids: &[String]) -> Result<()> {
        let selection: Vec<String> =
            package_ids.iter().map(|id| format!("--package={id}")).collect();
        let run = self.call("clean", &selection)?;
        anyhow::ensure!(run.succeeded(), failure(&run));
        Ok(())
    }

    fn call(&self, flags: &str, selection: &[String]) -> Result<Run> {
        // Under `cargo xtask` this names the toolchain's own cargo, which saves a trip through rustup.
        let mut argv = vec![std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())];
        argv.extend(flags.split_whitespace().map(OsString::from));
        argv.extend(["--release", "--quiet", "--color=never"].map(OsString::from));
        if let Some(dir) = &self.target_dir {
            argv.extend(["--target-dir".into(), dir.into()]);
        }
        argv.extend(selection.iter().map(OsString::from));
        let (cwd, limits) = (Some(self.root.as_path()), Limits::tool(3600));
        process::run(&Request { argv: &argv, env: &[], stdin: None, cwd, limits })
    }
}

fn failure(run: &Run) -> String {
    format!("cargo failed ({}):\n{}", run.ending, String::from_utf8_lossy(&run.stderr).trim_end())
}
