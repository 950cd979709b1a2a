//! Rollers that are alike, among rollers that only seem so.

use testgen::Gen;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// The longest rollers, nearly all different: the most drawers to look through.
    Different,
    /// Turns of earlier rollers, and some new ones.
    Families,
    /// Two letters only, so that the least letter comes many times.
    TwoLetters,
    /// The same letters in any order.
    Shuffled,
    /// Earlier rollers backwards, turned.
    Mirrored,
    /// One short motif, repeated to different lengths.
    Repeats,
    /// Turns of one roller: the fullest drawer.
    OneDrawer,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[Different, Families, TwoLetters, Shuffled, Mirrored, Repeats, OneDrawer]);
    let count = gen.length(1, 10, 60_000);
    let longest = gen.scale(3, 5, 10);
    let first = gen.word(longest, LETTERS).into_bytes();
    let mut rollers: Vec<Vec<u8>> = Vec::new();
    for index in 0..count {
        let length = gen.int(1..=longest);
        let mut roller = match shape {
            Different => gen.word(longest, LETTERS).into_bytes(),
            Families | Mirrored if index > 0 && gen.chance(0.6) => gen.pick(&rollers),
            Families | Mirrored => gen.word(length, LETTERS).into_bytes(),
            TwoLetters => gen.word(length.max(longest - 1), "az").into_bytes(),
            Shuffled | OneDrawer => first.clone(),
            Repeats => first[..gen.int(1..=2)].iter().copied().cycle().take(length).collect(),
        };
        match shape {
            Shuffled => gen.shuffle(&mut roller),
            Mirrored => roller.reverse(),
            _ => {}
        }
        let turn = gen.int(0..=roller.len() - 1);
        roller.rotate_left(turn);
        rollers.push(roller);
    }
    gen.line([count]);
    gen.line(rollers.iter().map(|roller| roller.escape_ascii()));
}

fn main() {
    testgen::run(generate);
}
