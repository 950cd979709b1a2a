//! Evaluate postfix notation with a stack. An operator always takes the two newest values that are
//! not used yet, so push each number, and let an operator replace the top two with its result.
//!
//! O(n) time; O(n) memory.

fn solve(tokens: &[String]) -> i32 {
    let mut stack = Vec::new();
    for token in tokens {
        if let Ok(number) = token.parse::<i32>() {
            stack.push(number);
            continue;
        }
        let right = stack.pop().expect("an operator has a right operand");
        let left = stack.pop().expect("an operator has a left operand");
        stack.push(match token.as_str() {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            // Rust's division rounds towards zero, as the statement asks.
            _ => left / right,
        });
    }
    stack[0]
}

fn main() {
    old_calculator::run(solve);
}
