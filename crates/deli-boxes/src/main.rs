//! Bracket matching. The box opened last is the first to be closed, so the open boxes form a
//! stack. Keep the lid that each one needs, and a lid in the log must equal the top.
//!
//! O(n) time; O(n) memory.

use deli_boxes::Finding;

fn solve(log: &str) -> Finding {
    let mut lids_needed = Vec::new();

    for (index, mark) in log.chars().enumerate() {
        match mark {
            '(' => lids_needed.push(')'),
            '[' => lids_needed.push(']'),
            '{' => lids_needed.push('}'),
            lid => {
                // With no box open, `pop` gives `None`, and that is a wrong lid too.
                if lids_needed.pop() != Some(lid) {
                    return Finding::Wrong { index };
                }
            }
        }
    }
    match lids_needed.len() {
        0 => Finding::Packed,
        boxes => Finding::Open { boxes },
    }
}

fn main() {
    deli_boxes::run(solve);
}
