//! One call of `cargo build`, and what it reported.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use super::Cargo;
use crate::language::CompileError;
use crate::language::tool::{Tool, ensure_not_machine_fault};
use crate::process::{self, Limits, Request, Run, Variable};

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
    pub manifest_path: PathBuf,
    pub target: Unit,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Cargo did not build it this time.
    pub fresh: bool,
}

impl Artifact {
    /// What comes from a registry or from git never changes under its name.
    pub fn can_change(&self) -> bool {
        self.package_id.starts_with("path+")
    }

    pub fn main_file(&self) -> &Path {
        self.executable.as_ref().unwrap_or(&self.filenames[0])
    }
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
    pub(super) fn call_build(&self, selection: &[String], rustc: &Tool) -> Result<Report> {
        let flags = "build --release --keep-going --message-format=json-diagnostic-rendered-ansi \
                     --config profile.release.overflow-checks=true";
        let run = self.call(flags, &self.with_target_dir(selection), rustc)?;
        let mut report = Report::default();
        for line in run.stdout.split(|&byte| byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(Message::CompilerArtifact(artifact)) => report.artifacts.push(artifact),
                Ok(Message::CompilerMessage { target, message })
                    if message.level.starts_with("error") =>
                {
                    let text = message.rendered.unwrap_or_default();
                    if message.spans.is_empty() {
                        rule_out_tools(&CompileError::Compiler(text.clone()))?;
                    }
                    for span in message.spans {
                        report.faulty_files.push(self.root.join(span.file_name));
                    }
                    report.errors.push((target, text));
                }
                _ => {}
            }
        }
        // Cargo adds a cause when rustc was killed or a build script failed.
        let has_other_cause = run.stderr.text().contains("Caused by:");
        if !run.succeeded() && (report.errors.is_empty() || has_other_cause) {
            report.failure = Some(failure(&run));
        }
        Ok(report)
    }

    /// Removes all that was built of these packages.
    pub(super) fn call_clean(&self, package_ids: &[String], rustc: &Tool) -> Result<()> {
        let selection: Vec<String> =
            package_ids.iter().map(|id| format!("--package={id}")).collect();
        let run = self.call("clean --release", &self.with_target_dir(&selection), rustc)?;
        ensure!(run.succeeded(), failure(&run));
        Ok(())
    }

    fn with_target_dir(&self, selection: &[String]) -> Vec<OsString> {
        let mut arguments: Vec<OsString> = selection.iter().map(OsString::from).collect();
        if let Some(dir) = &self.target_dir {
            arguments.extend(["--target-dir".into(), dir.into()]);
        }
        arguments
    }

    pub(super) fn call(&self, flags: &str, arguments: &[OsString], rustc: &Tool) -> Result<Run> {
        // Under `cargo xtask` this names the toolchain's own cargo, which saves a trip through rustup.
        let mut argv = vec![std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())];
        argv.extend(flags.split_whitespace().map(OsString::from));
        argv.extend(["--quiet".into(), "--color=never".into()]);
        argv.extend_from_slice(arguments);
        // Left to itself, cargo may take a stub on the PATH, or the compiler of another folder.
        let env = [Variable::set("RUSTC", &rustc.argv[0])];
        let (cwd, limits) = (Some(self.root.as_path()), Limits::tool(3600));
        process::run(&Request { argv: &argv, env: &env, stdin: None, cwd, limits })
    }
}

/// An error if a complaint that points at no code is of the machine, the linker or the toolchain.
fn rule_out_tools(complaint: &CompileError) -> Result<()> {
    ensure_not_machine_fault(complaint, b"")?;
    let said = complaint.uncoloured();
    let mentions_any = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    let of_tools = ["linker `", "linking with `", "(os error ", "can't find crate for `std`"];
    let of_code = ["ndefined reference", "ndefined symbol", "unresolved external", "relocation"];
    if mentions_any(&of_tools) && !mentions_any(&of_code) {
        bail!("the build failed through no fault of the code\n{said}");
    }
    Ok(())
}

pub(super) fn failure(run: &Run) -> String {
    format!("cargo failed ({}):\n{}", run.ending, run.stderr.text().trim_end())
}
