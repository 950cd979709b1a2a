//! Lines with one word or many, that are full or have many spaces to share.

use news_column::ALPHABET;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every word is alone on its line: the longest result.
    Alone,
    /// Short words, as in real text.
    Short,
    /// Words of any length.
    Random,
    /// Tiny words, and now and then a long one that ends their line early.
    EarlyBreaks,
    /// Words of one letter: the most gaps in a line.
    Letters,
    /// A width of at most 3.
    Narrow,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Alone, Short, Random, EarlyBreaks, Letters, Narrow]);
    let count = gen.length(1, 10, 500);
    let width = if let Narrow = shape { gen.int(1..=3) } else { gen.length(1, 16, 80) };

    let word = |_| {
        let length = match shape {
            Alone => gen.int(width.div_ceil(2)..=width),
            Short => gen.int(1..=width.div_ceil(3).min(10)),
            Random | Narrow => gen.int(1..=width),
            EarlyBreaks if gen.chance(0.2) => width,
            EarlyBreaks => gen.int(1..=width.min(2)),
            Letters => 1,
        };
        gen.word(length, ALPHABET)
    };
    let words: Vec<String> = (0..count).map(word).collect();
    gen.line([count, width]);
    gen.line(words);
}

fn main() {
    testgen::run(generate);
}
