//! What `--watch` waits for between two rounds.
//!
//! The system reports saves in the folders that are known from the start. What a round turns out
//! to have read may lie anywhere, or not exist yet, so that is looked at several times a second.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::judge::Verdict;
use crate::judge::suite::SolverResult;
use crate::language::Language;
use crate::support::digest::{Digest, changed_since};
use crate::support::files;
use crate::support::watch::{Saves, is_own_output, neighbours};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
const SYSTEM_FOLDERS: [&str; 7] =
    ["/usr/include", "/usr/lib", "/usr/lib64", "/lib", "/nix/store", "/Library", "/Applications"];
const PACKAGE_FOLDERS: [&str; 3] = [".rustup", ".cargo", "site-packages"];
/// Beside the languages' own.
const CODE_EXTENSIONS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "mjs", "cjs", "mod"];

pub enum Change {
    /// In what [`Watch::saves`] watches.
    Saved(PathBuf),
    /// Something that a round has read, for these problems.
    Source { problems: BTreeSet<String> },
    /// Beside a solution that does not build or run. It may be what was lacking.
    Neighbour,
}

pub struct Watch {
    pub saves: Saves,
    /// Those of all rounds, since a failed build may stop before it has read them all.
    sources: BTreeMap<PathBuf, Source>,
    own_report: Option<PathBuf>,
    round_started: SystemTime,
    /// The solution's folder, and what was in it as the round started.
    beside: Option<(PathBuf, Digest)>,
    is_looking_beside: bool,
}

struct Source {
    state: Option<Digest>,
    problems: BTreeSet<String>,
}

impl Watch {
    pub fn new() -> Result<Self> {
        Ok(Watch {
            saves: Saves::new()?,
            sources: BTreeMap::new(),
            own_report: None,
            round_started: SystemTime::now(),
            beside: None,
            is_looking_beside: false,
        })
    }

    /// For a file that each round writes.
    pub fn ignore(&mut self, path: &Path) {
        self.own_report = Some(path.to_path_buf());
    }

    /// For a file that each round reads.
    pub fn follow(&mut self, path: &Path) {
        let source = Source { state: self.state_of(path), problems: BTreeSet::new() };
        self.sources.insert(path.to_path_buf(), source);
    }

    pub fn start_round(&mut self, solution: Option<&Path>) {
        self.round_started = SystemTime::now();
        self.is_looking_beside = false;
        self.beside = None;
        if let Some(solution) = solution
            && let Ok(solution) = solution.canonicalize()
        {
            let dir = solution.with_file_name("");
            let state = self.state_beside(&dir);
            self.beside = Some((dir, state));
        }
    }

    pub fn learn_from(&mut self, result: &SolverResult) {
        for path in result.solver.sources.iter().filter(|path| !is_installed(path)) {
            self.add_source(path, &result.problem);
            // A library's manifest is in no compiler's list.
            if path.ends_with("src/lib.rs") {
                self.add_source(&path.with_file_name("../Cargo.toml"), &result.problem);
            }
        }
        for (case, outcome) in &result.outcomes {
            // A link's folder hears nothing of what the link leads to.
            for data in [&case.input, &case.answer] {
                if let Some(path) = data.path()
                    && path.is_symlink()
                {
                    self.add_source(path, &result.problem);
                }
            }
            if outcome.verdict == Verdict::RuntimeError {
                self.look_beside_solution();
            }
        }
        if result.solver.program.is_err() {
            self.look_beside_solution();
        }
    }

    /// Until the next round starts.
    pub fn look_beside_solution(&mut self) {
        self.is_looking_beside = true;
    }

    fn add_source(&mut self, path: &Path, problem: &str) {
        if !self.sources.contains_key(path) {
            // If it was saved during the round, the round may have read it as it was before.
            let is_in_doubt = path.is_file() && changed_since(path, self.round_started);
            let state = if is_in_doubt { None } else { self.state_of(path) };
            self.sources.insert(path.to_path_buf(), Source { state, problems: BTreeSet::new() });
        }
        if let Some(source) = self.sources.get_mut(path) {
            source.problems.insert(problem.to_string());
        }
    }

    /// Waits for a change, and gives all since the last call.
    pub fn wait(&mut self) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        while changes.is_empty() {
            for path in self.saves.take(BETWEEN_LOOKS)? {
                if !self.is_output(&path) {
                    changes.push(Change::Saved(path));
                }
            }
            for (path, mut source) in std::mem::take(&mut self.sources) {
                let state = self.state_of(&path);
                if state != source.state {
                    source.state = state;
                    changes.push(Change::Source { problems: source.problems.clone() });
                }
                self.sources.insert(path, source);
            }
            if let Some((dir, state)) = &self.beside
                && self.is_looking_beside
                && self.state_beside(dir) != *state
            {
                changes.push(Change::Neighbour);
            }
        }
        Ok(changes)
    }

    /// Of a folder that a compiler searched, only the names count.
    fn state_of(&self, path: &Path) -> Option<Digest> {
        if !path.is_dir() {
            return Digest::of_stamp(path);
        }
        let mut names = files::entries(path).ok()?;
        names.retain(|path| !self.is_output(path) && !path.ends_with("target"));
        names.sort();
        Some(Digest::of(&names))
    }

    /// Any file counts as it appears, but only code as it is saved: a log grows with each round.
    fn state_beside(&self, dir: &Path) -> Digest {
        let mut states = Vec::new();
        for path in neighbours(dir).into_iter().filter(|path| !self.is_output(path)) {
            let is_code = Language::of(&path).is_some()
                || CODE_EXTENSIONS.contains(&files::extension(&path).as_str());
            let stamp = if is_code { Digest::of_stamp(&path) } else { None };
            states.push((path, stamp));
        }
        Digest::of(&states)
    }

    /// Whether a round writes it, itself or through a pipe to `tee`.
    fn is_output(&self, path: &Path) -> bool {
        let is_report = self.own_report.as_ref().is_some_and(|report| {
            report.file_name() == path.file_name()
                && report.canonicalize().ok() == path.canonicalize().ok()
        });
        is_report || files::extension(path) == "log" || is_own_output(path)
    }
}

/// Whether it came with the system or a package manager, so that nobody saves it.
fn is_installed(path: &Path) -> bool {
    SYSTEM_FOLDERS.iter().any(|dir| path.starts_with(dir))
        || path.iter().any(|part| PACKAGE_FOLDERS.iter().any(|name| part == *name))
}
