//! Flags with as many signals as are allowed, or with very many orders and hardly any signals.

use signal_hoists::MOST_SIGNALS;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Three flags of one letter and the rest of another: 9880 signals of 40 flags.
    ThreeOdd,
    /// One signal.
    AllAlike,
    /// Two flags stand out, from the rest and from each other.
    TwoOdd,
    /// No two flags are alike.
    Distinct,
    /// Two letters, evenly.
    Halves,
    /// Four letters at random.
    Mixed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[ThreeOdd, AllAlike, TwoOdd, Distinct, Halves, Mixed]);
    let letters = gen.distinct(26, b'A'..=b'Z');
    let mut flags = Vec::new();
    let mut signals = 1;
    for index in 0..gen.length(1, 6, 40) {
        let letter = letters[match shape {
            ThreeOdd => usize::from(index < 3),
            AllAlike => 0,
            TwoOdd => index.min(2),
            Distinct => index,
            Halves => index % 2,
            Mixed => gen.int(0..=3),
        }];
        let alike = 1 + flags.iter().filter(|&&flag| flag == letter).count();
        signals = signals * (index + 1) / alike;
        if signals > MOST_SIGNALS {
            break;
        }
        flags.push(letter);
    }
    gen.shuffle(&mut flags);
    gen.line([flags.len()]);
    gen.line([String::from_utf8_lossy(&flags)]);
}

fn main() {
    testgen::run(generate);
}
