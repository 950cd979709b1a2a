//! Wall time, less the time in which everything stood still.

use std::time::{Duration, Instant};

/// A tick that is later than this means a stopped process or a sleeping machine.
const LONGEST_DELAY: Duration = Duration::from_millis(250);

pub struct Clock {
    /// The longest that its owner means to wait between ticks.
    interval: Duration,
    last_tick: Instant,
    elapsed: Duration,
}

impl Clock {
    pub fn start(interval: Duration) -> Self {
        Clock { interval, last_tick: Instant::now(), elapsed: Duration::ZERO }
    }

    /// The time that has counted since the start.
    pub fn tick(&mut self) -> Duration {
        let now = Instant::now();
        let step = now - self.last_tick;
        self.last_tick = now;
        self.elapsed += if step > self.interval + LONGEST_DELAY { self.interval } else { step };
        self.elapsed
    }
}
