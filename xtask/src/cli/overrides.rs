//! The flags that override keys of problem.toml.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::catalogue::settings::{
    MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS, Mode, Protocol, Settings, is_tolerance,
};
use crate::report::commands::option;

/// Settings from the command line, which take priority over problem.toml.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "In place of problem.toml")]
pub struct Overrides {
    /// CPU time for each case
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=MAX_TIME_LIMIT_MS))]
    pub time_limit_ms: Option<u64>,
    /// Peak resident memory for each case
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=MAX_MEMORY_LIMIT_MB))]
    pub memory_limit_mb: Option<u64>,
    /// How outputs are compared
    #[arg(long, value_name = "MODE")]
    pub compare: Option<Mode>,
    /// How far a number may be off, absolute or relative; implies `--compare tokens`
    #[arg(long, value_name = "ERROR", allow_negative_numbers = true)]
    pub tolerance: Option<f64>,
    /// Judge outputs with this program, in any language
    #[arg(long, value_name = "FILE", conflicts_with_all = ["compare", "tolerance"])]
    pub checker: Option<PathBuf>,
    /// How --checker is called [default: testlib]
    #[arg(long, value_name = "NAME", requires = "checker")]
    pub checker_protocol: Option<Protocol>,
}

impl Overrides {
    pub fn validate(&self) -> Result<()> {
        match self.tolerance {
            Some(tolerance) if !is_tolerance(tolerance) => {
                bail!("--tolerance must be a finite number, 0 or more, such as 1e-6")
            }
            Some(_) if self.compare == Some(Mode::Exact) => {
                bail!("--tolerance cannot go with --compare exact; leave one out")
            }
            _ => Ok(()),
        }
    }

    pub fn sets_comparison(&self) -> bool {
        self.compare.is_some() || self.tolerance.is_some() || self.checker.is_some()
    }

    pub fn apply(&self, settings: &mut Settings) {
        settings.time_limit_ms = self.time_limit_ms.or(settings.time_limit_ms);
        settings.memory_limit_mb = self.memory_limit_mb.or(settings.memory_limit_mb);
        settings.checker_overridden = self.compare.is_some() || self.tolerance.is_some();
        if self.tolerance.is_some() || self.compare.is_some_and(|mode| mode != Mode::Tokens) {
            (settings.absolute_tolerance, settings.relative_tolerance) = (None, None);
        }
        if let Some(path) = &self.checker {
            let protocol = self.checker_protocol.unwrap_or(Protocol::Testlib);
            // The stored arguments were meant for a checker with another protocol.
            if protocol != settings.checker.unwrap_or(Protocol::Testlib) {
                settings.checker_args.clear();
            }
            (settings.checker, settings.checker_path) = (Some(protocol), Some(path.clone()));
        }
        if let Some(mode) = self.compare {
            settings.ignore_case &= mode == Mode::Tokens;
            settings.compare = Some(mode);
            settings.tolerance =
                settings.tolerance.filter(|_| matches!(mode, Mode::Tokens | Mode::Values));
        }
        if self.tolerance.is_some() {
            settings.tolerance = self.tolerance;
            if settings.compare != Some(Mode::Values) {
                settings.compare = Some(Mode::Tokens);
            }
        }
    }

    /// Returns these overrides as arguments, for a command that repeats a run.
    pub fn arguments(&self) -> Vec<String> {
        let mut words = Vec::new();
        if let Some(ms) = self.time_limit_ms {
            words.extend(option("--time-limit-ms", &ms.to_string()));
        }
        if let Some(mb) = self.memory_limit_mb {
            words.extend(option("--memory-limit-mb", &mb.to_string()));
        }
        if let Some(mode) = self.compare {
            words.extend(option("--compare", &format!("{mode:?}").to_lowercase()));
        }
        if let Some(tolerance) = self.tolerance {
            words.extend(option("--tolerance", &format!("{tolerance:e}")));
        }
        if let Some(path) = &self.checker {
            words.extend(option("--checker", &path.to_string_lossy()));
        }
        if let Some(protocol) = self.checker_protocol {
            words.extend(option("--checker-protocol", &format!("{protocol:?}").to_lowercase()));
        }
        words
    }
}
