//! Keep one list of the allowed requests of all clients, and count in it for every answer.
//!
//! O(n) time for a call; O(n) memory.

use forecast_gate::Limiter;

#[derive(Default)]
struct Log {
    limit: u32,
    window: u32,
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
        let counts = |time: u32| time / self.window == now / self.window;
        let used = self.allowed.iter().filter(|it| counts(it.1) && it.0 == client).count();
        self.limit.saturating_sub(used as u32)
    }
}

fn main() {
    forecast_gate::run::<Log>();
}
