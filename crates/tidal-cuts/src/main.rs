//! Union-find. Keep the towns in sets that water joins, with all the ports in one set from the
//! start. A canal closes a cycle just when its ends are in one set already.
//!
//! O(n + m α(n)) time, which is nearly linear, and O(n) memory besides the answer.

use tidal_cuts::Canal;

struct Sets {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl Sets {
    /// The root of the town's set. Halves the path on the way.
    fn find(&mut self, mut town: usize) -> usize {
        while self.parent[town] != town {
            self.parent[town] = self.parent[self.parent[town]];
            town = self.parent[town];
        }
        town
    }

    /// Joins the sets of two towns. False if they were one already.
    fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }
}

fn solve(towns: usize, ports: &[usize], proposals: &[Canal]) -> Vec<usize> {
    let mut sets = Sets { parent: (0..towns).collect(), size: vec![1; towns] };
    for &port in ports {
        sets.union(ports[0], port);
    }
    let mut refused = Vec::new();
    for (number, canal) in proposals.iter().enumerate() {
        if !sets.union(canal.a, canal.b) {
            refused.push(number);
        }
    }
    refused
}

fn main() {
    tidal_cuts::run(solve);
}
