//! The attempt's file that the screen shows, and the saves that run its samples.

use std::path::PathBuf;
use std::time::Duration;

use crate::catalogue::workspace::Workspace;
use crate::cli::watch::{Dependencies, Rounds, Trigger, is_attempt};

pub struct OpenFile {
    pub path: PathBuf,
    rounds: Rounds,
}

impl OpenFile {
    pub fn new(workspace: &Workspace, slug: &str, path: PathBuf) -> Self {
        let mut rounds = Rounds::new();
        rounds.depend_on(&path);
        // Until a run shows which helper files the attempt reads, any nearby code may be one.
        rounds.watch_near(&path);
        // If the system refuses, the attempt and its helpers are still polled.
        _ = rounds.subscribe_to_existing(&[workspace.problem_dir(slug), workspace.crate_dir(slug)]);
        OpenFile { path, rounds }
    }

    /// Returns true once for each save of the attempt or a helper. A change to the problem counts
    /// only while the clock runs, so that a `git pull` does not start a paused clock.
    pub fn was_saved(&mut self, is_clock_running: bool) -> bool {
        let changes = self.rounds.changes(Duration::ZERO).unwrap_or_default();
        let counts = |change: &Trigger| match change {
            Trigger::Saved(_) => is_clock_running,
            Trigger::Dependency { .. } => true,
            Trigger::Nearby(path) => !is_attempt(path),
        };
        changes.iter().any(counts) && self.path.exists()
    }

    /// Forgets the saves so far, since the run that is starting will read them.
    pub fn start_run(&mut self) {
        _ = self.rounds.changes(Duration::ZERO);
        self.rounds.start();
    }

    /// `dependencies` is `None` if the attempt could not be judged.
    pub fn finish_run(&mut self, dependencies: Option<Dependencies>) {
        self.rounds.finish(Some(&self.path), [dependencies]);
    }
}
