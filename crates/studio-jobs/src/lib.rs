//! Studio Jobs, Part 1: a line of jobs for a few workers.

use kit::{Input, Parsed};

/// Decides which job runs next. Each job has a name of its own.
pub trait Scheduler {
    /// A scheduler with no jobs, which runs at most `workers` jobs at once.
    fn new(workers: usize) -> Self;

    /// Adds a waiting job. False if this name was ever submitted before.
    fn submit(&mut self, job: &str) -> bool;

    /// Starts the waiting job that was submitted first, and returns its name. `None` if no job is
    /// waiting or no worker is free.
    fn start(&mut self) -> Option<String>;

    /// Makes a running job done, which frees its worker. False if it is not running.
    fn finish(&mut self, job: &str) -> bool;

    /// One of `waiting`, `running` and `done`, or `unknown` if the job was never submitted.
    fn status(&mut self, job: &str) -> String;
}

enum Call {
    Submit(String),
    Start,
    Finish(String),
    Status(String),
}

/// One scheduler is made, and then gets the calls in order.
pub fn run<T: Scheduler>() {
    let (workers, calls) = kit::read(parse);
    let mut scheduler = T::new(workers);
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::Submit(job) => answers.push(scheduler.submit(&job).to_string()),
            Call::Start => answers.push(scheduler.start().unwrap_or_else(|| "-".to_string())),
            Call::Finish(job) => answers.push(scheduler.finish(&job).to_string()),
            Call::Status(job) => answers.push(scheduler.status(&job)),
        }
    }
    kit::print_lines(answers);
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Call>)> {
    let workers = input.number("the number of workers", 1..=1000)?;
    let names = ["submit", "start", "finish", "status"];
    let mut calls = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        calls.push(match input.one_of("a call", &names)? {
            "submit" => Call::Submit(parse_name(input)?),
            "start" => Call::Start,
            "finish" => Call::Finish(parse_name(input)?),
            _ => Call::Status(parse_name(input)?),
        });
    }
    Ok((workers, calls))
}

fn parse_name(input: &mut Input) -> Parsed<String> {
    input.word("a job", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}
