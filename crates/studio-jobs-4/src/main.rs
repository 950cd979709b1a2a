//! A state machine with retries and exponential backoff. A retry makes the job pending again, with
//! the time at which it is ready. "Delayed", like "blocked", is computed, so moving the clock
//! changes no job.
//!
//! O(n log n) time for a call; O(n) memory after n calls.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use studio_jobs_4::Scheduler;

/// The one status in which a job can start.
const WAITING: &str = "waiting";

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// Waiting, blocked or delayed.
    #[default]
    Pending,
    Running,
    Done,
    Cancelled,
    Failed,
}

#[derive(Default)]
struct Job {
    name: String,
    state: State,
    priority: i32,
    /// The jobs that this one needs, and the jobs that need this one.
    needs: Vec<usize>,
    needed_by: Vec<usize>,
    retries: u32,
    delay: u32,
    failures: u32,
    ready_at: u32,
}

struct Studio {
    workers: usize,
    /// In order of submission. A job's index is its id.
    jobs: Vec<Job>,
    ids: HashMap<String, usize>,
    now: u32,
}

impl Studio {
    /// The id of a job, if it exists and is in one of these states.
    fn find(&self, name: &str, states: &[State]) -> Option<usize> {
        self.ids.get(name).copied().filter(|&id| states.contains(&self.jobs[id].state))
    }

    fn is_blocked(&self, job: &Job) -> bool {
        job.needs.iter().any(|&needed| self.jobs[needed].state != State::Done)
    }

    fn status_of(&self, job: &Job) -> &'static str {
        match job.state {
            State::Pending if self.is_blocked(job) => "blocked",
            State::Pending if self.now < job.ready_at => "delayed",
            State::Pending => WAITING,
            State::Running => "running",
            State::Done => "done",
            State::Cancelled => "cancelled",
            State::Failed => "failed",
        }
    }

    /// The ids of the waiting jobs, in the order in which they would start.
    fn queue(&self) -> Vec<usize> {
        let is_waiting = |&id: &usize| self.status_of(&self.jobs[id]) == WAITING;
        let mut queue: Vec<usize> = (0..self.jobs.len()).filter(is_waiting).collect();
        queue.sort_by_key(|&id| (Reverse(self.jobs[id].priority), id));
        queue
    }

    fn has_free_worker(&self) -> bool {
        self.jobs.iter().filter(|job| job.state == State::Running).count() < self.workers
    }

    /// The jobs that depend on this one, directly or through others.
    fn dependents(&self, id: usize) -> HashSet<usize> {
        let (mut found, mut stack) = (HashSet::new(), vec![id]);
        while let Some(id) = stack.pop() {
            stack.extend(self.jobs[id].needed_by.iter().filter(|&&next| found.insert(next)));
        }
        found
    }

    fn cancel_dependents(&mut self, id: usize) {
        for dependent in self.dependents(id) {
            self.jobs[dependent].state = State::Cancelled;
        }
    }
}

impl Scheduler for Studio {
    fn new(workers: usize) -> Self {
        Studio { workers, jobs: Vec::new(), ids: HashMap::new(), now: 0 }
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

    fn set_priority(&mut self, job: &str, priority: i32) -> bool {
        let Some(id) = self.find(job, &[State::Pending, State::Running]) else { return false };
        self.jobs[id].priority = priority;
        true
    }

    fn cancel(&mut self, job: &str) -> bool {
        let Some(id) = self.find(job, &[State::Pending]) else { return false };
        self.jobs[id].state = State::Cancelled;
        self.cancel_dependents(id);
        true
    }

    fn waiting_jobs(&mut self) -> Vec<String> {
        self.queue().into_iter().map(|id| self.jobs[id].name.clone()).collect()
    }

    fn add_dependency(&mut self, job: &str, needed: &str) -> bool {
        let id = self.find(job, &[State::Pending]);
        let needed = self.find(needed, &[State::Pending, State::Running, State::Done]);
        let (Some(id), Some(needed)) = (id, needed) else { return false };
        if id == needed || self.dependents(id).contains(&needed) {
            return false;
        }
        self.jobs[id].needs.push(needed);
        self.jobs[needed].needed_by.push(id);
        true
    }

    fn set_retries(&mut self, job: &str, retries: u32, delay: u32) -> bool {
        let Some(id) = self.find(job, &[State::Pending, State::Running]) else { return false };
        self.jobs[id].retries = retries;
        self.jobs[id].delay = delay;
        true
    }

    fn fail(&mut self, job: &str) -> bool {
        let Some(id) = self.find(job, &[State::Running]) else { return false };
        let job = &mut self.jobs[id];
        job.failures += 1;
        if job.failures <= job.retries {
            job.state = State::Pending;
            job.ready_at = self.now + job.delay * 2u32.pow(job.failures - 1);
        } else {
            job.state = State::Failed;
            self.cancel_dependents(id);
        }
        true
    }

    fn advance(&mut self, seconds: u32) {
        self.now += seconds;
    }
}

fn main() {
    studio_jobs_4::run::<Studio>();
}
