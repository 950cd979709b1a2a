//! Counting set bits from smaller numbers. A load below the heaviest weight takes one weight for
//! each 1 in its binary form: those of `load >> 1`, and its last bit. Any other load takes one of
//! the heaviest weights, and leaves a smaller load.
//!
//! O(n) time; O(1) memory beyond the answer.

fn solve(greatest: usize, heaviest: usize) -> Vec<u32> {
    let mut fewest = vec![0; greatest + 1];
    for load in 1..=greatest {
        fewest[load] = if load < heaviest {
            fewest[load >> 1] + (load & 1) as u32
        } else {
            fewest[load - heaviest] + 1
        };
    }
    fewest
}

fn main() {
    brass_weights::run(solve);
}
