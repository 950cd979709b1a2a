//! Mottoes that can mostly be stamped a long way, in many ways.

use testgen::Gen;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// Runs of `a` of every length, and a motto of them whose last letter no stamp has.
    LateFailure,
    /// Words of two letters of the alphabet, joined: many splits, and many dead ends.
    Tangled,
    /// Words of any letters, joined.
    Joined,
    /// The same as `Tangled`, with one letter of the second half that no stamp has.
    Flawed,
    /// Only words of one letter fit: the most presses.
    Singles,
    /// A motto that has nothing to do with the words.
    Noise,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LateFailure, Tangled, Joined, Flawed, Singles, Noise]);
    let length = gen.length(1, 14, 20_000);
    let count = gen.length(1, 6, 5_000);
    let longest: usize = gen.grow(1, 4, 20);
    let mut stamps: Vec<String> = match shape {
        LateFailure => (1..=longest).map(|run| "a".repeat(run)).collect(),
        Singles => vec!["z".into()],
        _ => Vec::new(),
    };
    while stamps.len() < count {
        let letters = match shape {
            LateFailure => longest,
            Tangled | Flawed => gen.int(longest.div_ceil(4)..=longest),
            _ => gen.int(1..=longest),
        };
        stamps.push(gen.word(letters, if matches!(shape, Joined) { LETTERS } else { "ab" }));
    }
    stamps.sort_unstable();
    stamps.dedup();
    gen.shuffle(&mut stamps);

    let mut motto = String::new();
    while motto.len() < length {
        motto += &match shape {
            LateFailure => "a".into(),
            Singles => "z".into(),
            Noise => gen.word(1, "ab"),
            _ => gen.pick(&stamps),
        };
    }
    motto.truncate(length);
    if let LateFailure | Flawed = shape {
        let place = gen.int(length / 2..=length - 1);
        let place = if matches!(shape, Flawed) { place } else { length - 1 };
        motto.replace_range(place..=place, "c");
    }
    gen.line([motto]);
    gen.line([stamps.len()]);
    gen.line(stamps);
}

fn main() {
    testgen::run(generate);
}
