//! Play out the days: mix the glaze that either jug needs next, and dip all that it suits.
//!
//! O(2ⁿ⁺ᵐ) time, O(n + m) memory.

fn solve(first: &[u8], second: &[u8]) -> usize {
    let mut glazes: Vec<&u8> = first.first().into_iter().chain(second.first()).collect();
    glazes.dedup();
    let days_after = |&glaze: &u8| {
        let [first, second] =
            [first, second].map(|coats| coats.strip_prefix(&[glaze]).unwrap_or(coats));
        solve(first, second)
    };
    glazes.into_iter().map(days_after).min().map_or(0, |days| days + 1)
}

fn main() {
    two_jugs::run(solve);
}
