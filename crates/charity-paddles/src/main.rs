//! Greedy ordering by concatenation. The largest numbers give the most digits, and the best digits
//! for their lengths, so choose those. Then put a before b if ab reads greater than ba.
//!
//! O(dn log n) time for numbers of d digits; O(dn) memory.

fn solve(paddles: &[u32], held: usize) -> String {
    let mut largest_first = paddles.to_vec();
    largest_first.sort_unstable_by(|a, b| b.cmp(a));
    if largest_first[0] == 0 {
        return "0".to_string();
    }
    let mut row: Vec<String> = largest_first[..held].iter().map(u32::to_string).collect();
    row.sort_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
    row.concat()
}

fn main() {
    charity_paddles::run(solve);
}
