//! Rows that repeat themselves, so that the motif overlaps itself, or fails only late.

use testgen::Gen;

const KINDS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// One kind of plant: the motif appears everywhere.
    Uniform,
    /// One odd plant in the middle: nearly everywhere, a comparison from either end fails late.
    OneOdd,
    /// A short run, repeated, with one plant changed near the end.
    Periodic,
    /// The Fibonacci word, in which a partial match has many shorter ones within it.
    Fibonacci,
    /// The Thue-Morse word, whose blocks collide under a polynomial hash modulo 2⁶⁴.
    ThueMorse,
    /// Two kinds at random, and a short motif.
    Random,
    /// One kind of plant, and a motif of one: the greatest answer.
    Everywhere,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Uniform, OneOdd, Periodic, Fibonacci, ThueMorse, Random, Everywhere]);
    let n = gen.length(1, 16, 2_000_000);
    let m = match shape {
        Uniform | OneOdd | Periodic => gen.length(1, 6, 1_000_000),
        Fibonacci => gen.length(1, 7, 10_000),
        ThueMorse => gen.length(1, 4, 4096),
        Random => gen.length(1, 4, 12),
        Everywhere => 1,
    };

    // The row and the motif are both cut from this.
    let length = n.max(m);
    let mut plants = match shape {
        Uniform | OneOdd | Everywhere => "a".repeat(length),
        Periodic => {
            let period = gen.int(2..=gen.scale(2, 3, 7));
            gen.word(period, KINDS).chars().cycle().take(length).collect()
        }
        Fibonacci => fibonacci_word(length),
        ThueMorse => (0..length).map(|at| ['a', 'b'][at.count_ones() as usize % 2]).collect(),
        Random => gen.word(length, "az"),
    };
    let odd_one = match shape {
        OneOdd => Some(length / 2),
        Periodic => Some(gen.int(length * 3 / 4..=length - 1)),
        _ => None,
    };
    if let Some(at) = odd_one {
        plants.replace_range(at..=at, "z");
    }
    let start = match shape {
        OneOdd => (length - m) / 2,
        Fibonacci | Random => gen.int(0..=length - m),
        _ => 0,
    };
    gen.line([n, m]);
    gen.line([&plants[..n]]);
    gen.line([&plants[start..start + m]]);
}

/// A Fibonacci word of at least `length` letters. Each is the two before it, joined.
fn fibonacci_word(length: usize) -> String {
    let (mut previous, mut word) = ("b".to_string(), "a".to_string());
    while word.len() < length {
        (word, previous) = (format!("{word}{previous}"), word);
    }
    word
}

fn main() {
    testgen::run(generate);
}
