//! Timing commands side by side.

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

/// One side of a comparison.
pub type Contender<'a> = (&'a str, &'a dyn Fn() -> Result<()>);

/// A command as a user's shell would start it, without what `cargo run` gave this program.
pub fn command(dir: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().expect("a program"));
    command.args(words).current_dir(dir).stdin(Stdio::null());
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        let added = ["CARGO", "RUSTUP_TOOLCHAIN", "RUST_RECURSION", "LD_LIBRARY_PATH", "XTASK"];
        if added.iter().any(|start| text.starts_with(start)) && text != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a command that has to succeed.
pub fn run(dir: &Path, line: &str) -> Result<()> {
    output(dir, line).map(drop)
}

/// The same, and gives what it printed.
pub fn output(dir: &Path, line: &str) -> Result<Vec<u8>> {
    succeed(&mut command(dir, line))
}

pub fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let Output { status, stdout, stderr } = command.output()?;
    if !status.success() {
        let words: Vec<_> = command.get_args().collect();
        let said = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
        bail!("{:?} {words:?} failed:\n{said}", command.get_program());
    }
    Ok(stdout)
}

pub fn clone(repository: &Path) -> Result<TempDir> {
    let dir = tempfile::tempdir()?;
    let cloned = command(dir.path(), "git clone --quiet").arg(repository).arg(".").status()?;
    ensure!(cloned.success(), "cannot clone {}", repository.display());
    Ok(dir)
}

pub fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work()?;
    Ok(started.elapsed())
}

/// Takes turns among the contenders, after one turn each to warm up, and
/// prints each one's median, its ratio to the first one's, and its range.
pub fn compare(title: &str, rounds: usize, contenders: &[Contender]) -> Result<()> {
    let mut times = vec![Vec::new(); contenders.len()];
    for round in 0..=rounds {
        for ((_, work), times) in contenders.iter().zip(&mut times) {
            times.extend(Some(time(work)?).filter(|_| round > 0));
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    println!("{title}");
    for ((name, _), own) in contenders.iter().zip(&times) {
        let (median, first) = (own[rounds / 2], times[0][rounds / 2]);
        let [ms, least, most] = [median, own[0], own[rounds - 1]].map(|time| time.as_millis());
        println!(
            "  {name:44} {ms:8} ms {:6.2}x   {least} to {most}",
            median.div_duration_f64(first)
        );
    }
    Ok(())
}
