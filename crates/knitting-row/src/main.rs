//! A stack of the open groups. Write the stitches straight into the row, and keep only the place in
//! it where each open group began. When an item ends it is the row's suffix, so its count says how
//! often to copy that suffix.
//!
//! O(n + s) time and memory, for a row of s stitches.

fn solve(pattern: &str) -> String {
    let mut row = String::new();
    let mut group_starts = Vec::new();
    let mut symbols = pattern.chars().peekable();
    while let Some(symbol) = symbols.next() {
        let start = match symbol {
            '(' => {
                group_starts.push(row.len());
                continue;
            }
            ')' => group_starts.pop().expect("the brackets are balanced"),
            stitch => {
                row.push(stitch);
                row.len() - 1
            }
        };
        let mut count = 0;
        while let Some(digit) = symbols.peek().and_then(|next| next.to_digit(10)) {
            count = count * 10 + digit;
            symbols.next();
        }
        // The item has been written once already, which is also right where it has no count.
        let end = row.len();
        for _ in 1..count {
            row.extend_from_within(start..end);
        }
    }
    row
}

fn main() {
    knitting_row::run(solve);
}
