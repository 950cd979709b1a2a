//! Try the lockers 1, 2, 3 and so on, and search the whole list for each.
//!
//! O(n²) time; O(1) extra memory.

fn solve(claims: Vec<i32>) -> usize {
    let mut locker = 1;
    while claims.contains(&locker) {
        locker += 1;
    }
    locker as usize
}

fn main() {
    free_locker::run(solve);
}
