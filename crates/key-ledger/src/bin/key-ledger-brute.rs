//! Try every set of cuts between the digits, test its pieces, and sort the readings at the end.
//!
//! O(2^n · n) time.

fn solve(digits: &str, greatest: u32) -> Vec<Vec<u32>> {
    let reading = |cuts: u64| {
        let mut keys = Vec::new();
        let mut start = 0;
        for end in
            (1..=digits.len()).filter(|&end| end == digits.len() || cuts >> (end - 1) & 1 == 1)
        {
            let piece = &digits[start..end];
            let is_valid = |key: &u32| *key <= greatest && key.to_string() == piece;
            keys.push(piece.parse().ok().filter(is_valid)?);
            start = end;
        }
        keys.is_sorted_by(|a, b| a < b).then_some(keys)
    };
    let mut readings: Vec<Vec<u32>> = (0..1 << (digits.len() - 1)).filter_map(reading).collect();
    readings.sort();
    readings
}

fn main() {
    key_ledger::run(solve);
}
