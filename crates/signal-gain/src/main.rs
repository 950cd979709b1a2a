//! Long multiplication on strings of digits. Ignore the dots, and count places from the right:
//! digits i and j add their product to column i + j. Carry once at the end. The product has as many
//! decimal places as its two factors together.
//!
//! O(nm) time, O(n + m) memory.

fn digits_from_the_right(decimal: &str) -> Vec<u32> {
    decimal.chars().rev().filter_map(|symbol| symbol.to_digit(10)).collect()
}

fn decimal_places(decimal: &str) -> usize {
    decimal.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

fn solve(reading: &str, gain: &str) -> String {
    let (first, second) = (digits_from_the_right(reading), digits_from_the_right(gain));
    let mut columns = vec![0; first.len() + second.len()];
    for (i, a) in first.iter().enumerate() {
        for (j, b) in second.iter().enumerate() {
            columns[i + j] += a * b;
        }
    }
    let mut carry = 0;
    for column in &mut columns {
        let total = *column + carry;
        (*column, carry) = (total % 10, total / 10);
    }

    let digits: String = columns.iter().rev().map(u32::to_string).collect();
    let places = decimal_places(reading) + decimal_places(gain);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let whole = match whole.trim_start_matches('0') {
        "" => "0",
        trimmed => trimmed,
    };
    match fraction.trim_end_matches('0') {
        "" => whole.to_string(),
        trimmed => format!("{whole}.{trimmed}"),
    }
}

fn main() {
    signal_gain::run(solve);
}
