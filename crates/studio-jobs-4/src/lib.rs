//! Studio Jobs, Part 4: jobs that fail and are tried again.

use kit::{Input, Parsed};

/// Decides which job runs next. Each job has a name of its own. A job is blocked while a job that
/// it needs is not done.
pub trait Scheduler {
    /// A scheduler with no jobs, which runs at most `workers` jobs at once. Its clock is at 0.
    fn new(workers: usize) -> Self;

    /// Adds a waiting job. False if this name was ever submitted before.
    fn submit(&mut self, job: &str) -> bool;

    /// Starts the first of `waiting_jobs`, and returns its name. `None` if no job is waiting or no
    /// worker is free.
    fn start(&mut self) -> Option<String>;

    /// Makes a running job done, which frees its worker. False if it is not running.
    fn finish(&mut self, job: &str) -> bool;

    /// One of `waiting`, `blocked`, `delayed`, `running`, `done`, `cancelled` and `failed`, or
    /// `unknown` if the job was never submitted. `blocked` wins over `delayed`.
    fn status(&mut self, job: &str) -> String;

    /// Sets the job's priority, which is 0 at first. False if it is unknown, done, cancelled or
    /// failed.
    fn set_priority(&mut self, job: &str, priority: i32) -> bool;

    /// Cancels a waiting, blocked or delayed job, and all jobs that depend on it. False for any
    /// other job.
    fn cancel(&mut self, job: &str) -> bool;

    /// The jobs whose status is `waiting`: highest priority first, and then in order of submission.
    fn waiting_jobs(&mut self) -> Vec<String>;

    /// Blocks `job` until `needed` is done. False if `job` is not waiting, blocked or delayed, if
    /// `needed` is unknown, cancelled or failed, or if a job would depend on itself.
    fn add_dependency(&mut self, job: &str, needed: &str) -> bool;

    /// Sets the job's `retries` and `delay`, both 0 at first, for its later failures. Earlier
    /// failures still count. False if it is unknown, done, cancelled or failed.
    fn set_retries(&mut self, job: &str, retries: u32, delay: u32) -> bool;

    /// The k-th failure of a running job, counting from 1, which frees its worker. If k is at most
    /// `retries`, the job is delayed for `delay * 2^(k - 1)` seconds. If not, it is failed, and all
    /// jobs that depend on it are cancelled. False if it is not running.
    fn fail(&mut self, job: &str) -> bool;

    /// Moves the clock forward.
    fn advance(&mut self, seconds: u32);
}

enum Call {
    Submit(String),
    Start,
    Finish(String),
    Status(String),
    SetPriority(String, i32),
    Cancel(String),
    WaitingJobs,
    AddDependency(String, String),
    SetRetries(String, u32, u32),
    Fail(String),
    Advance(u32),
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
            Call::SetPriority(job, priority) => {
                answers.push(scheduler.set_priority(&job, priority).to_string())
            }
            Call::Cancel(job) => answers.push(scheduler.cancel(&job).to_string()),
            Call::WaitingJobs => answers.push(listed(&scheduler.waiting_jobs())),
            Call::AddDependency(job, needed) => {
                answers.push(scheduler.add_dependency(&job, &needed).to_string())
            }
            Call::SetRetries(job, retries, delay) => {
                answers.push(scheduler.set_retries(&job, retries, delay).to_string())
            }
            Call::Fail(job) => answers.push(scheduler.fail(&job).to_string()),
            Call::Advance(seconds) => scheduler.advance(seconds),
        }
    }
    kit::print_lines(answers);
}

fn listed(names: &[String]) -> String {
    format!("[{}]", names.join(", "))
}

fn parse(input: &mut Input) -> Parsed<(usize, Vec<Call>)> {
    let workers = input.number("the number of workers", 1..=1000)?;
    let names = [
        "submit",
        "start",
        "finish",
        "status",
        "set_priority",
        "cancel",
        "waiting_jobs",
        "add_dependency",
        "set_retries",
        "fail",
        "advance",
    ];
    let mut calls = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        calls.push(match input.one_of("a call", &names)? {
            "submit" => Call::Submit(parse_name(input)?),
            "start" => Call::Start,
            "finish" => Call::Finish(parse_name(input)?),
            "status" => Call::Status(parse_name(input)?),
            "set_priority" => Call::SetPriority(
                parse_name(input)?,
                input.number("a priority", -2_000_000_000..=2_000_000_000)?,
            ),
            "cancel" => Call::Cancel(parse_name(input)?),
            "waiting_jobs" => Call::WaitingJobs,
            "add_dependency" => Call::AddDependency(parse_name(input)?, parse_name(input)?),
            "set_retries" => Call::SetRetries(
                parse_name(input)?,
                input.number("the number of retries", 0..=10)?,
                parse_seconds(input)?,
            ),
            "fail" => Call::Fail(parse_name(input)?),
            _ => Call::Advance(parse_seconds(input)?),
        });
    }
    Ok((workers, calls))
}

fn parse_name(input: &mut Input) -> Parsed<String> {
    input.word("a job", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}

fn parse_seconds(input: &mut Input) -> Parsed<u32> {
    input.number("a number of seconds", 0..=1_000_000)
}
