//! Try every set of animals to move, counting through the sets in binary.
//!
//! O(2ⁿ (n + m)) time, O(n) memory.

use ibex_pens::Rivals;

fn solve(animals: usize, rivals: &[Rivals]) -> Option<usize> {
    let mut moved = vec![false; animals];
    let mut fewest: Option<usize> = None;
    loop {
        if rivals.iter().all(|pair| moved[pair.a] != moved[pair.b]) {
            let count = moved.iter().filter(|&&is_moved| is_moved).count();
            fewest = Some(fewest.map_or(count, |best| best.min(count)));
        }
        let Some(lowest) = moved.iter().position(|&is_moved| !is_moved) else { return fewest };
        moved[..lowest].fill(false);
        moved[lowest] = true;
    }
}

fn main() {
    ibex_pens::run(solve);
}
