//! A state machine. Each job is one record with one state, and the records are in order of
//! submission. The queue and the number of busy workers are computed from the records.
//!
//! O(n) time for a call; O(n) memory after n calls.

use std::collections::HashMap;

use studio_jobs::Scheduler;

/// The one status in which a job can start.
const WAITING: &str = "waiting";

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Pending,
    Running,
    Done,
}

#[derive(Default)]
struct Job {
    name: String,
    state: State,
}

struct Studio {
    workers: usize,
    /// In order of submission. A job's index is its id.
    jobs: Vec<Job>,
    ids: HashMap<String, usize>,
}

impl Studio {
    /// The id of a job, if it exists and is in one of these states.
    fn find(&self, name: &str, states: &[State]) -> Option<usize> {
        self.ids.get(name).copied().filter(|&id| states.contains(&self.jobs[id].state))
    }

    fn status_of(&self, job: &Job) -> &'static str {
        match job.state {
            State::Pending => WAITING,
            State::Running => "running",
            State::Done => "done",
        }
    }

    /// The ids of the waiting jobs, in the order in which they would start.
    fn queue(&self) -> Vec<usize> {
        let is_waiting = |&id: &usize| self.status_of(&self.jobs[id]) == WAITING;
        (0..self.jobs.len()).filter(is_waiting).collect()
    }

    fn has_free_worker(&self) -> bool {
        self.jobs.iter().filter(|job| job.state == State::Running).count() < self.workers
    }
}

impl Scheduler for Studio {
    fn new(workers: usize) -> Self {
        Studio { workers, jobs: Vec::new(), ids: HashMap::new() }
    }

    fn submit(&mut self, job: &str) -> bool {
        if self.ids.contains_key(job) {
            return false;
        }
        self.ids.insert(job.to_string(), self.jobs.len());
        self.jobs.push(Job { name: job.to_string(), ..Job::default() });
        true
    }

    fn start(&mut self) -> Option<String> {
        if !self.has_free_worker() {
            return None;
        }
        let id = *self.queue().first()?;
        self.jobs[id].state = State::Running;
        Some(self.jobs[id].name.clone())
    }

    fn finish(&mut self, job: &str) -> bool {
        let Some(id) = self.find(job, &[State::Running]) else { return false };
        self.jobs[id].state = State::Done;
        true
    }

    fn status(&mut self, job: &str) -> String {
        self.ids.get(job).map_or("unknown", |&id| self.status_of(&self.jobs[id])).to_string()
    }
}

fn main() {
    studio_jobs::run::<Studio>();
}
