//! A request log. Keep the time of each allowed request, and work out from it what counts. Fixed
//! and sliding windows differ only in when a request expires.
//!
//! O(log n) expected time for a call; O(n) memory after n calls.

use std::collections::HashMap;

use forecast_gate_2::Limiter;

#[derive(Default)]
struct Client {
    sliding: bool,
    /// The times of its allowed requests, oldest first.
    requests: Vec<u32>,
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
    rule: Rule,
    clients: HashMap<String, Client>,
}

impl Gate {
    /// A client, added if it is new, and its rule.
    fn account(&mut self, name: &str) -> (&mut Client, &Rule) {
        (self.clients.entry(name.to_string()).or_default(), &self.rule)
    }
}

impl Limiter for Gate {
    fn new(limit: u32, window: u32) -> Self {
        Gate { rule: Rule { limit, window }, clients: HashMap::new() }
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
        let (client, rule) = self.account(client);
        rule.remaining(client, now)
    }

    fn set_sliding(&mut self, client: &str, sliding: bool) {
        let (client, _) = self.account(client);
        client.sliding = sliding;
    }

    fn wait_time(&mut self, client: &str, now: u32) -> u32 {
        let (client, rule) = self.account(client);
        rule.wait_time(client, now)
    }
}

fn main() {
    forecast_gate_2::run::<Gate>();
}
