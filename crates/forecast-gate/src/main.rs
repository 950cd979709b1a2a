//! A fixed window counter. Only a client's latest window matters, so keep its count and its end.
//! Every method reads the count through `used`, which treats an old window as empty.
//!
//! O(1) expected time for a call; O(c) memory for c clients.

use std::collections::HashMap;

use forecast_gate::Limiter;

#[derive(Default)]
struct Client {
    /// How many requests were allowed in the window that ends at `expiry`.
    count: u32,
    expiry: u32,
}

impl Client {
    fn used(&self, now: u32) -> u32 {
        if now < self.expiry {
            self.count
        } else {
            0
        }
    }
}

struct Rule {
    limit: u32,
    window: u32,
}

impl Rule {
    /// When a request made at `time` stops counting.
    fn expiry(&self, time: u32) -> u32 {
        time - time % self.window + self.window
    }

    fn remaining(&self, client: &Client, now: u32) -> u32 {
        self.limit - client.used(now)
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
        let (client, rule) = self.account(client);
        client.count = client.used(now) + 1;
        client.expiry = rule.expiry(now);
        true
    }

    fn remaining(&mut self, client: &str, now: u32) -> u32 {
        let (client, rule) = self.account(client);
        rule.remaining(client, now)
    }
}

fn main() {
    forecast_gate::run::<Gate>();
}
