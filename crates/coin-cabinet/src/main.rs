//! Next permutation. The longest suffix that never rises is at its last order, so the coin before
//! it must change. Swap that for the least greater coin after it, and reverse the suffix to its
//! first order. The previous permutation is the same with every comparison turned round.
//!
//! O(n) time for each day; O(1) extra memory.

fn step(row: &mut [u32], forwards: bool) {
    let comes_before = |a: u32, b: u32| if forwards { a < b } else { a > b };
    let mut suffix = row.len() - 1;
    while suffix > 0 && !comes_before(row[suffix - 1], row[suffix]) {
        suffix -= 1;
    }
    if suffix > 0 {
        let pivot = suffix - 1;
        let mut successor = row.len() - 1;
        while !comes_before(row[pivot], row[successor]) {
            successor -= 1;
        }
        row.swap(pivot, successor);
    }
    row[suffix..].reverse();
}

fn solve(mut years: Vec<u32>, days: i32) -> Vec<u32> {
    for _ in 0..days.abs() {
        step(&mut years, days > 0);
    }
    years
}

fn main() {
    coin_cabinet::run(solve);
}
