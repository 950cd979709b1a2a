//! Keep one list of the allowed requests of all clients, and count in it for every answer.
//! Find a waiting time by binary search over the seconds.
//!
//! O(n log w) time for a call, where w is the longest window; O(n) memory.

use std::collections::HashMap;

use forecast_gate_2::Limiter;

#[derive(Default)]
struct Log {
    limit: u32,
    window: u32,
    sliding: HashMap<String, bool>,
    /// Client and time.
    allowed: Vec<(String, u32)>,
}

impl Limiter for Log {
    fn new(limit: u32, window: u32) -> Self {
        Log { limit, window, ..Log::default() }
    }

    fn allow(&mut self, client: &str, now: u32) -> bool {
        let fits = self.remaining(client, now) > 0;
        self.allowed.extend(fits.then(|| (client.to_string(), now)));
        fits
    }

    fn remaining(&mut self, client: &str, now: u32) -> u32 {
        let sliding = self.sliding.get(client) == Some(&true);
        let window = self.window;
        let counts =
            |time: u32| if sliding { now - time < window } else { time / window == now / window };
        let used = self.allowed.iter().filter(|it| counts(it.1) && it.0 == client).count();
        self.limit.saturating_sub(used as u32)
    }

    fn set_sliding(&mut self, client: &str, sliding: bool) {
        self.sliding.insert(client.to_string(), sliding);
    }

    fn wait_time(&mut self, client: &str, now: u32) -> u32 {
        let (mut low, mut high) = (0, 1_000_000_000);
        while low < high {
            let middle = (low + high) / 2;
            match self.remaining(client, now + middle) > 0 {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        low
    }
}

fn main() {
    forecast_gate_2::run::<Log>();
}
