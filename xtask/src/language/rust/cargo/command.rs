//! Running cargo, and parsing its JSON messages.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use super::settings;
use crate::catalogue::workspace::Workspace;
use crate::language::tool::{self, Tool};
use crate::language::{CompileError, inputs};
use crate::process::{self, Limits, Request, Run, Variable};
use crate::support::digest::Digest;
use crate::support::lock;

/// Where cargo runs, and where it builds.
#[derive(Clone)]
pub struct Cargo {
    pub root: PathBuf,
    /// `None` leaves the choice to cargo's settings.
    pub target_dir: Option<PathBuf>,
    /// The folder of the runner's caches.
    pub cache_root: PathBuf,
}

/// What one `cargo build` is asked for.
#[derive(Default)]
pub struct BuildRequest {
    /// Package names or ids.
    pub packages: BTreeSet<String>,
    pub binaries: BTreeSet<String>,
    /// Whether to build the library of each package.
    pub libraries: bool,
    /// Whether `rustc` must be able to link the libraries without cargo.
    pub for_rustc: bool,
}

/// What one `cargo build` reported.
#[derive(Default)]
pub struct BuildReport {
    pub artifacts: Vec<Artifact>,
    pub errors: Vec<RustcError>,
    /// Cargo's own message, if it failed and no compile error explains that.
    pub failure: Option<String>,
}

pub struct RustcError {
    pub target: CargoTarget,
    pub text: String,
    /// The files that the error points to. Empty for a failure to link or to write.
    pub files: Vec<PathBuf>,
}

/// A library or a binary that cargo built, or found already built.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub manifest_path: PathBuf,
    pub target: CargoTarget,
    pub filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
    /// True if cargo did not compile the artifact this time.
    pub fresh: bool,
}

#[derive(Deserialize, Hash)]
pub struct CargoTarget {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
}

/// A line of `--message-format=json`.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum CargoMessage {
    CompilerArtifact(Artifact),
    CompilerMessage { target: CargoTarget, message: Diagnostic },
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
    spans: Vec<DiagnosticSpan>,
}

#[derive(Deserialize)]
struct DiagnosticSpan {
    file_name: PathBuf,
}

impl Cargo {
    pub fn of(workspace: &Workspace) -> Self {
        Cargo {
            root: workspace.root.clone(),
            target_dir: workspace.chosen_target_dir(),
            cache_root: workspace.cache_root(),
        }
    }

    /// Locks the target folder against other runners, which may be in other workspaces. Cargo's
    /// own lock ends with its build, before we have checked and copied the artifacts.
    pub(super) fn lock(&self) -> Result<File> {
        lock::exclusive(&self.resolved_target_dir()?.join("xtask/.cargo-lock"))
    }

    fn resolved_target_dir(&self) -> Result<PathBuf> {
        match &self.target_dir {
            Some(dir) => Ok(dir.clone()),
            None => settings::target_dir(&self.root),
        }
    }

    /// Builds as many of the requested targets as compile.
    pub(super) fn build(&self, request: &BuildRequest, rustc: &Tool) -> Result<BuildReport> {
        let run = self.run(&request.arguments(), rustc)?;
        let mut report = BuildReport::default();
        for line in run.stdout.split(|&byte| byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(CargoMessage::CompilerArtifact(artifact)) => report.artifacts.push(artifact),
                Ok(CargoMessage::CompilerMessage { target, message })
                    if message.level.starts_with("error") =>
                {
                    let files = message.spans.iter().map(|span| self.root.join(&span.file_name));
                    let text = message.rendered.unwrap_or_default();
                    report.errors.push(RustcError { target, text, files: files.collect() });
                }
                _ => {}
            }
        }
        // Cargo adds a cause when rustc was killed or a build script failed.
        let has_other_cause = run.stderr.text().lines().any(|line| line == "Caused by:");
        if !run.succeeded() && (report.errors.is_empty() || has_other_cause) {
            report.failure = Some(failure_message(&run));
        }
        Ok(report)
    }

    /// Removes everything that was built of these packages.
    pub(super) fn clean(&self, package_ids: &BTreeSet<String>, rustc: &Tool) -> Result<()> {
        let mut arguments = vec!["clean".to_string(), "--release".to_string()];
        arguments.extend(package_ids.iter().map(|id| format!("--package={id}")));
        let run = self.run(&arguments, rustc)?;
        ensure!(run.succeeded(), failure_message(&run));
        Ok(())
    }

    pub(super) fn run(&self, arguments: &[String], rustc: &Tool) -> Result<Run> {
        // Under `cargo xtask`, `CARGO` is the toolchain's own cargo, which is quicker than rustup's.
        let mut argv = vec![std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into())];
        argv.extend(arguments.iter().map(OsString::from));
        // A quiet cargo hides some of its errors, and a verbose one adds a cause to each.
        let output = ["--color=never", "--config=term.quiet=false", "--config=term.verbose=false"];
        argv.extend(output.map(OsString::from));
        let env = [
            // Cargo alone might pick a stub on the PATH, or the compiler of another folder.
            Variable::set("RUSTC", &rustc.argv[0]),
            Variable::set("CARGO_TARGET_DIR", self.resolved_target_dir()?),
        ];
        let (cwd, limits) = (Some(self.root.as_path()), Limits::tool(3600));
        process::run(&Request { argv: &argv, env: &env, stdin: None, cwd, limits })
    }
}

impl BuildRequest {
    fn arguments(&self) -> Vec<String> {
        let mut fixed = vec![
            "build",
            "--release",
            "--keep-going",
            "--message-format=json-diagnostic-rendered-ansi",
            "--config=profile.release.overflow-checks=true",
        ];
        if self.libraries {
            fixed.push("--lib");
        }
        if self.for_rustc {
            fixed.push("--config=profile.release.lto=false");
            fixed.push("--config=profile.release.panic='unwind'");
        }
        let mut arguments: Vec<String> = fixed.into_iter().map(String::from).collect();
        arguments.extend(self.packages.iter().map(|package| format!("--package={package}")));
        arguments.extend(self.binaries.iter().map(|binary| format!("--bin={binary}")));
        arguments
    }
}

impl BuildReport {
    pub fn succeeded(&self) -> bool {
        self.errors.is_empty() && self.failure.is_none()
    }

    /// The artifacts of crates on disk. A crate from a registry or from git never changes.
    pub fn local_artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.artifacts.iter().filter(|artifact| artifact.package_id.starts_with("path+"))
    }

    /// Returns `Err` if an error comes from the machine, the linker or the toolchain.
    pub fn ensure_tools_work(&self) -> Result<()> {
        let tool_faults =
            ["linker `", "linking with `", "(os error ", "can't find crate for `std`"];
        let code_faults = [
            "ndefined reference to ",
            "ndefined symbol",
            "unresolved external ",
            "relocation R_",
            "relocation truncated ",
        ];
        // An error that points to no file quotes no code, so these words are the tools' own.
        for error in self.errors.iter().filter(|error| error.files.is_empty()) {
            let error = CompileError::Compiler(error.text.clone());
            tool::ensure_not_machine_fault(&error, b"")?;
            let text = error.uncoloured();
            let mentions_any = |phrases: &[&str]| phrases.iter().any(|it| text.contains(it));
            if mentions_any(&tool_faults) && !mentions_any(&code_faults) {
                bail!("the build failed through no fault of the code\n{text}");
            }
        }
        Ok(())
    }
}

impl Artifact {
    pub fn main_file(&self) -> &Path {
        self.executable.as_ref().unwrap_or(&self.filenames[0])
    }

    /// The `.d` file in which cargo lists the sources of a final artifact and its dependencies.
    pub fn dep_info_file(&self) -> PathBuf {
        self.main_file().with_extension("d")
    }

    /// Identifies the target in any build. A file name would not: a library has one name as a
    /// dependency, and another as a final artifact.
    pub fn target_id(&self) -> Digest {
        Digest::of(&(&self.package_id, &self.target))
    }
}

impl CargoTarget {
    pub fn is_binary(&self) -> bool {
        self.kind == ["bin"]
    }

    pub fn is_build_script(&self) -> bool {
        self.kind == ["custom-build"]
    }
}

/// The files that a `.d` file lists. Returns none if the file is missing.
pub fn read_dep_info(path: &Path) -> Vec<PathBuf> {
    inputs::parse_dep_info(&fs::read_to_string(path).unwrap_or_default(), Path::new(""))
}

/// Cargo's own words for a failure, without the progress lines that come before its first error.
pub fn failure_message(run: &Run) -> String {
    let stderr = run.stderr.text();
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let first_error = lines.iter().position(|line| line.starts_with("error")).unwrap_or(0);
    format!("cargo failed ({}):\n{}", run.ending, lines[first_error..].join("\n"))
}
