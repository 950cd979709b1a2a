//! Group by a canonical key. Rollers are alike when they have the same rotations, and so when their
//! alphabetically first rotations are equal. A hash map takes that key to its drawer.
//!
//! O(n L²) time and O(n L) memory, for rollers of up to L letters.

use std::collections::HashMap;

fn least_rotation(roller: &str) -> String {
    let twice = roller.repeat(2);
    let rotations = (0..roller.len()).map(|start| &twice[start..start + roller.len()]);
    rotations.min().expect("a roller has a letter").to_string()
}

fn solve(rollers: &[String]) -> Vec<Vec<usize>> {
    let mut drawer_of = HashMap::new();
    let mut drawers: Vec<Vec<usize>> = Vec::new();
    for (index, roller) in rollers.iter().enumerate() {
        let drawer = *drawer_of.entry(least_rotation(roller)).or_insert(drawers.len());
        if drawer == drawers.len() {
            drawers.push(Vec::new());
        }
        drawers[drawer].push(index);
    }
    drawers
}

fn main() {
    pattern_rollers::run(solve);
}
