//! Backtracking over the partitions of a string. Choose the next piece, and go on only if it is a
//! valid number above the one before. Shorter pieces are smaller, so the readings come in order.
//!
//! O(P + Rn) time, for P valid prefixes and R readings; O(n) memory besides the answer.

fn solve(digits: &str, greatest: u32) -> Vec<Vec<u32>> {
    let mut readings = Vec::new();
    read_on(digits.as_bytes(), greatest, &mut Vec::new(), &mut readings);
    readings
}

/// Adds every reading that starts with `keys` and goes on through the digits of `rest`.
fn read_on(rest: &[u8], greatest: u32, keys: &mut Vec<u32>, readings: &mut Vec<Vec<u32>>) {
    if rest.is_empty() {
        readings.push(keys.clone());
        return;
    }
    let mut number = 0;
    for (index, digit) in rest.iter().enumerate() {
        number = 10 * number + u64::from(digit - b'0');
        let has_leading_zero = index > 0 && rest[0] == b'0';
        if has_leading_zero || number > u64::from(greatest) {
            break;
        }
        let key = number as u32;
        if keys.last().is_none_or(|&last| key > last) {
            keys.push(key);
            read_on(&rest[index + 1..], greatest, keys, readings);
            keys.pop();
        }
    }
}

fn main() {
    key_ledger::run(solve);
}
