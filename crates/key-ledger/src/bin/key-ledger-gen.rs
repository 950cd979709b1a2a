//! Digits with thousands of readings, a few or none.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Digits that climb evenly from 1 to 9, so that nearly any pieces in order of length will do.
    Climbing,
    /// A true ledger, whose last key has the greatest number allowed.
    Ledger,
    /// Any digits.
    Noise,
    /// Many zeros.
    Zeros,
    /// One digit over and over, so that pieces of the same length tie.
    Same,
    /// The most keys: 0, 1, 2 and so on, with a low greatest number.
    Counting,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Climbing, Ledger, Noise, Zeros, Same, Counting]);
    let length = gen.length(1, 11, 40);
    let mut greatest: u32 = gen.scale(99, 99_999, 999_999_999);
    let mut digits: String = match shape {
        Climbing => (0..length).map(|place| (1 + 9 * place / length).to_string()).collect(),
        Noise => gen.word(length, "0123456789"),
        Zeros => gen.word(length, "00123"),
        Same => gen.word(1, "129").repeat(length),
        Counting => {
            greatest = gen.int(9..=999);
            (0..length).map(|key| key.to_string()).collect()
        }
        Ledger => {
            let mut key: u32 = gen.int(0..=9);
            let mut ledger = String::new();
            while ledger.len() + key.to_string().len() <= length {
                ledger += &key.to_string();
                greatest = key;
                key += gen.int(1..=2 * key + 1);
            }
            ledger
        }
    };
    digits.truncate(length);
    gen.line([digits]);
    gen.line([greatest]);
}

fn main() {
    testgen::run(generate);
}
