//! A stopwatch that leaves out the time in which the runner was suspended or the machine slept.

use std::time::{Duration, Instant};

/// A tick that is later than this means a stopped process or a sleeping machine.
const LONGEST_DELAY: Duration = Duration::from_millis(250);

pub struct Clock {
    /// The longest that the caller intends to wait between ticks.
    interval: Duration,
    last_tick: Instant,
    elapsed: Duration,
}

impl Clock {
    pub fn start(interval: Duration) -> Self {
        Clock { interval, last_tick: Instant::now(), elapsed: Duration::ZERO }
    }

    /// Returns the time counted since the start.
    pub fn tick(&mut self) -> Duration {
        let now = Instant::now();
        let step = now - self.last_tick;
        self.last_tick = now;
        self.elapsed += if step > self.interval + LONGEST_DELAY { self.interval } else { step };
        self.elapsed
    }
}
