//! Options that several commands share.

use std::io::IsTerminal;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Result, ensure};

use crate::catalogue::settings::Level;
use crate::catalogue::workspace::{Selection, Workspace};
use crate::judge::Form;
use crate::practice::pick::Filter;
use crate::support::files;

/// `--shard I/N`: one machine's share of the problems.
#[derive(Clone, Copy)]
pub struct Shard {
    /// The shard's number, counted from 1.
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((index, count)) = text.split_once('/')
            && let (Ok(index), Ok(count)) = (index.parse(), count.parse())
            && (1..=count).contains(&index)
        {
            return Ok(Shard { index, count });
        }
        Err("expected I/N with I from 1 to N, such as 1/4")
    }
}

impl Shard {
    /// Keeps every Nth problem of the selection. Broken problems are shared out too, so that each
    /// is reported once.
    pub fn narrow(self, selection: &mut Selection) -> Result<()> {
        let Shard { index, count } = self;
        let all = selection.problems.len() + selection.errors.len();
        ensure!(
            index <= all,
            "shard {index}/{count} has no problems, out of {all} in all; use fewer shards"
        );
        let mut shards = (1..=count).cycle().map(|shard| shard == index);
        let mut is_ours = || shards.next() == Some(true);
        selection.problems.retain(|_| is_ours());
        selection.errors.retain(|_| is_ours());
        selection.skipped.retain(|_| is_ours());
        Ok(())
    }
}

/// `--topic` and `--level`, which narrow the choice of problems.
#[derive(clap::Args)]
pub struct FilterArgs {
    /// Only problems with this topic
    #[arg(long, value_name = "TOPIC")]
    pub topic: Option<String>,
    /// Only problems of this level
    #[arg(long)]
    pub level: Option<Level>,
}

impl FilterArgs {
    pub fn get(&self) -> Filter {
        Filter { topic: self.topic.clone(), level: self.level }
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

/// Checks the file that `--junit` or `--svg` names, so that a typo cannot overwrite a file of
/// another kind.
pub fn check_report_path(path: &Path, extension: &str) -> Result<()> {
    ensure!(
        path.as_os_str() != "-",
        "a report goes to a file; name one, such as report.{extension}"
    );
    let is_report = path.is_file() && (files::extension(path) == extension || is_markup(path));
    ensure!(
        is_report || !path.exists(),
        "{} exists and is no .{extension} file; choose another name",
        files::shown(path)
    );
    Ok(())
}

fn is_markup(path: &Path) -> bool {
    let Ok(text) = files::read(path) else { return false };
    text.is_empty() || text.starts_with(b"<?xml") || text.starts_with(b"<svg")
}

/// `--function` and `--program`.
#[derive(clap::Args)]
pub struct FormArgs {
    /// Judge the --solution as only a function, even if it reads standard input
    #[arg(long, requires = "solution")]
    function: bool,
    /// Judge the --solution as a whole program
    #[arg(long, requires = "solution", conflicts_with = "function")]
    program: bool,
}

impl FormArgs {
    /// Returns `None` if the form is to be detected.
    pub fn get(&self) -> Option<Form> {
        match (self.function, self.program) {
            (true, _) => Some(Form::Function),
            (_, true) => Some(Form::Program),
            _ => None,
        }
    }

    /// Returns the flag as it was given, for a command that repeats the run.
    pub fn argument(&self) -> Option<String> {
        self.get().map(|form| match form {
            Form::Function => "--function".to_string(),
            Form::Program => "--program".to_string(),
        })
    }
}

/// Whether a user is there to answer a question.
pub fn can_ask() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

/// Which problems a command works on.
#[derive(clap::Args)]
pub struct SelectArgs {
    /// The problems: slugs, patterns such as 'boj-*', or paths [default: all but the drafts]
    #[arg(value_name = "SLUG")]
    pub slugs: Vec<String>,
    /// Only the problems that differ from this git revision [default: HEAD]; untracked ones count
    #[arg(long, value_name = "REV", num_args = 0..=1, default_missing_value = "HEAD")]
    pub changed: Option<String>,
}

impl SelectArgs {
    pub fn get(&self, workspace: &Workspace) -> Result<Selection> {
        workspace.select_by(&self.slugs, self.changed.as_deref())
    }
}
