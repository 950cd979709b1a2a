//! The shunting-yard algorithm, with a stack of values and a stack of operators. An operator waits
//! until one arrives that binds no more tightly, since only then is its right operand complete.
//!
//! O(n) time and memory.

const MOST: i64 = 9_999_999;
/// Stands for a minus that is a sign, to tell it from a subtraction.
const SIGN: u8 = b'~';

fn rank(operator: u8) -> u8 {
    match operator {
        b'(' => 0,
        b'+' | b'-' => 1,
        b'*' | b'/' => 2,
        _ => 3,
    }
}

/// Carries out the waiting operators of at least this rank. `None` is the calculator's error.
fn settle(values: &mut Vec<i64>, operators: &mut Vec<u8>, least: u8) -> Option<()> {
    while let Some(operator) = operators.pop_if(|top| rank(*top) >= least) {
        let mut operand = || values.pop().expect("the formula is well formed");
        let right = operand();
        let result = match operator {
            SIGN => -right,
            b'+' => operand() + right,
            b'-' => operand() - right,
            b'*' => operand() * right,
            _ => operand().checked_div(right)?,
        };
        if result.abs() > MOST {
            return None;
        }
        values.push(result);
    }
    Some(())
}

fn solve(formula: &str) -> Option<i64> {
    let mut values = Vec::new();
    let mut operators = Vec::new();
    let mut previous = b'(';
    for symbol in formula.bytes() {
        match symbol {
            b'0'..=b'9' => {
                let so_far = values.pop_if(|_| previous.is_ascii_digit()).unwrap_or(0);
                values.push(so_far * 10 + i64::from(symbol - b'0'));
            }
            b'(' => operators.push(symbol),
            b')' => {
                settle(&mut values, &mut operators, 1)?;
                operators.pop();
            }
            b'-' if !previous.is_ascii_digit() && previous != b')' => operators.push(SIGN),
            _ => {
                settle(&mut values, &mut operators, rank(symbol))?;
                operators.push(symbol);
            }
        }
        previous = symbol;
    }
    settle(&mut values, &mut operators, 1)?;
    values.pop()
}

fn main() {
    night_audit::run(solve);
}
