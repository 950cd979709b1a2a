//! Which jobs run, which wait, and which are cancelled.
//!
//! Jobs that run programs run one at a time in the slow lane, so that cancelling affects only one.
//! The other jobs use the quick lane, and never wait for a compiler.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::events::AppEvent;
use super::job::Job;
use crate::catalogue::workspace::Workspace;
use crate::process;
use crate::report::screen::{Activity, Step};
use crate::support::parallel;

pub struct Queue {
    root: PathBuf,
    events: Sender<AppEvent>,
    slow: Lane,
    quick: Lane,
}

#[derive(Default)]
struct Lane {
    running: Option<RunningJob>,
    waiting: VecDeque<Job>,
}

struct RunningJob {
    job: Job,
    thread: JoinHandle<()>,
    since: Instant,
    step: Step,
    is_cancelled: bool,
}

impl Queue {
    pub fn new(root: PathBuf, events: Sender<AppEvent>) -> Self {
        Queue { root, events, slow: Lane::default(), quick: Lane::default() }
    }

    pub fn push(&mut self, job: Job) {
        if job.runs_programs() {
            // Any other job cancels background work.
            self.cancel_if(Job::is_background);
            if !matches!(job, Job::Statement { .. }) && !job.is_background() {
                self.cancel_judging();
            }
        }
        let lane = self.lane(&job);
        if !lane.waiting.contains(&job) {
            lane.waiting.push_back(job);
        }
        self.advance();
    }

    fn lane(&mut self, job: &Job) -> &mut Lane {
        if job.runs_programs() { &mut self.slow } else { &mut self.quick }
    }

    /// Returns true if there was a test or a submit to cancel.
    pub fn cancel_judging(&mut self) -> bool {
        let was_judging = self.has(Job::judges);
        self.slow.waiting.retain(|job| !job.judges());
        self.cancel_if(Job::judges);
        was_judging
    }

    fn cancel_if(&mut self, condition: impl Fn(&Job) -> bool) {
        if let Some(running) = &mut self.slow.running
            && condition(&running.job)
        {
            running.is_cancelled = true;
            process::cancel();
        }
    }

    /// Returns true if a matching job is running or waiting in the slow lane.
    pub fn has(&self, condition: impl Fn(&Job) -> bool) -> bool {
        let running = self.slow.running.as_ref();
        running.is_some_and(|it| !it.is_cancelled && condition(&it.job))
            || self.slow.waiting.iter().any(condition)
    }

    /// Removes a finished job from its lane. Returns true if it was cancelled.
    pub fn finish(&mut self, job: &Job) -> bool {
        let was_cancelled = self.lane(job).running.take().is_some_and(|it| it.is_cancelled);
        if was_cancelled {
            process::end_cancelling();
        }
        self.advance();
        was_cancelled
    }

    fn advance(&mut self) {
        for lane in [&mut self.slow, &mut self.quick] {
            if lane.running.is_none()
                && let Some(job) = lane.waiting.pop_front()
            {
                let workspace = Workspace { root: self.root.clone() };
                let (own, events) = (job.clone(), self.events.clone());
                let thread = parallel::spawn(move || {
                    let on_step = |step| _ = events.send(AppEvent::Progress(step));
                    let finished = own.run(&workspace, &on_step);
                    _ = events.send(AppEvent::Finished(Box::new(finished)));
                });
                let (since, step) = (Instant::now(), Step::Running);
                lane.running = Some(RunningJob { job, thread, since, step, is_cancelled: false });
            }
        }
    }

    pub fn note_progress(&mut self, step: Step) {
        if let Some(running) = &mut self.slow.running {
            running.step = step;
        }
    }

    pub fn activity(&self) -> Option<Activity> {
        let (job, step, elapsed) = match self.slow.running.as_ref()? {
            running if !running.is_cancelled => {
                (&running.job, running.step, running.since.elapsed())
            }
            _ => (self.slow.waiting.front()?, Step::Running, Duration::ZERO),
        };
        Some(Activity { label: job.label()?, step, elapsed, can_cancel: job.judges() })
    }

    /// Cancels the slow lane, and completes the quick one so that a note just typed is not lost.
    pub fn stop(&mut self, timeout: Duration) {
        self.slow.waiting.clear();
        self.cancel_if(|_| true);
        let deadline = Instant::now() + timeout;
        for running in [&self.slow.running, &self.quick.running].into_iter().flatten() {
            while !running.thread.is_finished() && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        if self.slow.running.as_ref().is_none_or(|it| it.thread.is_finished()) {
            process::end_cancelling();
        }
        let workspace = Workspace { root: self.root.clone() };
        for job in self
            .quick
            .waiting
            .drain(..)
            .filter(|job| !matches!(job, Job::Reload | Job::LoadProblems))
        {
            job.run(&workspace, &|_| ());
        }
    }
}
