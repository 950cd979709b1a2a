//! A request log for each client, and rules that hold no state. Each rule answers alone from the
//! log. The tier's answer is the least room, or the longest wait.
//!
//! O(r log n) expected time for a call, where a tier has r rules; O(n) memory after n calls.

use std::collections::HashMap;

use forecast_gate_3::Limiter;

const FIRST_TIER: &str = "basic";

struct Client {
    tier: String,
    sliding: bool,
    /// The times of its allowed requests, oldest first.
    requests: Vec<u32>,
}

impl Default for Client {
    fn default() -> Self {
        Client { tier: FIRST_TIER.to_string(), sliding: false, requests: Vec::new() }
    }
}

struct Rule {
    limit: u32,
    window: u32,
}

impl Rule {
    /// When a request made at `time` stops counting.
    fn expiry(&self, client: &Client, time: u32) -> u32 {
        let start = if client.sliding { time } else { time - time % self.window };
        start + self.window
    }

    /// The times of the requests that count at `now`, oldest first.
    fn counted<'a>(&self, client: &'a Client, now: u32) -> &'a [u32] {
        let expired = client.requests.partition_point(|&time| self.expiry(client, time) <= now);
        &client.requests[expired..]
    }

    fn remaining(&self, client: &Client, now: u32) -> u32 {
        self.limit.saturating_sub(self.counted(client, now).len() as u32)
    }

    /// The newest `limit - 1` requests may stay. The one before them has to expire.
    fn wait_time(&self, client: &Client, now: u32) -> u32 {
        let in_the_way = self.counted(client, now).iter().nth_back(self.limit as usize - 1);
        in_the_way.map_or(0, |&time| self.expiry(client, time) - now)
    }
}

struct Gate {
    /// Every tier has at least one rule.
    tiers: HashMap<String, Vec<Rule>>,
    clients: HashMap<String, Client>,
}

impl Gate {
    /// A client, added if it is new, and its rules.
    fn account(&mut self, name: &str) -> (&mut Client, &[Rule]) {
        let client = self.clients.entry(name.to_string()).or_default();
        let rules = &self.tiers[&client.tier];
        (client, rules)
    }
}

impl Limiter for Gate {
    fn new(limit: u32, window: u32) -> Self {
        let tiers = HashMap::from([(FIRST_TIER.to_string(), vec![Rule { limit, window }])]);
        Gate { tiers, clients: HashMap::new() }
    }

    fn allow(&mut self, client: &str, now: u32) -> bool {
        if self.remaining(client, now) == 0 {
            return false;
        }
        let (client, _) = self.account(client);
        client.requests.push(now);
        true
    }

    fn remaining(&mut self, client: &str, now: u32) -> u32 {
        let (client, rules) = self.account(client);
        rules.iter().map(|rule| rule.remaining(client, now)).min().expect("a tier has a rule")
    }

    fn set_sliding(&mut self, client: &str, sliding: bool) {
        let (client, _) = self.account(client);
        client.sliding = sliding;
    }

    fn wait_time(&mut self, client: &str, now: u32) -> u32 {
        let (client, rules) = self.account(client);
        rules.iter().map(|rule| rule.wait_time(client, now)).max().expect("a tier has a rule")
    }

    fn set_rule(&mut self, tier: &str, limit: u32, window: u32) {
        let rules = self.tiers.entry(tier.to_string()).or_default();
        rules.retain(|rule| rule.window != window);
        rules.push(Rule { limit, window });
    }

    fn set_tier(&mut self, client: &str, tier: &str) -> bool {
        if !self.tiers.contains_key(tier) {
            return false;
        }
        let (client, _) = self.account(client);
        client.tier = tier.to_string();
        true
    }
}

fn main() {
    forecast_gate_3::run::<Gate>();
}
