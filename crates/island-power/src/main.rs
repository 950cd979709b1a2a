//! A turbine is as good as a cable to a mainland that has power. So the answer is a minimum
//! spanning tree of the islands and the mainland: from the cheapest cable up, lay each that joins
//! two separate groups (Kruskal's algorithm, with a union-find).
//!
//! O((n + m) log (n + m)) time, O(n + m) memory.

use island_power::Cable;

fn solve(turbines: &[u64], cables: &[Cable]) -> u64 {
    let mainland = turbines.len();
    let to_mainland =
        turbines.iter().enumerate().map(|(a, &price)| Cable { a, b: mainland, price });
    let mut offers: Vec<Cable> = cables.iter().copied().chain(to_mainland).collect();
    offers.sort_unstable_by_key(|cable| cable.price);

    let mut groups = Groups::new(mainland + 1);
    let mut total = 0;
    for Cable { a, b, price } in offers {
        if groups.join(a, b) {
            total += price;
        }
    }
    total
}

/// A union-find: each group is a tree, and its root stands for it.
struct Groups {
    parent: Vec<usize>,
    /// Up to date for roots only.
    size: Vec<usize>,
}

impl Groups {
    fn new(count: usize) -> Self {
        Groups { parent: (0..count).collect(), size: vec![1; count] }
    }

    fn root(&mut self, island: usize) -> usize {
        if self.parent[island] != island {
            // Point straight at the root, so that the next search is short.
            self.parent[island] = self.root(self.parent[island]);
        }
        self.parent[island]
    }

    /// Joins the groups of `a` and `b`. False if they were one already.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        // The smaller goes under the larger, so that no tree is deeper than log n.
        let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }
}

fn main() {
    island_power::run(solve);
}
