//! Try every row of k paddles, and keep the greatest.
//!
//! Factorial time; O(dn) memory for numbers of d digits.

/// Extends `row` in every way by `to_add` more of the paddles in `left`.
fn search(left: &mut [String], to_add: usize, row: &mut String, best: &mut String) {
    if to_add == 0 {
        let digits = row.trim_start_matches('0');
        if (digits.len(), digits) > (best.len(), best.as_str()) {
            *best = digits.to_string();
        }
        return;
    }
    let length = row.len();
    for index in 0..left.len() {
        left.swap(0, index);
        row.push_str(&left[0]);
        search(&mut left[1..], to_add - 1, row, best);
        row.truncate(length);
        left.swap(0, index);
    }
}

fn solve(paddles: &[u32], held: usize) -> String {
    let mut left: Vec<String> = paddles.iter().map(u32::to_string).collect();
    let mut best = "0".to_string();
    search(&mut left, held, &mut String::new(), &mut best);
    best
}

fn main() {
    charity_paddles::run(solve);
}
