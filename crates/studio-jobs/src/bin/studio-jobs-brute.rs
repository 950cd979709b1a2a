//! Keep a list of names for each stage, and move the names between the lists.
//!
//! O(n²) time for a call; O(n) memory after n calls.

use studio_jobs::Scheduler;

#[derive(Default)]
struct Lists {
    free: usize,
    line: Vec<String>,
    running: Vec<String>,
    done: Vec<String>,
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
        let job = self.line.first().filter(|_| self.free > 0)?.clone();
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
            (has(&self.line, job), "waiting"),
        ];
        tests.iter().find(|test| test.0).map_or("unknown", |test| test.1).to_string()
    }
}

fn main() {
    studio_jobs::run::<Lists>();
}
