//! Cancelling by exclusive or (XOR). A number XORed with itself is 0, and order does not matter. So
//! all pairs vanish from the XOR of the whole tray, and the lone design remains. A result of 0
//! could be a design, so it is the count that tells whether one is left over.
//!
//! O(n) time; O(1) extra memory.

fn solve(designs: &[u32]) -> Option<u32> {
    if designs.len().is_multiple_of(2) {
        return None;
    }
    Some(designs.iter().fold(0, |mixed, design| mixed ^ design))
}

fn main() {
    earring_tray::run(solve);
}
