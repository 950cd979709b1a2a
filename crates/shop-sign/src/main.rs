//! Frequency counting. The order does not matter, so count the old letters, and spend one for each
//! new letter. If the lengths are equal and no letter runs out, then none is left over.
//!
//! O(n) time; O(1) memory, for 26 counts.

fn solve(old_sign: &str, new_sign: &str) -> bool {
    if old_sign.len() != new_sign.len() {
        return false;
    }
    let mut counts = [0; 26];
    for letter in old_sign.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    for letter in new_sign.bytes() {
        let count = &mut counts[usize::from(letter - b'a')];
        if *count == 0 {
            return false;
        }
        *count -= 1;
    }
    true
}

fn main() {
    shop_sign::run(solve);
}
