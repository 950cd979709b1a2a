//! Tiles of which none, one or many have no partner.

use door_sign::ALPHABET;
use testgen::{Gen, TextShape};

#[derive(Clone, Copy)]
enum Shape {
    Random,
    /// Every tile can be used.
    Palindrome,
    /// Every letter has an odd count.
    AllOdd,
    /// The first and the last letter, in both cases.
    BothCases,
    OneLetter,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Random, Palindrome, AllOdd, BothCases, OneLetter]);
    let length = gen.length(1, 12, 5_000);
    let letters = &ALPHABET[..gen.grow(2, 5, ALPHABET.len()).min(length)];

    let text = match shape {
        Random => gen.word(length, letters),
        Palindrome => gen.text(TextShape::Palindrome, length, ALPHABET),
        AllOdd => gen.word((length - letters.len()) / 2, letters).repeat(2) + letters,
        BothCases => gen.word(length, "azAZ"),
        OneLetter => gen.text(TextShape::OneLetter, length, ALPHABET),
    };
    let mut tiles: Vec<char> = text.chars().collect();
    gen.shuffle(&mut tiles);
    gen.line([String::from_iter(tiles)]);
}

fn main() {
    testgen::run(generate);
}
