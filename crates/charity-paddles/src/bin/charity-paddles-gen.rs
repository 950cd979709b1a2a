//! Numbers that are prefixes of each other, or nearly, so that simpler orders go wrong.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any numbers of any length, all held up.
    Everything,
    /// Two different digits only: many numbers are prefixes of others.
    TwoDigits,
    /// Cuts of one repeating pattern, some with a changed last digit: the order is settled late.
    Repeating,
    /// Any numbers, and some to leave out.
    Choice,
    /// Nothing but zeros, or just one other number.
    Zeros,
    /// The greatest number on every paddle: the longest answer.
    Longest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Everything, TwoDigits, Repeating, Choice, Zeros, Longest]);
    let count = gen.length(1, 7, 30_000);
    let digits: usize = gen.scale(2, 4, 9);
    let held = match shape {
        Everything | Repeating | Longest => count,
        TwoDigits => gen.int(count.div_ceil(2)..=count),
        Choice | Zeros => gen.int(1..=count),
    };
    let period = gen.int(2..=4);
    let pattern = gen.word(period, "456").repeat(5);
    let paddle = |_| {
        let length = gen.int(1..=digits);
        let text = match shape {
            Everything | Choice => gen.word(length, "0123456789"),
            TwoDigits => gen.word(length, "89"),
            Repeating if gen.chance(0.3) => pattern[..length - 1].to_string() + &gen.word(1, "456"),
            Repeating => pattern[..length].to_string(),
            Zeros => "0".to_string(),
            Longest => format!("1{}", "0".repeat(digits)),
        };
        text.parse().expect("the digits make a number")
    };
    let mut paddles: Vec<u32> = (0..count).map(paddle).collect();
    if matches!(shape, Zeros) && gen.chance(0.5) {
        paddles[count / 2] = gen.int(1..=10);
    }
    gen.line([count, held]);
    gen.line(paddles);
}

fn main() {
    testgen::run(generate);
}
