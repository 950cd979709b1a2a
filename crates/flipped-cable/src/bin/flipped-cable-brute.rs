//! Write the number as 32 binary digits, reverse the text, and read it back.
//!
//! O(w) time and memory for w bits.

fn solve(sent: u64) -> u64 {
    let digits: String = format!("{sent:032b}").chars().rev().collect();
    u64::from_str_radix(&digits, 2).expect("32 binary digits are a number")
}

fn main() {
    flipped_cable::run(solve);
}
