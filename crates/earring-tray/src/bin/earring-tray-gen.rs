//! Shuffled pairs, with and without an earring left over.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Many designs, with the lone earring last: the longest search for partners.
    LoneLast,
    /// Three designs at most, so that the lone earring's design has pairs too.
    FewDesigns,
    /// Every earring has a partner.
    AllPaired,
    /// The lone earring has design 0.
    LoneZero,
    /// The lone earring has the highest design.
    LoneHighest,
    /// The lone earring has any design, and lies anywhere.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LoneLast, FewDesigns, AllPaired, LoneZero, LoneHighest, Any]);
    let pairs = gen.length(0, 5, 49_999) + usize::from(matches!(shape, AllPaired));
    let highest: u32 = gen.scale(3, 20, 1_000_000_000);
    let spread = match shape {
        FewDesigns => ArrayShape::FewValues,
        _ => ArrayShape::Random,
    };
    let drawn = gen.array(spread, pairs + 1, 0..=highest);
    let mut designs = drawn[1..].repeat(2);
    gen.shuffle(&mut designs);
    designs.extend(match shape {
        AllPaired => None,
        LoneZero => Some(0),
        LoneHighest => Some(highest),
        LoneLast | FewDesigns | Any => Some(drawn[0]),
    });
    if !matches!(shape, LoneLast) {
        gen.shuffle(&mut designs);
    }
    gen.line([designs.len()]);
    gen.line(designs);
}

fn main() {
    testgen::run(generate);
}
