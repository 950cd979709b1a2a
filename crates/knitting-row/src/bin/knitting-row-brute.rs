//! Rewrite the text until only letters are left. The first digit or `)` always ends an item that
//! holds nothing but letters.
//!
//! O(n (n + s)) time and O(n + s) memory, for a row of s stitches.

fn solve(pattern: &str) -> String {
    let mut text = pattern.to_string();
    while let Some(at) = text.bytes().position(|byte| byte == b')' || byte.is_ascii_digit()) {
        let (start, letters, after) = if text[at..].starts_with(')') {
            let open = text[..at].rfind('(').expect("the brackets are balanced");
            (open, &text[open + 1..at], at + 1)
        } else {
            (at - 1, &text[at - 1..at], at)
        };
        let end = after + text[after..].bytes().take_while(u8::is_ascii_digit).count();
        let written_out = letters.repeat(text[after..end].parse().unwrap_or(1));
        text.replace_range(start..end, &written_out);
    }
    text
}

fn main() {
    knitting_row::run(solve);
}
