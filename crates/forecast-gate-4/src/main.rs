//! A request log with costs. A rule adds up costs where it counted requests, and the old methods
//! are the case of cost 1. A refund sets the cost in the log to 0.
//!
//! O(r n) time for a call, where a tier has r rules; O(n) memory after n calls.

use std::collections::HashMap;

use forecast_gate_4::Limiter;

const FIRST_TIER: &str = "basic";

struct Request {
    time: u32,
    cost: u32,
}

struct Client {
    tier: String,
    sliding: bool,
    /// Its allowed requests, oldest first.
    requests: Vec<Request>,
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

    /// The requests that count at `now`, oldest first.
    fn counted<'a>(&self, client: &'a Client, now: u32) -> &'a [Request] {
        let is_expired = |request: &Request| self.expiry(client, request.time) <= now;
        &client.requests[client.requests.partition_point(is_expired)..]
    }

    fn remaining(&self, client: &Client, now: u32) -> u32 {
        let used = self.counted(client, now).iter().map(|request| request.cost).sum();
        self.limit.saturating_sub(used)
    }

    /// The newest requests may stay while they fit beside `cost`. The next one has to expire.
    fn wait_time(&self, client: &Client, cost: u32, now: u32) -> Option<u32> {
        let mut room = self.limit.checked_sub(cost)?;
        for request in self.counted(client, now).iter().rev() {
            if request.cost > room {
                return Some(self.expiry(client, request.time) - now);
            }
            room -= request.cost;
        }
        Some(0)
    }
}

/// Where a charged request is in its client's log.
struct Receipt {
    client: String,
    index: usize,
}

struct Gate {
    /// Every tier has at least one rule.
    tiers: HashMap<String, Vec<Rule>>,
    clients: HashMap<String, Client>,
    /// `None` after a refund.
    receipts: Vec<Option<Receipt>>,
}

impl Gate {
    /// A client, added if it is new, and its rules.
    fn account(&mut self, name: &str) -> (&mut Client, &[Rule]) {
        let client = self.clients.entry(name.to_string()).or_default();
        let rules = &self.tiers[&client.tier];
        (client, rules)
    }

    /// Logs a request if it fits, and returns its index in the client's log.
    fn admit(&mut self, client: &str, cost: u32, now: u32) -> Option<usize> {
        if self.remaining(client, now) < cost {
            return None;
        }
        let (client, _) = self.account(client);
        client.requests.push(Request { time: now, cost });
        Some(client.requests.len() - 1)
    }
}

impl Limiter for Gate {
    fn new(limit: u32, window: u32) -> Self {
        let tiers = HashMap::from([(FIRST_TIER.to_string(), vec![Rule { limit, window }])]);
        Gate { tiers, clients: HashMap::new(), receipts: Vec::new() }
    }

    fn allow(&mut self, client: &str, now: u32) -> bool {
        self.admit(client, 1, now).is_some()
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
        self.wait_time_for(client, 1, now).expect("every limit is at least 1")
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

    fn charge(&mut self, client: &str, cost: u32, now: u32) -> Option<usize> {
        let index = self.admit(client, cost, now)?;
        self.receipts.push(Some(Receipt { client: client.to_string(), index }));
        Some(self.receipts.len() - 1)
    }

    fn refund(&mut self, receipt: usize) -> bool {
        let Some(receipt) = self.receipts.get_mut(receipt).and_then(Option::take) else {
            return false;
        };
        let (client, _) = self.account(&receipt.client);
        client.requests[receipt.index].cost = 0;
        true
    }

    fn wait_time_for(&mut self, client: &str, cost: u32, now: u32) -> Option<u32> {
        let (client, rules) = self.account(client);
        rules.iter().try_fold(0, |wait, rule| Some(rule.wait_time(client, cost, now)?.max(wait)))
    }
}

fn main() {
    forecast_gate_4::run::<Gate>();
}
