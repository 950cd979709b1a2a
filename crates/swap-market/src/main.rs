//! Breadth-first search in a weighted graph. A rate is an edge with its value, and an edge back with
//! 1 / value. An answer is the product along a path, and every path gives the same product.
//!
//! O(q·m) time for q questions and m rates; O(m) memory.

use std::collections::{HashMap, HashSet, VecDeque};

use swap_market::{Question, Rate};

type Graph<'a> = HashMap<&'a str, Vec<(&'a str, f64)>>;

fn search(graph: &Graph, start: &str, goal: &str) -> Option<f64> {
    if !graph.contains_key(start) {
        return None;
    }
    let mut seen = HashSet::from([start]);
    // One `start` is worth `product` of `node`.
    let mut queue = VecDeque::from([(start, 1.0)]);
    while let Some((node, product)) = queue.pop_front() {
        if node == goal {
            return Some(product);
        }
        for &(next, value) in &graph[node] {
            if seen.insert(next) {
                queue.push_back((next, product * value));
            }
        }
    }
    None
}

fn solve(rates: &[Rate], questions: &[Question]) -> Vec<Option<f64>> {
    let mut graph = Graph::new();
    for Rate { item, unit, value } in rates {
        graph.entry(item).or_default().push((unit, *value));
        graph.entry(unit).or_default().push((item, 1.0 / value));
    }
    questions.iter().map(|Question { item, unit }| search(&graph, item, unit)).collect()
}

fn main() {
    swap_market::run(solve);
}
