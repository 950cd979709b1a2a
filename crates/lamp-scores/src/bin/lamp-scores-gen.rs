//! Scores of equal and unequal lengths, with a carry in every column, in some, or in none.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The greatest total.
    AllOnes,
    Random,
    /// One score is shorter.
    Unequal,
    /// All ones, and 1: the carry runs far past the end of the shorter score.
    LongCarry,
    /// One score is 0.
    Zero,
    /// No column has two ones.
    NoCarry,
    /// Each score is a one and then zeros.
    Powers,
}

fn random(gen: &mut Gen, length: usize) -> String {
    format!("1{}", gen.word(length - 1, "01"))
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let (shape, is_swapped) = gen.shape(&[
        (AllOnes, false),
        (Random, false),
        (Unequal, false),
        (Unequal, true),
        (LongCarry, false),
        (LongCarry, true),
        (Zero, false),
        (Zero, true),
        (NoCarry, false),
        (Powers, false),
    ]);
    let length = gen.length(1, 10, 2_000);
    let first = match shape {
        AllOnes | LongCarry => "1".repeat(length),
        Powers => format!("1{}", "0".repeat(length - 1)),
        Random | Unequal | Zero | NoCarry => random(gen, length),
    };
    let second = match shape {
        AllOnes | Powers => first.clone(),
        Random => random(gen, length),
        Unequal => {
            let shorter = gen.int(1..=length);
            random(gen, shorter)
        }
        LongCarry => "1".to_string(),
        Zero => "0".to_string(),
        NoCarry => {
            let from = first.find('0').unwrap_or(length - 1);
            first[from..].chars().map(|digit| if digit == '0' { '1' } else { '0' }).collect()
        }
    };
    let (first, second) = if is_swapped { (second, first) } else { (first, second) };
    gen.line([first]);
    gen.line([second]);
}

fn main() {
    testgen::run(generate);
}
