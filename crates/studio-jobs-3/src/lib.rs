//! Studio Jobs, Part 3: jobs that have to wait for other jobs.

use kit::{Input, Parsed};

/// Decides which job runs next. Each job has a name of its own. A job is blocked while a job that
/// it needs is not done.
pub trait Scheduler {
    /// A scheduler with no jobs, which runs at most `workers` jobs at once.
    fn new(workers: usize) -> Self;

    /// Adds a waiting job. False if this name was ever submitted before.
    fn submit(&mut self, job: &str) -> bool;

    /// Starts the first of `waiting_jobs`, and returns its name. `None` if no job is waiting or no
    /// worker is free.
    fn start(&mut self) -> Option<String>;

    /// Makes a running job done, which frees its worker. False if it is not running.
    fn finish(&mut self, job: &str) -> bool;

    /// One of `waiting`, `blocked`, `running`, `done` and `cancelled`, or `unknown` if the job was
    /// never submitted.
    fn status(&mut self, job: &str) -> String;

    /// Sets the job's priority, which is 0 at first. False if it is unknown, done or cancelled.
    fn set_priority(&mut self, job: &str, priority: i32) -> bool;

    /// Cancels a waiting or blocked job, and all jobs that depend on it. False for any other job.
    fn cancel(&mut self, job: &str) -> bool;

    /// The jobs whose status is `waiting`: highest priority first, and then in order of submission.
    fn waiting_jobs(&mut self) -> Vec<String>;

    /// Blocks `job` until `needed` is done. False if `job` is not waiting or blocked, if `needed`
    /// is unknown or cancelled, or if a job would depend on itself.
    fn add_dependency(&mut self, job: &str, needed: &str) -> bool;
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
            _ => Call::AddDependency(parse_name(input)?, parse_name(input)?),
        });
    }
    Ok((workers, calls))
}

fn parse_name(input: &mut Input) -> Parsed<String> {
    input.word("a job", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}
