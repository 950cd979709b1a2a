//! Checks the statement's promises about a formula. Solve the problem before you read this.

/// Whether the tokens are one formula, which never overflows or divides by zero.
pub fn is_legal(mut tokens: &[String]) -> bool {
    take_last_formula(&mut tokens).is_some() && tokens.is_empty()
}

fn take_last_formula(tokens: &mut &[String]) -> Option<i32> {
    let operation = match tokens.split_off_last()?.as_str() {
        "+" => i32::checked_add,
        "-" => i32::checked_sub,
        "*" => i32::checked_mul,
        "/" => i32::checked_div,
        number => return number.parse().ok(),
    };
    let right = take_last_formula(tokens)?;
    operation(take_last_formula(tokens)?, right)
}
