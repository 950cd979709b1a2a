//! Graphs as lists of edges. Nodes count from 0.

use std::collections::HashSet;

use crate::Gen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphShape {
    /// 0 to 1, 1 to 2, and so on.
    Chain,
    /// 0 to every other node.
    Star,
    /// A chain of half the nodes, with a star at its end.
    Broom,
    /// Each node hangs from any earlier one, so that the depth is about log n.
    Bushy,
    /// Each node hangs from one of the three before it.
    Straggly,
}

impl Gen {
    /// The `(parent, child)` edges of a tree, by child. The root is 0, and a parent is the lesser.
    pub fn spanning_tree(&mut self, shape: GraphShape, nodes: usize) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for child in 1..nodes {
            let parent = match shape {
                GraphShape::Chain => child - 1,
                GraphShape::Star => 0,
                GraphShape::Broom => (child - 1).min(nodes / 2),
                GraphShape::Bushy => self.int(0..=child - 1),
                GraphShape::Straggly => self.int(child.saturating_sub(3)..=child - 1),
            };
            edges.push((parent, child));
        }
        edges
    }

    /// Adds random edges until there are `total`, or every two nodes have one. Each new edge joins
    /// two nodes that had none, and names the lesser first: so it closes no directed cycle.
    pub fn fill_edges(&mut self, edges: &mut Vec<(usize, usize)>, nodes: usize, total: usize) {
        let mut joined: HashSet<_> = edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        joined.retain(|(a, b)| a != b);
        let pairs = nodes * nodes.saturating_sub(1) / 2;
        while edges.len() < total && joined.len() < pairs {
            let (a, b) = (self.int(0..=nodes - 1), self.int(0..=nodes - 1));
            if a < b && joined.insert((a, b)) {
                edges.push((a, b));
            }
        }
    }

    /// Gives the nodes new numbers and the edges a new order. Returns each node's new number.
    pub fn renumber(&mut self, edges: &mut [(usize, usize)], nodes: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (0..nodes).collect();
        self.shuffle(&mut numbers);
        self.shuffle(edges);
        for edge in edges {
            *edge = (numbers[edge.0], numbers[edge.1]);
        }
        numbers
    }
}

#[cfg(test)]
mod tests {
    use super::GraphShape::*;
    use super::*;

    #[test]
    fn every_tree_has_its_depth() {
        for (shape, expected) in [
            (Chain, 999..=999),
            (Star, 1..=1),
            (Broom, 501..=501),
            (Bushy, 8..=30),
            (Straggly, 400..=600),
        ] {
            let mut depths = vec![0; 1000];
            for (parent, child) in Gen::new(1, 100).spanning_tree(shape, 1000) {
                depths[child] = depths[parent] + 1;
            }
            assert!(!depths[1..].contains(&0), "{shape:?}");
            assert!(expected.contains(depths.iter().max().unwrap()), "{shape:?}");
        }
    }

    #[test]
    fn filling_stops_at_the_total_or_at_the_complete_graph() {
        let mut gen = Gen::new(1, 1);
        let mut edges = vec![(2, 0)];
        gen.fill_edges(&mut edges, 3, 2);
        assert_eq!(edges.len(), 2);
        gen.fill_edges(&mut edges, 3, 99);
        edges.sort_unstable();
        assert_eq!(edges, [(0, 1), (1, 2), (2, 0)]);
    }

    #[test]
    fn renumbering_keeps_the_graph() {
        let mut gen = Gen::new(1, 100);
        let mut edges = gen.spanning_tree(Chain, 50);
        let numbers = gen.renumber(&mut edges, 50);
        assert!(!numbers.is_sorted());
        assert!(numbers.windows(2).all(|pair| edges.contains(&(pair[0], pair[1]))));
    }
}
