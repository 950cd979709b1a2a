//! Tapes made from their messages, and often spoilt a little, so that both answers are common.

use testgen::{Gen, TextShape};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// Many runs that can share the `a`s in countless ways, and then a `b` that is often missing.
    Backtracking,
    /// Every kind of mark, over two letters.
    Mixed,
    /// Stuck keys but no tears, over runs of letters.
    Stuck,
    /// Tears but no stuck keys, over the whole alphabet.
    Torn,
    /// Only marks for runs, which may all be empty.
    OnlyRuns,
    /// Any marks.
    Noise,
}

/// A tape of at most `most` marks, which stands for the message unless it had to be cut short.
fn damage(gen: &mut Gen, message: &str, kinds: &str, most: usize) -> String {
    let (mut tape, mut rest) = (String::new(), message.as_bytes());
    while !rest.is_empty() {
        let letter = char::from(rest[0]);
        let run = rest.iter().take_while(|&&other| other == rest[0]).count();
        let (mark, taken) = match gen.pick(kinds.as_bytes()) {
            b'*' => ('*', gen.int(0..=rest.len().min(4))),
            b'?' => ('?', 1),
            b'A' => (letter.to_ascii_uppercase(), gen.int(0..=run)),
            b'0' => (char::from(gen.pick(b"ABZ")), 0),
            _ => (letter, 1),
        };
        tape.push(mark);
        rest = &rest[taken..];
    }
    if gen.chance(0.5) {
        let place = gen.int(0..=tape.len() - 1);
        let end = place + gen.int(0..=1);
        tape.replace_range(place..end, &gen.word(1, "ab?B"));
    }
    tape.truncate(most);
    tape
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Backtracking, Mixed, Stuck, Torn, OnlyRuns, Noise]);
    let pairs = gen.length(1, 3, 10);
    gen.line([pairs]);
    for pair in 0..pairs {
        let length = gen.length(1, 8, 200);
        let shorter = length - length / 8;
        let message = match shape {
            Backtracking if pair % 3 == 2 => "a".repeat(length - 1) + "b",
            Backtracking => "a".repeat(length),
            Mixed => gen.word(shorter, "ab"),
            Stuck | OnlyRuns => gen.text(TextShape::Runs, shorter, "abz"),
            Torn => gen.word(length, LETTERS),
            Noise => gen.word(length, "ab"),
        };
        let tape = match shape {
            Backtracking => {
                let marks = ["*Aa?", "AAa", "**a"][pair % 3];
                gen.word(length.saturating_sub(2), marks) + "b*"
            }
            Mixed => damage(gen, &message, "aaaaaaaa??AA0*", 200),
            Stuck => damage(gen, &message, "aaa?AA0", 200),
            Torn => damage(gen, &message, "aaa?*", 200),
            OnlyRuns => {
                let marks = gen.int(1..=length);
                gen.word(marks, "ABZ")
            }
            Noise => gen.word(length, "abAB?*"),
        };
        gen.line([tape, message]);
    }
}

fn main() {
    testgen::run(generate);
}
