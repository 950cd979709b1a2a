//! Decides which saves start a new round of judging. `test --watch`, `practice test --watch` and
//! the keyboard mode all use [`Rounds`].

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::judge::Verdict;
use crate::judge::suite::SolverResult;
use crate::language::Language;
use crate::support::files;
use crate::support::watch::{FileEvent, Watcher, neighbours};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
const SYSTEM_FOLDERS: [&str; 7] =
    ["/usr/include", "/usr/lib", "/usr/lib64", "/lib", "/nix/store", "/Library", "/Applications"];
const PACKAGE_FOLDERS: [&str; 3] = [".rustup", ".cargo", "site-packages"];
/// The extensions of files that a solution may include, besides each language's own.
const INCLUDE_EXTENSIONS: [&str; 8] = ["h", "hh", "hpp", "hxx", "inc", "mjs", "cjs", "mod"];

/// A reason to start a new round.
pub enum Trigger {
    /// A file was saved in a folder that the command has subscribed to.
    Saved(PathBuf),
    /// A file changed that was read to judge these problems.
    Dependency { problems: BTreeSet<String> },
    /// A file changed that the solution has not read so far, but may need.
    Nearby(PathBuf),
}

/// The files that were read to judge one solver.
pub struct Dependencies {
    problem: String,
    paths: Vec<PathBuf>,
    /// False if the solver did not build, or crashed, which a missing file may have caused.
    is_complete: bool,
}

impl Dependencies {
    pub fn of(result: &SolverResult) -> Self {
        let mut paths = Vec::new();
        for path in result.solver.sources.iter().filter(|path| !is_installed(path)) {
            paths.push(path.clone());
            // No compiler lists a library's manifest.
            if path.ends_with("src/lib.rs") {
                paths.push(path.with_file_name("../Cargo.toml"));
            }
        }
        let mut is_complete = result.solver.program.is_ok();
        for (case, outcome) in &result.outcomes {
            // The folder that holds a link is not notified of changes to the link's target.
            let case_files = [case.input.path(), case.answer.path()].into_iter().flatten();
            paths.extend(case_files.filter(|path| path.is_symlink()).map(Path::to_path_buf));
            is_complete &= outcome.verdict != Verdict::RuntimeError;
        }
        Dependencies { problem: result.problem.clone(), paths, is_complete }
    }
}

/// Watches what the rounds so far have read.
pub struct Rounds {
    pub watcher: Watcher,
    /// Each file with the problems that read it. Earlier rounds' files stay, since a failed build
    /// may stop before it has read them all.
    dependencies: BTreeMap<PathBuf, BTreeSet<String>>,
    /// The paths near the solution that are polled until the end of the next round.
    nearby: Vec<PathBuf>,
    /// True if the last round may have failed for lack of a file.
    may_lack_a_file: bool,
    started: SystemTime,
}

impl Rounds {
    pub fn new() -> Self {
        Rounds {
            watcher: Watcher::default(),
            dependencies: BTreeMap::new(),
            nearby: Vec::new(),
            may_lack_a_file: false,
            started: SystemTime::now(),
        }
    }

    /// Watches a file that every round reads.
    pub fn depend_on(&mut self, path: &Path) {
        self.watcher.poll(path);
        self.dependencies.entry(path.to_path_buf()).or_default();
    }

    /// Watches a problem's folders, of which some may not exist.
    pub fn subscribe_to_existing(&mut self, paths: &[PathBuf]) -> Result<()> {
        paths.iter().filter(|path| path.exists()).try_for_each(|path| self.watcher.subscribe(path))
    }

    pub fn start(&mut self) {
        self.started = SystemTime::now();
        self.may_lack_a_file = false;
    }

    /// Watches what the round has read. `None` stands for something that could not be judged.
    pub fn finish(
        &mut self,
        solution: Option<&Path>,
        results: impl IntoIterator<Item = Option<Dependencies>>,
    ) {
        for path in self.nearby.drain(..).filter(|path| !self.dependencies.contains_key(path)) {
            self.watcher.stop_polling(&path);
        }
        for result in results {
            self.may_lack_a_file |= result.as_ref().is_none_or(|it| !it.is_complete);
            let Some(Dependencies { problem, paths, .. }) = result else { continue };
            for path in paths {
                if !self.dependencies.contains_key(&path) {
                    // A file that was saved during the round may have been read before the save.
                    self.watcher.poll_since(&path, self.started);
                }
                self.dependencies.entry(path).or_default().insert(problem.clone());
            }
        }
        if let Some(solution) = solution.filter(|_| self.may_lack_a_file) {
            self.watch_near(solution);
        }
    }

    /// Watches the code around a solution whose dependencies are not all known.
    pub fn watch_near(&mut self, solution: &Path) {
        let Ok(solution) = dunce::canonicalize(solution) else { return };
        let dir = solution.with_file_name("");
        for path in neighbours(&dir).into_iter().chain([dir]) {
            // Listing a folder again hides what the round itself wrote there.
            if path.is_dir() || (is_code(&path) && !self.dependencies.contains_key(&path)) {
                self.watcher.poll_since(&path, self.started);
                self.nearby.push(path);
            }
        }
    }

    /// Returns the changes since the last call. Waits up to `timeout` for one.
    pub fn changes(&mut self, timeout: Duration) -> Result<Vec<Trigger>> {
        let events = self.watcher.events(timeout)?;
        let changes = events.into_iter().filter_map(|event| match event {
            FileEvent::Notified(path) => Some(Trigger::Saved(path)),
            FileEvent::Polled(path) => Some(match self.dependencies.get(&path) {
                Some(problems) => Trigger::Dependency { problems: problems.clone() },
                None => Trigger::Nearby(path),
            }),
            FileEvent::Listed(path) => {
                (self.may_lack_a_file || is_code(&path)).then_some(Trigger::Nearby(path))
            }
        });
        Ok(changes.collect())
    }

    /// Blocks until there is a change.
    pub fn wait(&mut self) -> Result<Vec<Trigger>> {
        loop {
            let changes = self.changes(POLL_INTERVAL)?;
            if !changes.is_empty() {
                return Ok(changes);
            }
        }
    }
}

/// Returns true for the file of an attempt, as opposed to a helper or a file of the runner's.
pub fn is_attempt(path: &Path) -> bool {
    files::name(path).starts_with("attempt-")
}

fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || INCLUDE_EXTENSIONS.contains(&files::extension(path).as_str())
}

/// Returns true if the file came with the system or a package manager, so that nobody edits it.
fn is_installed(path: &Path) -> bool {
    SYSTEM_FOLDERS.iter().any(|dir| path.starts_with(dir))
        || path.iter().any(|part| PACKAGE_FOLDERS.iter().any(|name| part == *name))
}
