//! Greedy, with a range of counts. After any prefix, the possible numbers of open brackets form a
//! range with no gaps. So keep only its two ends, and never choose what a `?` is.
//!
//! O(n) time; O(1) memory.

fn solve(line: &str) -> bool {
    let (mut min_open, mut max_open) = (0, 0);
    for mark in line.chars() {
        min_open += if mark == '(' { 1 } else { -1 };
        max_open += if mark == ')' { -1 } else { 1 };
        if max_open < 0 {
            return false;
        }
        // Drop the choices that close a bracket when none is open.
        min_open = min_open.max(0);
    }
    min_open == 0
}

fn main() {
    wet_homework::run(solve);
}
