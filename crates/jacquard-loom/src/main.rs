//! Floyd's cycle detection, the tortoise and the hare. A fast pointer catches a slow one after a
//! whole number of laps. So from there, and from the start, the loop's entry is reached in the same
//! number of steps.
//!
//! O(n) time; O(1) extra memory.

use jacquard_loom::Repeat;

fn solve(after: &[usize], start: usize) -> Option<Repeat> {
    let stop = after.len();
    let (mut slow, mut fast) = (start, start);
    loop {
        if fast == stop || after[fast] == stop {
            return None;
        }
        slow = after[slow];
        fast = after[after[fast]];
        if slow == fast {
            break;
        }
    }

    let mut entry = start;
    while entry != slow {
        entry = after[entry];
        slow = after[slow];
    }

    let (mut card, mut length) = (after[entry], 1);
    while card != entry {
        card = after[card];
        length += 1;
    }
    Some(Repeat { card: entry, length })
}

fn main() {
    jacquard_loom::run(solve);
}
