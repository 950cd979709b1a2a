//! Keep a list of names for each stage, and move the names between the lists.
//!
//! O(n²) time for a call; O(n) memory after n calls.

use std::collections::HashMap;

use studio_jobs_2::Scheduler;

#[derive(Default)]
struct Lists {
    free: usize,
    line: Vec<String>,
    running: Vec<String>,
    done: Vec<String>,
    cancelled: Vec<String>,
    priorities: HashMap<String, i32>,
}

fn has(list: &[String], job: &str) -> bool {
    list.iter().any(|name| name == job)
}

fn shift(job: &str, from: &mut Vec<String>, to: &mut Vec<String>) -> bool {
    let Some(index) = from.iter().position(|name| name == job) else { return false };
    to.push(from.remove(index));
    true
}

impl Scheduler for Lists {
    fn new(workers: usize) -> Self {
        Lists { free: workers, ..Lists::default() }
    }

    fn submit(&mut self, job: &str) -> bool {
        let is_new = self.status(job) == "unknown";
        self.line.extend(is_new.then(|| job.to_string()));
        is_new
    }

    fn start(&mut self) -> Option<String> {
        let job = self.waiting_jobs().first().filter(|_| self.free > 0)?.clone();
        shift(&job, &mut self.line, &mut self.running);
        self.free -= 1;
        Some(job)
    }

    fn finish(&mut self, job: &str) -> bool {
        let was_running = shift(job, &mut self.running, &mut self.done);
        self.free += usize::from(was_running);
        was_running
    }

    fn status(&mut self, job: &str) -> String {
        let tests = [
            (has(&self.running, job), "running"),
            (has(&self.done, job), "done"),
            (has(&self.cancelled, job), "cancelled"),
            (has(&self.line, job), "waiting"),
        ];
        tests.iter().find(|test| test.0).map_or("unknown", |test| test.1).to_string()
    }

    fn set_priority(&mut self, job: &str, priority: i32) -> bool {
        let is_live = has(&self.line, job) || has(&self.running, job);
        self.priorities.extend(is_live.then(|| (job.to_string(), priority)));
        is_live
    }

    fn cancel(&mut self, job: &str) -> bool {
        shift(job, &mut self.line, &mut self.cancelled)
    }

    fn waiting_jobs(&mut self) -> Vec<String> {
        let mut jobs = self.line.clone();
        jobs.sort_by_key(|job| -self.priorities.get(job).unwrap_or(&0));
        jobs
    }
}

fn main() {
    studio_jobs_2::run::<Lists>();
}
