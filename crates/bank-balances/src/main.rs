//! Merge sort, by divide and conquer. Two sorted lists merge in one pass, so sort each half and
//! merge them. The halves have the same size whatever the values are, so no input is slow.
//!
//! O(n log n) time; O(n) memory.

fn solve(mut balances: Vec<i32>) -> Vec<i32> {
    if balances.len() <= 1 {
        return balances;
    }
    let right = balances.split_off(balances.len() / 2);
    merge(&solve(balances), &solve(right))
}

fn merge(left: &[i32], right: &[i32]) -> Vec<i32> {
    let mut merged = Vec::with_capacity(left.len() + right.len());
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged.extend_from_slice(&left[i..]);
    merged.extend_from_slice(&right[j..]);
    merged
}

fn main() {
    bank_balances::run(solve);
}
