//! Notes that are long, empty, or look like parts of a message.

use pigeon_post::ALPHABET;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every note has the greatest length.
    Longest,
    /// Notes of digits and `#`.
    LikeLengths,
    /// Every note is itself a message.
    Nested,
    /// Most notes are empty.
    Empty,
    /// Notes of digits, which run into the next length.
    Digits,
    /// Many calls, with any notes or none.
    Random,
}

fn encode(notes: &[String]) -> String {
    let records: Vec<String> = notes.iter().map(|note| format!("{}#{note}", note.len())).collect();
    records.concat()
}

fn note(gen: &mut Gen, shape: Shape) -> String {
    let longest = gen.grow(2, 14, 1_000);
    let length = gen.int(0..=longest);
    match shape {
        Shape::Longest => gen.word(longest, ALPHABET),
        Shape::LikeLengths => gen.word(length, "012#"),
        Shape::Nested => encode(&[gen.word(length / 3, "a1#"), gen.word(length / 3, "b0#")]),
        Shape::Empty if gen.chance(0.8) => String::new(),
        Shape::Empty => gen.word(1, "0#a"),
        Shape::Digits => gen.word(length, "0123456789"),
        Shape::Random => gen.word(length.min(20), ALPHABET),
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Longest, LikeLengths, Nested, Empty, Digits, Random]);
    let calls = if let Random = shape { gen.length(1, 3, 10) } else { 2 };
    gen.line([calls]);
    for call in 0..calls {
        let most = gen.length(1, 4, 100);
        let (count, encodes) = match shape {
            Random => (gen.int(0..=most), gen.chance(0.5)),
            _ => (most, call == 0),
        };
        let notes: Vec<String> = (0..count).map(|_| note(gen, shape)).collect();
        if encodes {
            let quoted = notes.iter().map(|note| format!("\"{note}\""));
            gen.line([format!("encode {count}")].into_iter().chain(quoted));
        } else {
            gen.line([format!("decode \"{}\"", encode(&notes))]);
        }
    }
}

fn main() {
    testgen::run(generate);
}
