//! Treat it as making change: for each load, try every kind of weight as the last one.
//!
//! O(n log h) time, for a heaviest weight of h; O(log h) memory beyond the answer.

fn solve(greatest: usize, heaviest: usize) -> Vec<u32> {
    let kinds: Vec<usize> = (0..=heaviest.ilog2()).map(|power| 2usize.pow(power)).collect();
    let mut fewest = vec![0];
    for load in 1..=greatest {
        let light_enough = kinds.iter().filter(|&&weight| weight <= load);
        let best = light_enough.map(|weight| fewest[load - weight] + 1).min();
        fewest.push(best.expect("a weight of 1 always fits"));
    }
    fewest
}

fn main() {
    brass_weights::run(solve);
}
