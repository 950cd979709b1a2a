//! Greedy cuts at last occurrences. A crate must reach the last jar of every hive in it. Close it
//! as soon as it does and is large enough, which leaves the most for the others. Jars that are too
//! few for a last crate join the one before.
//!
//! O(n) expected time, O(n) memory.

use std::collections::HashMap;

fn solve(hives: &[u32], fewest: usize) -> Vec<usize> {
    let mut last_jar = HashMap::new();
    for (jar, hive) in hives.iter().enumerate() {
        last_jar.insert(hive, jar);
    }

    let mut sizes = Vec::new();
    let (mut size, mut reach) = (0, 0);
    for (jar, hive) in hives.iter().enumerate() {
        size += 1;
        reach = reach.max(last_jar[hive]);
        if reach == jar && size >= fewest {
            sizes.push(size);
            size = 0;
        }
    }
    if let Some(last_size) = sizes.last_mut() {
        *last_size += size;
    }
    sizes
}

fn main() {
    honey_crates::run(solve);
}
