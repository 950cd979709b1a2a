//! Insertion sort: move each balance to the left until the one before it is not greater.
//!
//! O(n²) time; O(1) extra memory.

fn solve(mut balances: Vec<i32>) -> Vec<i32> {
    for start in 1..balances.len() {
        let mut index = start;
        while index > 0 && balances[index - 1] > balances[index] {
            balances.swap(index - 1, index);
            index -= 1;
        }
    }
    balances
}

fn main() {
    bank_balances::run(solve);
}
