//! Use addition only. For each digit of the gain, shift the total one place, and add the reading as
//! many times as the digit says.
//!
//! O(m(n + m)) time, O(n + m) memory.

/// Both hold digits, lowest first, and `total` has room for the sum.
fn add(total: &mut [u8], addend: &[u8]) {
    let mut carry = 0;
    for (place, digit) in total.iter_mut().enumerate() {
        let sum = *digit + addend.get(place).unwrap_or(&0) + carry;
        (*digit, carry) = (sum % 10, sum / 10);
    }
}

fn solve(reading: &str, gain: &str) -> String {
    let addend: Vec<u8> = reading.replace('.', "").bytes().rev().map(|b| b - b'0').collect();
    let mut total = vec![0; addend.len() + 1];
    for digit in gain.replace('.', "").bytes() {
        total.insert(0, 0);
        for _ in b'0'..digit {
            add(&mut total, &addend);
        }
    }

    let mut text: String = total.iter().rev().map(|&digit| char::from(b'0' + digit)).collect();
    let places = |decimal: &str| decimal.bytes().rev().position(|b| b == b'.').unwrap_or(0);
    text.insert(text.len() - places(reading) - places(gain), '.');
    let mut text = text.trim_matches('0').to_string();
    if text.starts_with('.') {
        text.insert(0, '0');
    }
    text.trim_end_matches('.').to_string()
}

fn main() {
    signal_gain::run(solve);
}
