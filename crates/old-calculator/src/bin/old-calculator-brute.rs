//! Find the first operator, and rewrite it and the two numbers before it as one number. Repeat.
//!
//! O(n²) time; O(n) memory.

fn solve(tokens: &[String]) -> i32 {
    let mut tokens = tokens.to_vec();
    while let Some(at) = tokens.iter().position(|token| token.parse::<i64>().is_err()) {
        let [left, right] = [at - 2, at - 1].map(|index| tokens[index].parse::<i64>().unwrap());
        let value = match tokens[at].as_str() {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            _ => left.abs() / right.abs() * left.signum() * right.signum(),
        };
        tokens[at] = value.to_string();
        tokens.drain(at - 2..at);
    }
    tokens[0].parse().unwrap()
}

fn main() {
    old_calculator::run(solve);
}
