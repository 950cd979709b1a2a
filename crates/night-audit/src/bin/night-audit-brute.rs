//! Search the whole formula for the step that is done last, and work out its two sides likewise.
//!
//! O(n²) time, O(n) memory.

fn solve(formula: &str) -> Option<i64> {
    let symbols = formula.as_bytes();
    let (mut last_sum, mut last_product) = (None, None);
    let mut depth = 0;
    for (at, symbol) in symbols.iter().enumerate() {
        let follows_operand = || at > 0 && matches!(symbols[at - 1], b'0'..=b'9' | b')');
        match symbol {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'+' | b'-' if depth == 0 && follows_operand() => last_sum = Some(at),
            b'*' | b'/' if depth == 0 => last_product = Some(at),
            _ => {}
        }
    }
    let Some(at) = last_sum.or(last_product) else {
        return match symbols[0] {
            b'-' => solve(&formula[1..]).map(|value| -value),
            b'(' => solve(&formula[1..formula.len() - 1]),
            _ => formula.parse().ok(),
        };
    };
    let (left, right) = (solve(&formula[..at])?, solve(&formula[at + 1..])?);
    let value = match symbols[at] {
        b'+' => left + right,
        b'-' => left - right,
        b'*' => left * right,
        _ => left.checked_div(right)?,
    };
    (value.abs() < 10_000_000).then_some(value)
}

fn main() {
    night_audit::run(solve);
}
