//! Formulas that are deep or flat, with small, large and zero values.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// All numbers come first. With only `+` and `-`, every one of them counts.
    Deep,
    /// Each operator comes as early as it can.
    Flat,
    Random,
    /// Many divisions, with both signs.
    Divisions,
    /// Numbers up to the limits of 32 bits.
    Large,
    /// Numbers from -1 to 1, so that many results are 0.
    Zeros,
}

/// One of the operators that keep the promises, and its result. `+` or `-` always does.
fn operate(gen: &mut Gen, operators: &str, left: i32, right: i32) -> (char, i32) {
    let apply = |operator| {
        let result = match operator {
            '+' => left.checked_add(right),
            '-' => left.checked_sub(right),
            '*' => left.checked_mul(right),
            _ => left.checked_div(right),
        };
        result.map(|value| (operator, value))
    };
    let legal: Vec<_> = operators.chars().filter_map(apply).collect();
    gen.pick(&legal)
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Deep, Flat, Random, Divisions, Large, Zeros]);
    let mut numbers_left = gen.length(1, 7, 100_000);
    let large = gen.scale(9, 200, i32::MAX);
    let (operators, range, number_chance) = match shape {
        Deep => ("+-", -9..=9, 1.0),
        Flat => ("++--*/", -20..=20, 0.0),
        Random => ("+-*/", -20..=20, 0.5),
        Divisions => ("+-*///", -30..=30, 0.3),
        Large => ("+-*/", -large - 1..=large, 0.5),
        Zeros => ("+-*/", -1..=1, 0.5),
    };

    let mut values = Vec::new();
    let mut tokens = Vec::new();
    while numbers_left > 0 || values.len() > 1 {
        if numbers_left > 0 && (values.len() < 2 || gen.chance(number_chance)) {
            let number = gen.int(range.clone());
            values.push(number);
            tokens.push(number.to_string());
            numbers_left -= 1;
        } else {
            let operands = values.split_off(values.len() - 2);
            let (operator, value) = operate(gen, operators, operands[0], operands[1]);
            values.push(value);
            tokens.push(operator.to_string());
        }
    }
    gen.line([tokens.len()]);
    gen.line(tokens);
}

fn main() {
    testgen::run(generate);
}
