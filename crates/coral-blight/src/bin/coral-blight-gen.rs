//! Corals with one source of blight or many, and with or without hardy polyps.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A chain that is blighted at its tip: the most nights.
    FromTip,
    /// A shallow coral with a few blighted polyps and a few hardy ones.
    Bushy,
    /// Full levels that are blighted at one leaf: wide fronts.
    FromLeaf,
    /// A long trunk with side branches, on which fronts meet.
    Fronts,
    /// Every state is common.
    Mottled,
    /// A chain whose upper half is blighted, and each of those is far from most of the rest.
    UpperHalf,
    /// A third of the polyps are blighted, in full levels: the greatest count on one night.
    Burst,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[FromTip, Bushy, FromLeaf, Fronts, Mottled, UpperHalf, Burst]);
    let count = gen.length(1, 14, 70_000);
    let form = match shape {
        FromTip | UpperHalf => TreeShape::Zigzag,
        Bushy | Mottled => TreeShape::Bushy,
        FromLeaf | Burst => TreeShape::Complete,
        Fronts => TreeShape::Straggly,
    };
    let tree = gen.tree(form, count);
    let rare = 0.5 / (count as f64).sqrt();
    let state = |polyp: usize| match shape {
        FromTip | FromLeaf => i32::from(polyp == count - 1),
        Bushy if gen.chance(rare) => 2,
        Bushy | Fronts => i32::from(gen.chance(1.5 * rare)),
        Mottled => gen.pick(&[0, 0, 0, 1, 2]),
        UpperHalf => i32::from(polyp < count / 2),
        Burst => i32::from((count / 6..count / 2).contains(&polyp)),
    };
    let states: Vec<i32> = (0..count).map(state).collect();
    gen.tree_lines(&tree, &states);
}

fn main() {
    testgen::run(generate);
}
