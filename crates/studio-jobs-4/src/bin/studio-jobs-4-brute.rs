//! Keep a list of names for each stage, and move the names between the lists.
//! Keep every pair of jobs where one depends on the other, directly or not.
//! A delay is a timer that counts down.
//!
//! O(n³) time for a call; O(n²) memory after n calls.

use std::collections::{BTreeSet, HashMap};

use studio_jobs_4::Scheduler;

#[derive(Default)]
struct Lists {
    free: usize,
    submitted: Vec<String>,
    line: Vec<String>,
    running: Vec<String>,
    done: Vec<String>,
    cancelled: Vec<String>,
    failed: Vec<String>,
    priorities: HashMap<String, i32>,
    /// The first job depends on the second, which is not done.
    pairs: BTreeSet<(String, String)>,
    policies: HashMap<String, (u32, u32)>,
    failures: Vec<String>,
    timers: HashMap<String, u32>,
}

fn has(list: &[String], job: &str) -> bool {
    list.iter().any(|name| name == job)
}

fn shift(job: &str, from: &mut Vec<String>, to: &mut Vec<String>) -> bool {
    let Some(index) = from.iter().position(|name| name == job) else { return false };
    to.push(from.remove(index));
    true
}

impl Lists {
    fn cancel_dependents(&mut self, job: &str) {
        for (dependent, _) in self.pairs.iter().filter(|pair| pair.1 == job) {
            shift(dependent, &mut self.line, &mut self.cancelled);
        }
    }

    fn is_blocked(&self, job: &str) -> bool {
        let first = self.pairs.range((job.to_string(), String::new())..).next();
        first.is_some_and(|pair| pair.0 == job)
    }
}

impl Scheduler for Lists {
    fn new(workers: usize) -> Self {
        Lists { free: workers, ..Lists::default() }
    }

    fn submit(&mut self, job: &str) -> bool {
        let is_new = self.status(job) == "unknown";
        self.line.extend(is_new.then(|| job.to_string()));
        self.submitted.extend(is_new.then(|| job.to_string()));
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
        self.pairs.retain(|pair| !was_running || pair.1 != job);
        was_running
    }

    fn status(&mut self, job: &str) -> String {
        let tests = [
            (has(&self.running, job), "running"),
            (has(&self.done, job), "done"),
            (has(&self.cancelled, job), "cancelled"),
            (has(&self.failed, job), "failed"),
            (self.is_blocked(job), "blocked"),
            (self.timers.get(job) > Some(&0), "delayed"),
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
        if has(&self.line, job) {
            self.cancel_dependents(job);
        }
        shift(job, &mut self.line, &mut self.cancelled)
    }

    fn waiting_jobs(&mut self) -> Vec<String> {
        let mut jobs = self.submitted.clone();
        jobs.retain(|job| has(&self.line, job) && !self.is_blocked(job));
        jobs.retain(|job| self.timers.get(job) <= Some(&0));
        jobs.sort_by_key(|job| -self.priorities.get(job).unwrap_or(&0));
        jobs
    }

    fn add_dependency(&mut self, job: &str, needed: &str) -> bool {
        let is_live = has(&self.line, needed) || has(&self.running, needed);
        if !has(&self.line, job) || !is_live {
            return has(&self.line, job) && has(&self.done, needed);
        }
        let (mut after, mut before) = (vec![job.to_string()], vec![needed.to_string()]);
        after.extend(self.pairs.iter().filter(|it| it.1 == job).map(|it| it.0.clone()));
        before.extend(self.pairs.iter().filter(|it| it.0 == needed).map(|it| it.1.clone()));
        if has(&before, job) {
            return false;
        }
        for late in after {
            self.pairs.extend(before.iter().map(|early| (late.clone(), early.clone())));
        }
        true
    }

    fn set_retries(&mut self, job: &str, retries: u32, delay: u32) -> bool {
        let is_live = has(&self.line, job) || has(&self.running, job);
        self.policies.extend(is_live.then(|| (job.to_string(), (retries, delay))));
        is_live
    }

    fn fail(&mut self, job: &str) -> bool {
        if !has(&self.running, job) {
            return false;
        }
        let (retries, delay) = self.policies.get(job).copied().unwrap_or((0, 0));
        let earlier = self.failures.iter().filter(|name| *name == job).count();
        self.failures.push(job.to_string());
        self.free += 1;
        if earlier < retries as usize {
            self.timers.insert(job.to_string(), delay << earlier);
            return shift(job, &mut self.running, &mut self.line);
        }
        self.cancel_dependents(job);
        shift(job, &mut self.running, &mut self.failed)
    }

    fn advance(&mut self, seconds: u32) {
        self.timers.values_mut().for_each(|left| *left = left.saturating_sub(seconds));
    }
}

fn main() {
    studio_jobs_4::run::<Lists>();
}
