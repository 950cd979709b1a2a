//! Finding a JDK: a `javac`, and the `java` that belongs to it.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::language::tool;
use crate::process::{Run, Variable};
use crate::support::digest::Digest;
use crate::support::text::excerpt;

const PACKAGE: &str = "a JDK (on Debian: apt install default-jdk)";

pub struct Jdk {
    pub javac: PathBuf,
    pub java: PathBuf,
    /// Changes when the JDK does, even behind the same name.
    pub identity: Digest,
}

impl Jdk {
    /// The one in `JAVA_HOME`, or else the first on the PATH that works.
    pub fn find() -> Result<Jdk> {
        if let Some(home) = std::env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            return Jdk::of(&program_in(home.as_ref(), "javac")).with_context(|| {
                format!("JAVA_HOME is {}, which is no JDK; correct or unset it", home.display())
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
        let home = match home_around(&javac) {
            Some(home) => home,
            None => ask_for_home(&javac)?,
        };
        let java = program_in(&home, "java");
        ensure!(java.is_file(), "there is no {}", java.display());
        let parts = [&javac, &java, &home.join("lib/modules"), &home.join("release")];
        let identity = Digest::of(&parts.map(|part| Digest::of_stamp(part)));
        Ok(Jdk { javac, java, identity })
    }

    /// An error if the JVM does not start with these flags, which is no fault of the code.
    pub fn accepts(&self, flags: &[OsString]) -> Result<()> {
        if flags.is_empty() {
            return Ok(());
        }
        let run = run(&[&[self.java.clone().into()], flags, &["-version".into()]].concat())?;
        let said =
            excerpt::stderr_beneath(&[&run.stdout, run.stderr.text().as_bytes()].concat().into());
        ensure!(run.succeeded(), "java does not start{said}");
        Ok(())
    }
}

/// Every JVM takes flags from these, which may have been set for some other program.
pub fn without_stray_options() -> Vec<Variable> {
    let names = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_LAUNCHER_DEBUG"];
    Vec::from(names.map(Variable::unset))
}

/// Runs a tool where the user stands, which is what relative paths and version managers go by.
pub fn run(argv: &[OsString]) -> Result<Run> {
    let mut env = without_stray_options();
    // The JVM reads file names in the locale's encoding.
    env.push(Variable::set("LC_ALL", "C.UTF-8"));
    tool::run(argv, Some(&std::env::current_dir()?), &env)
}

fn program_in(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(name).with_extension(EXE_EXTENSION)
}

/// The JDK that `javac` lies in. None for a shim, which stands in for one that is elsewhere.
fn home_around(javac: &Path) -> Option<PathBuf> {
    let real = javac.canonicalize().ok()?;
    let home = real.parent()?.parent()?;
    if home.join("release").is_file() && program_in(home, "java").is_file() {
        return Some(home.to_path_buf());
    }
    None
}

/// This costs the start of a JVM.
fn ask_for_home(javac: &Path) -> Result<PathBuf> {
    let run = run(&[javac.into(), "-J-XshowSettings:properties".into(), "-J-version".into()])?;
    for line in run.stderr.text().lines() {
        if let Some(home) = line.trim().strip_prefix("java.home = ") {
            return Ok(PathBuf::from(home));
        }
    }
    let said = excerpt::stderr_beneath(&run.stderr);
    bail!("{} leads to no JDK ({}){said}", javac.display(), run.ending)
}
