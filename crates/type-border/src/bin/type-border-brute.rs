//! Take out each ornament in turn, and compare what is left with its reverse.
//!
//! O(n²) time, O(n) memory.

fn is_symmetrical(line: &str) -> bool {
    line.bytes().eq(line.bytes().rev())
}

fn solve(line: &str) -> Option<String> {
    if is_symmetrical(line) {
        return Some(line.to_string());
    }
    let without = |place: usize| format!("{}{}", &line[..place], &line[place + 1..]);
    (0..line.len()).map(without).filter(|shorter| is_symmetrical(shorter)).min()
}

fn main() {
    type_border::run(solve);
}
