//! Looks at a running program every so often, to see whether it has passed a limit.

use std::time::Duration;

use super::family::Family;
use super::probe;
use crate::process::clock::Clock;
use crate::process::{Ending, Limits, Usage};

/// Room above the memory limit before a program is stopped, so that endless
/// recursion meets the end of its stack and is named for what it is. The verdict
/// goes by the true peak, with no such room.
const MEMORY_SLACK_MB: u64 = 8;
/// The last resort for a program that wants a CPU and never gets one, in idle limits.
const LONGEST_RUN: u32 = 60;

pub struct Watch {
    pub interval: Duration,
    limits: Limits,
    clock: Clock,
    /// What the clock said after the last look.
    looked: Duration,
    /// Time in which no thread wanted a CPU. Waiting for one on a busy machine does not count.
    idle: Duration,
    /// The most seen so far. The kernel keeps no peak for several processes together.
    cpu: Duration,
    memory_kib: u64,
}

impl Watch {
    pub fn start(limits: Limits) -> Self {
        let interval = Duration::from_millis(if limits.judged { 10 } else { 250 });
        Watch {
            interval,
            limits,
            clock: Clock::start(interval),
            looked: Duration::ZERO,
            idle: Duration::ZERO,
            cpu: Duration::ZERO,
            memory_kib: 0,
        }
    }

    /// The limit that the program has passed, if any.
    pub fn look(&mut self, family: &Family) -> Option<Ending> {
        let since = self.clock.tick() - self.looked;
        if since < self.interval {
            return None;
        }
        let sample = probe::sample(family.leader, self.memory_kib);
        self.looked = self.clock.tick();
        self.cpu = self.cpu.max(family.used.cpu + sample.cpu);
        self.memory_kib = self.memory_kib.max(sample.memory_kib);
        if !sample.runnable {
            // After a long gap one sample proves little.
            self.idle += since.min(5 * self.interval);
        }

        if self.memory_kib > (self.limits.memory_mb + MEMORY_SLACK_MB) << 10 {
            // Beside other data, endless recursion fills the memory before it ends its stack.
            let is_mostly_stack =
                probe::stack_kib(family.leader) > self.limits.memory_mb * 1024 / 2;
            Some(if is_mostly_stack { Ending::OutOfStack } else { Ending::OutOfMemory })
        } else if self.cpu > self.limits.cpu || self.looked > LONGEST_RUN * self.limits.idle() {
            Some(Ending::OutOfTime)
        } else if self.idle > self.limits.idle() {
            Some(Ending::Idle)
        } else {
            None
        }
    }

    /// What it saw the program use.
    pub fn stop(mut self) -> Usage {
        Usage { cpu: self.cpu, wall: self.clock.tick(), memory_kib: Some(self.memory_kib) }
    }
}
