//! Finding a JDK: a `javac`, and the `java` that belongs to it.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::language::tool::{self, ToolPackage};
use crate::process::{Run, Variable};
use crate::support::digest::Digest;
use crate::support::text::excerpt;

const PACKAGE: ToolPackage = ToolPackage {
    name: "JDK",
    oldest: "17",
    commands: [
        "apt install default-jdk",
        "brew install --cask temurin",
        "winget install Microsoft.OpenJDK.21",
    ],
};

pub struct Jdk {
    pub javac: PathBuf,
    pub java: PathBuf,
    /// The `JAVA_VERSION` line of the JDK's `release` file, or else nothing.
    version: String,
    /// A digest that changes when the JDK is replaced, even by one at the same path.
    pub identity: Digest,
}

impl Jdk {
    /// Finds the JDK in `JAVA_HOME`, or else the first on the PATH that works.
    pub fn find() -> Result<Jdk> {
        if let Some(home) = std::env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            return Jdk::of(&program_in(home.as_ref(), "javac")).with_context(|| {
                format!("JAVA_HOME is {}, which is not a JDK; correct or unset it", home.display())
            });
        }
        let mut failure = None;
        for javac in which::which_all("javac")? {
            match Jdk::of(&javac) {
                Ok(jdk) => return Ok(jdk),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        match failure {
            Some(error) => bail!("no `javac` on PATH works; install {PACKAGE}\n{error:#}"),
            None => bail!("`javac` is not on PATH; install {PACKAGE}"),
        }
    }

    fn of(javac: &Path) -> Result<Jdk> {
        ensure!(javac.is_file(), "there is no {}", javac.display());
        let javac = std::path::absolute(javac)?;
        let home = match home_containing(&javac) {
            Some(home) => home,
            None => query_home(&javac)?,
        };
        let java = program_in(&home, "java");
        ensure!(java.is_file(), "there is no {}", java.display());
        let parts = [&javac, &java, &home.join("lib/modules"), &home.join("release")];
        let identity = Digest::of(&parts.map(|part| Digest::of_stamp(part)));
        let release = std::fs::read_to_string(home.join("release")).unwrap_or_default();
        let version = release.lines().find(|line| line.starts_with("JAVA_VERSION="));
        Ok(Jdk { javac, java, version: version.unwrap_or_default().to_string(), identity })
    }

    /// A function's starter and driver need records.
    pub fn ensure_recent(&self) -> Result<()> {
        PACKAGE.ensure_recent(&self.version)
    }

    /// Returns `Err` if the JVM does not start with these flags.
    pub fn accepts(&self, flags: &[OsString]) -> Result<()> {
        if flags.is_empty() {
            return Ok(());
        }
        let run =
            run(&[&[self.java.clone().into()], flags, &["-version".into()]].concat(), Vec::new())?;
        let output =
            excerpt::stderr_beneath(&[&run.stdout, run.stderr.text().as_bytes()].concat().into());
        ensure!(run.succeeded(), "java does not start{output}");
        Ok(())
    }
}

/// Unsets the variables that every JVM takes flags from. They may be meant for other programs.
pub fn without_stray_options() -> Vec<Variable> {
    let names = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_LAUNCHER_DEBUG"];
    Vec::from(names.map(Variable::unset))
}

/// Runs a tool in the user's current folder, which relative paths and version managers depend on.
pub fn run(argv: &[OsString], mut env: Vec<Variable>) -> Result<Run> {
    env.extend(without_stray_options());
    // The JVM reads file names in the locale's encoding.
    env.push(Variable::set("LC_ALL", "C.UTF-8"));
    tool::run(argv, Some(&std::env::current_dir()?), &env)
}

fn program_in(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(name).with_extension(EXE_EXTENSION)
}

/// The home of the JDK that contains `javac`. Returns `None` for a version manager's shim.
fn home_containing(javac: &Path) -> Option<PathBuf> {
    let real = dunce::canonicalize(javac).ok()?;
    let home = real.parent()?.parent()?;
    if home.join("release").is_file() && program_in(home, "java").is_file() {
        return Some(home.to_path_buf());
    }
    None
}

/// Asks `javac` for its home, which costs the start of a JVM.
fn query_home(javac: &Path) -> Result<PathBuf> {
    let run = run(
        &[javac.into(), "-J-XshowSettings:properties".into(), "-J-version".into()],
        Vec::new(),
    )?;
    for line in run.stderr.text().lines() {
        if let Some(home) = line.trim().strip_prefix("java.home = ") {
            return Ok(PathBuf::from(home));
        }
    }
    let output = excerpt::stderr_beneath(&run.stderr);
    bail!("{} leads to no JDK ({}){output}", javac.display(), run.ending)
}
