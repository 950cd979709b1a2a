//! What several commands share.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::catalogue::workspace::Workspace;
use crate::judge::suite::Results;
use crate::practice::folder::PracticeFolder;
use crate::practice::history::History;
use crate::report;
use crate::support::files;
use crate::support::text::escape::shell;
use crate::support::text::names::nearest;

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
    pub fn of(results: &Results) -> Status {
        if !results.errors.is_empty() || results.solvers.is_empty() {
            Status::Unjudged
        } else if results.solvers.iter().any(|result| result.failed() > 0) {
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
    pub fn get(self) -> usize {
        self.jobs.map_or_else(crate::support::parallel::cores, usize::from)
    }
}

/// Which problems are meant.
#[derive(clap::Args)]
pub struct Filter {
    /// Only problems with this topic
    #[arg(long, value_name = "TOPIC")]
    pub topic: Option<String>,
    /// Only problems of this level
    #[arg(long)]
    pub level: Option<Level>,
}

impl Filter {
    pub fn admits(&self, Problem { settings, .. }: &Problem) -> bool {
        let has =
            |topic: &String| settings.topics.iter().any(|own| own.eq_ignore_ascii_case(topic));
        self.topic.as_ref().is_none_or(has)
            && self.level.is_none_or(|level| settings.level.map(Level::of) == Some(level))
    }

    /// Refuses a topic that no problem has.
    pub fn check(&self, problems: &[Problem]) -> Result<()> {
        let Some(topic) = &self.topic else { return Ok(()) };
        let known = || problems.iter().flat_map(|problem| &problem.settings.topics);
        ensure!(
            known().any(|other| other.eq_ignore_ascii_case(topic)),
            "no problem has the topic `{topic}`{}",
            nearest(topic, known())
        );
        Ok(())
    }
}

/// The problems that are fit to practise, and the drafts. A broken one is only warned of.
pub fn catalogue(workspace: &Workspace) -> Result<(Vec<Problem>, Vec<String>)> {
    let selection = workspace.select(&[])?;
    selection.errors.iter().for_each(report::warning);
    Ok((selection.problems, selection.skipped))
}

/// The history, to look at, with a warning of any damage.
pub fn read_history(folder: &PracticeFolder) -> Result<History> {
    History::read(&folder.history_path()).inspect(report::practice::damage)
}

/// A command line to paste, spelt as the user called us: through cargo, or installed.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let through_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
    let start = if through_cargo { "cargo xtask" } else { "xtask" }.to_string();
    words.into_iter().fold(start, |line, word| line + " " + &shell(word.as_ref()))
}

/// Refuses to write a report over a file of another kind, which a slip of the hand would name.
pub fn check_report_path(path: &Path, extension: &str) -> Result<()> {
    ensure!(
        path.as_os_str() != "-",
        "a report goes to a file; name one, such as report.{extension}"
    );
    let is_report = || {
        let is_markup = |text: &[u8]| {
            text.is_empty() || text.starts_with(b"<?xml") || text.starts_with(b"<svg")
        };
        files::extension(path) == extension || files::read(path).is_ok_and(|text| is_markup(&text))
    };
    ensure!(
        !path.exists() || path.is_file() && is_report(),
        "{} exists and is no .{extension} file; choose another name",
        files::shown(path)
    );
    Ok(())
}

/// A flag and its value as arguments, joined if the value could pass for a flag.
pub fn option(flag: &str, value: &str) -> Vec<String> {
    match value.starts_with('-') {
        true => vec![format!("{flag}={value}")],
        false => vec![flag.to_string(), value.to_string()],
    }
}
