//! Read each number below 4ⁿ as n choices of a letter, and drop it if a key has no such letter.
//!
//! O(n · 4ⁿ) time, and O(n) memory besides the answer.

/// The digit of each letter from a to z.
const DIGIT_OF: &str = "22233344455566677778889999";

fn spell(digits: &str, choices: usize) -> Option<String> {
    let letter = |(place, digit): (usize, char)| {
        let mut on_key = ('a'..='z').zip(DIGIT_OF.chars()).filter(|&(_, key)| key == digit);
        on_key.nth((choices >> (2 * place)) & 3).map(|(letter, _)| letter)
    };
    digits.chars().enumerate().map(letter).collect()
}

fn solve(digits: &str) -> Vec<String> {
    let words = (0..1 << (2 * digits.len())).filter_map(|choices| spell(digits, choices));
    words.filter(|word| !word.is_empty()).collect()
}

fn main() {
    shop_number::run(solve);
}
