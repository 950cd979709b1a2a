//! Work down from the top. Take the highest stamp that is left, and look through all the others for
//! the rest of its set. If some are not there, throw that stamp away.
//!
//! O(n²) time, O(n) memory.

fn solve(values: &[u32], size: u32) -> usize {
    let mut left = values.to_vec();
    left.sort_unstable();
    let mut sets = 0;
    while let Some(top) = left.pop() {
        let mut others = Vec::new();
        for (index, &value) in left.iter().enumerate().rev() {
            let found = others.len() as u32 + 1;
            if found < size && value + found == top {
                others.push(index);
            }
        }
        if others.len() as u32 + 1 == size {
            for index in others {
                left.remove(index);
            }
            sets += 1;
        }
    }
    sets
}

fn main() {
    stamp_sets::run(solve);
}
