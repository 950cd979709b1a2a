//! Measures a running program at intervals, to see whether it has passed a limit.

use std::time::{Duration, Instant};

use super::{Ending, Limits, Usage};

/// How far a program may pass the memory limit before it is stopped, so that endless recursion
/// reaches the end of its stack and is reported as such. The verdict uses the true peak, with no
/// slack.
const MEMORY_SLACK_MB: u64 = 8;
/// The wall time, as a multiple of the idle limit, after which a program that never gets a CPU is
/// stopped.
const LONGEST_RUN: u32 = 60;

/// A tick that is later than this means a stopped process or a sleeping machine.
const LONGEST_DELAY: Duration = Duration::from_millis(250);

/// A running program and its descendants, as one system measures them.
pub trait Measured {
    /// `peak_kib` is the most memory seen so far.
    fn sample(&mut self, peak_kib: u64) -> ResourceSample;

    /// The size of the largest stack, or 0 if the system does not report it.
    fn stack_kib(&self) -> u64;
}

/// One measurement, summed over all of a program's processes.
#[derive(Default)]
pub struct ResourceSample {
    pub cpu: Duration,
    /// The resident memory. On Unix, a page that several processes share counts once.
    pub memory_kib: u64,
    /// Whether some thread is on a CPU or queueing for one.
    pub runnable: bool,
}

pub struct Monitor {
    pub interval: Duration,
    limits: Limits,
    clock: Clock,
    /// The clock's reading after the last measurement.
    last_check: Duration,
    /// Time in which no thread wanted a CPU. Waiting for one on a busy machine does not count.
    idle: Duration,
    /// The highest CPU time and memory seen so far. The kernel keeps no peak for several processes
    /// together.
    cpu: Duration,
    memory_kib: u64,
}

impl Monitor {
    pub fn start(limits: Limits) -> Self {
        let interval = Duration::from_millis(if limits.judged { 10 } else { 250 });
        Monitor {
            interval,
            limits,
            clock: Clock::start(interval),
            last_check: Duration::ZERO,
            idle: Duration::ZERO,
            cpu: Duration::ZERO,
            memory_kib: 0,
        }
    }

    /// Returns the limit that the program has passed, if any.
    pub fn check(&mut self, program: &mut impl Measured) -> Option<Ending> {
        let since = self.clock.tick() - self.last_check;
        if since < self.interval {
            return None;
        }
        let sample = program.sample(self.memory_kib);
        self.last_check = self.clock.tick();
        self.cpu = self.cpu.max(sample.cpu);
        self.memory_kib = self.memory_kib.max(sample.memory_kib);
        if !sample.runnable {
            // After a long gap one sample proves little.
            self.idle += since.min(5 * self.interval);
        }

        if self.memory_kib > (self.limits.memory_mb + MEMORY_SLACK_MB) << 10 {
            // With other data in memory, endless recursion hits the memory limit before the end of
            // its stack.
            let is_mostly_stack = program.stack_kib() > self.limits.memory_mb * 1024 / 2;
            Some(if is_mostly_stack { Ending::OutOfStack } else { Ending::OutOfMemory })
        } else if self.cpu > self.limits.cpu || self.last_check > LONGEST_RUN * self.limits.idle() {
            Some(Ending::OutOfTime)
        } else if self.idle > self.limits.idle() {
            Some(Ending::Idle)
        } else {
            None
        }
    }

    /// Returns the highest usage that was measured.
    pub fn stop(mut self) -> Usage {
        Usage { cpu: self.cpu, wall: self.clock.tick(), memory_kib: Some(self.memory_kib) }
    }
}

/// A stopwatch that leaves out the time in which the runner was suspended or the machine slept.
struct Clock {
    /// The longest that the caller intends to wait between ticks.
    interval: Duration,
    last_tick: Instant,
    elapsed: Duration,
}

impl Clock {
    fn start(interval: Duration) -> Self {
        Clock { interval, last_tick: Instant::now(), elapsed: Duration::ZERO }
    }

    /// Returns the time counted since the start.
    fn tick(&mut self) -> Duration {
        let now = Instant::now();
        let step = now - self.last_tick;
        self.last_tick = now;
        self.elapsed += if step > self.interval + LONGEST_DELAY { self.interval } else { step };
        self.elapsed
    }
}
