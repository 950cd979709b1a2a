//! Follow every walk to its end, one step at a time.
//!
//! O(2ʳ⁺ᶜ) time; O(r + c) memory.

fn solve(rows: usize, columns: usize) -> u64 {
    if rows == 1 || columns == 1 {
        return 1;
    }
    solve(rows - 1, columns) + solve(rows, columns - 1)
}

fn main() {
    baker_walks::run(solve);
}
