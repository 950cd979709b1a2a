//! Backtracking, with one level for each digit. Choose a letter of the next key, spell the rest,
//! and take the letter back. Each path through these choices is one word.
//!
//! O(n · 4ⁿ) time, and O(n) memory besides the answer.

const KEYS: [&str; 10] = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn backtrack(digits: &[u8], path: &mut String, words: &mut Vec<String>) {
    let Some((&digit, rest)) = digits.split_first() else {
        words.push(path.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'0')].chars() {
        path.push(letter);
        backtrack(rest, path, words);
        path.pop();
    }
}

fn solve(digits: &str) -> Vec<String> {
    let mut words = Vec::new();
    if !digits.is_empty() {
        backtrack(digits.as_bytes(), &mut String::new(), &mut words);
    }
    words
}

fn main() {
    shop_number::run(solve);
}
