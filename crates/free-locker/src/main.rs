//! Cyclic sort. With n claims the answer is at most n + 1, so only the values 1 to n matter, and
//! the list has a place for each: value v belongs at index v − 1. Swap them there. The first index
//! with a wrong value then gives the answer.
//!
//! O(n) time, since each swap puts a value in its place for good; O(1) extra memory.

fn solve(mut claims: Vec<i32>) -> usize {
    let count = claims.len();
    for index in 0..count {
        while (1..=count as i32).contains(&claims[index]) {
            let home = claims[index] as usize - 1;
            // Either this value is in its place, or a copy of it is.
            if claims[home] == claims[index] {
                break;
            }
            claims.swap(index, home);
        }
    }
    (1..=count).find(|&locker| claims[locker - 1] != locker as i32).unwrap_or(count + 1)
}

fn main() {
    free_locker::run(solve);
}
