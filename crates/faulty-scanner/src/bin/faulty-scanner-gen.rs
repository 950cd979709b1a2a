//! Labels of either sign whose reversal only just fits, only just does not, or loses zeros.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Ten digits, so that most reversals do not fit.
    TenDigits,
    /// The reversal is the nearest to the limit, or is further from it in one digit.
    JustFits,
    JustOver,
    /// Many zeros, inside and at the end.
    Zeros,
    /// Nine digits, which always fit.
    NineDigits,
    Random,
    Limits,
}

fn backwards(number: i64) -> i32 {
    let digits: String = number.to_string().chars().rev().collect();
    digits.parse().expect("ten digits that start with 1 fit")
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[TenDigits, JustFits, JustOver, Zeros, NineDigits, Random, Limits]);
    let top = gen.scale(1, 9_999, i32::MAX);
    let step = 10i64.pow(gen.int(1..=8));
    let label = match shape {
        TenDigits => gen.int(1_000_000_000..=i32::MAX),
        JustFits => backwards(2_147_483_641 - gen.pick(&[0, step, step])),
        JustOver => backwards(2_147_483_641 + step),
        Zeros => {
            let digits = gen.word(top.ilog10() as usize, "0009");
            format!("1{digits}").parse().expect("ten digits that start with 1 fit")
        }
        NineDigits => gen.int(100_000_000..=999_999_999),
        Random => gen.int(0..=top),
        Limits => gen.pick(&[i32::MIN, i32::MAX, i32::MAX - 5, i32::MAX - 6, i32::MAX - 7]),
    };
    let sign = gen.pick(&[1, -1]);
    gen.line([label.wrapping_mul(sign)]);
}

fn main() {
    testgen::run(generate);
}
