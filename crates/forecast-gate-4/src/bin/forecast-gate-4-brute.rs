//! Keep one list of the allowed requests of all clients, and count in it for every answer.
//! Find a waiting time by binary search over the seconds.
//!
//! O(r n log w) time for a call, where w is the longest window; O(n) memory.

use std::collections::{BTreeMap, HashMap};

use forecast_gate_4::Limiter;

#[derive(Default)]
struct Log {
    /// By tier and window.
    limits: BTreeMap<(String, u32), u32>,
    tiers: HashMap<String, String>,
    sliding: HashMap<String, bool>,
    /// Client, time, cost and receipt.
    allowed: Vec<(String, u32, u32, Option<usize>)>,
    receipts: usize,
}

impl Limiter for Log {
    fn new(limit: u32, window: u32) -> Self {
        let mut log = Log::default();
        log.set_rule("basic", limit, window);
        log
    }

    fn allow(&mut self, client: &str, now: u32) -> bool {
        let fits = self.remaining(client, now) > 0;
        self.allowed.extend(fits.then(|| (client.to_string(), now, 1, None)));
        fits
    }

    fn remaining(&mut self, client: &str, now: u32) -> u32 {
        let sliding = self.sliding.get(client) == Some(&true);
        let tier = self.tiers.get(client).map_or("basic", String::as_str);
        let mut least = u32::MAX;
        for (&(_, window), limit) in self.limits.iter().filter(|(key, _)| key.0 == tier) {
            let counts = |time: u32| {
                if sliding {
                    now - time < window
                } else {
                    time / window == now / window
                }
            };
            let counted = self.allowed.iter().filter(|it| counts(it.1) && it.0 == client);
            least = least.min(limit.saturating_sub(counted.map(|it| it.2).sum()));
        }
        least
    }

    fn set_sliding(&mut self, client: &str, sliding: bool) {
        self.sliding.insert(client.to_string(), sliding);
    }

    fn wait_time(&mut self, client: &str, now: u32) -> u32 {
        self.wait_time_for(client, 1, now).expect("every limit is at least 1")
    }

    fn set_rule(&mut self, tier: &str, limit: u32, window: u32) {
        self.limits.insert((tier.to_string(), window), limit);
    }

    fn set_tier(&mut self, client: &str, tier: &str) -> bool {
        let exists = self.limits.keys().any(|key| key.0 == tier);
        self.tiers.extend(exists.then(|| (client.to_string(), tier.to_string())));
        exists
    }

    fn charge(&mut self, client: &str, cost: u32, now: u32) -> Option<usize> {
        let receipt = (self.remaining(client, now) >= cost).then_some(self.receipts)?;
        self.allowed.push((client.to_string(), now, cost, Some(receipt)));
        self.receipts += 1;
        Some(receipt)
    }

    fn refund(&mut self, receipt: usize) -> bool {
        let before = self.allowed.len();
        self.allowed.retain(|it| it.3 != Some(receipt));
        self.allowed.len() < before
    }

    fn wait_time_for(&mut self, client: &str, cost: u32, now: u32) -> Option<u32> {
        let (mut low, mut high) = (0, 1_000_000_000);
        while low < high {
            let middle = (low + high) / 2;
            match self.remaining(client, now + middle) >= cost {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        (self.remaining(client, now + low) >= cost).then_some(low)
    }
}

fn main() {
    forecast_gate_4::run::<Log>();
}
