//! One file for each command: gather, call down, and hand the results to `report`.

pub mod add;
pub mod bench;
pub mod bundle;
pub mod check;
pub mod completions;
pub mod import;
pub mod listen;
pub mod new;
pub mod run;
pub mod stress;
pub mod test;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;
use crate::judge::suite::Results;
use crate::text::escape::shell;

/// How a command ended, which is its exit code. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok = 0,
    /// A solver failed, or a fault was found.
    Failed = 1,
    /// Something could not be judged.
    Unjudged = 2,
}

impl Status {
    fn of(results: &Results) -> Status {
        if !results.errors.is_empty() || results.sheets.is_empty() {
            Status::Unjudged
        } else if results.sheets.iter().any(|sheet| sheet.failed() > 0) {
            Status::Failed
        } else {
            Status::Ok
        }
    }
}

/// How many programs run at once.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Jobs {
    /// How many programs run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    fn get(self) -> usize {
        self.jobs.map_or_else(crate::parallel::cores, usize::from)
    }
}

/// A command line to paste, spelt as the user called us: through cargo, or installed.
fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let through_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
    let start = if through_cargo { "cargo xtask" } else { "xtask" }.to_string();
    words.into_iter().fold(start, |line, word| line + " " + &shell(word.as_ref()))
}

/// Refuses to write a report over a file of another kind, which a slip of the hand would name.
fn check_report_path(path: &Path, extension: &str) -> Result<()> {
    ensure!(
        !path.exists() || path.is_file() && files::extension(path) == extension,
        "{} exists and is no .{extension} file; choose another name",
        files::shown(path)
    );
    Ok(())
}

/// A flag and its value as arguments, joined if the value could pass for a flag.
fn option(flag: &str, value: &str) -> Vec<String> {
    match value.starts_with('-') {
        true => vec![format!("{flag}={value}")],
        false => vec![flag.to_string(), value.to_string()],
    }
}
