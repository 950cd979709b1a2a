//! Try every set of bales that fits.
//!
//! O(2ⁿ) time, O(n) memory.

use camel_load::Bale;

fn solve(bales: &[Bale], capacity: usize) -> u64 {
    let Some((bale, others)) = bales.split_first() else {
        return 0;
    };
    let without = solve(others, capacity);
    match capacity.checked_sub(bale.weight) {
        Some(room) => without.max(bale.price + solve(others, room)),
        None => without,
    }
}

fn main() {
    camel_load::run(solve);
}
