//! Products with long carries, and with zeros to keep or drop at either end.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Whole numbers of nines: the greatest columns, carries and answer.
    Nines,
    /// Any digits, with the point anywhere or nowhere.
    Noise,
    /// Both are below one, often far below: zeros after the point.
    Tiny,
    /// Zeros, twos and fives: products that end in zeros, on either side of the point.
    Round,
    /// A long number and a single digit, which is often 0, in either order.
    Lopsided,
}

/// A decimal in plain form, of at most `length` characters.
fn decimal(gen: &mut Gen, shape: Shape, length: usize) -> String {
    let alphabet = match shape {
        Shape::Nines => return "9".repeat(length),
        Shape::Noise | Shape::Lopsided => "0123456789",
        Shape::Tiny | Shape::Round => "000255",
    };
    let mut text = gen.word(length, alphabet);
    if length >= 3 && matches!(shape, Shape::Tiny) {
        let zeros = gen.int(0..=length - 3);
        return format!("0.{}{}{}", "0".repeat(zeros), &text[zeros + 3..], gen.int(1..=9));
    }
    text.replace_range(..1, &gen.word(1, "124589"));
    if length >= 3 && gen.chance(0.6) {
        let point = gen.int(1..=length - 2);
        text.replace_range(point..=point, ".");
        text = text.trim_end_matches('0').trim_end_matches('.').to_string();
    }
    text
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Nines, Noise, Tiny, Round, Lopsided]);
    let mut pair = [(); 2].map(|()| {
        let length = gen.length(1, 7, 1_000);
        decimal(gen, shape, length)
    });
    if let Lopsided = shape {
        pair[gen.int(0..=1usize)] = gen.word(1, "00129");
    }
    for text in pair {
        gen.line([text]);
    }
}

fn main() {
    testgen::run(generate);
}
