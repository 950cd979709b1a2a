//! Measures a running program at intervals, to see whether it has passed a limit.

use std::time::Duration;

use super::probe;
use super::tree::ProcessTree;
use crate::process::clock::Clock;
use crate::process::{Ending, Limits, Usage};

/// How far a program may pass the memory limit before it is stopped, so that endless recursion
/// reaches the end of its stack and is reported as such. The verdict uses the true peak, with no
/// slack.
const MEMORY_SLACK_MB: u64 = 8;
/// The wall time, as a multiple of the idle limit, after which a program that never gets a CPU is
/// stopped.
const LONGEST_RUN: u32 = 60;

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
    pub fn check(&mut self, tree: &ProcessTree) -> Option<Ending> {
        let since = self.clock.tick() - self.last_check;
        if since < self.interval {
            return None;
        }
        let sample = probe::sample(tree.leader, self.memory_kib);
        self.last_check = self.clock.tick();
        self.cpu = self.cpu.max(tree.used.cpu + sample.cpu);
        self.memory_kib = self.memory_kib.max(sample.memory_kib);
        if !sample.runnable {
            // After a long gap one sample proves little.
            self.idle += since.min(5 * self.interval);
        }

        if self.memory_kib > (self.limits.memory_mb + MEMORY_SLACK_MB) << 10 {
            // With other data in memory, endless recursion hits the memory limit before the end of
            // its stack.
            let is_mostly_stack = probe::stack_kib(tree.leader) > self.limits.memory_mb * 1024 / 2;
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
