//! Mines with a borehole for each chamber, and mines whose chambers crowd into a few.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// Any spreads, so that nearly every chamber has its own borehole.
    Scattered,
    /// Full levels and tiny spreads: many chambers share a position and a level.
    Crowded,
    /// A shallow mine whose spreads are one, two or three times a large step.
    Steps,
    /// A long trunk with side branches, which keeps coming back to the same positions.
    Wandering,
    /// A chain of nearly the greatest spreads, to the west.
    FarWest,
    /// The same to the east.
    FarEast,
    /// Spreads of one or two times 2^28, so that different positions agree in their low 32 bits.
    Aliased,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Scattered, Crowded, Steps, Wandering, FarWest, FarEast, Aliased]);
    let count = gen.length(0, 15, 100_000);
    let most = gen.scale(3, 12, 1_000_000_000);
    let (form, multiples, step) = match shape {
        Scattered => (TreeShape::Bushy, 1..=most, 1),
        Crowded => (TreeShape::Complete, 1..=2, 1),
        Steps => (TreeShape::Bushy, 1..=3, most / 3),
        Wandering => (TreeShape::Straggly, 1..=3, 1),
        FarWest => (TreeShape::LeftChain, most - 2..=most, 1),
        FarEast => (TreeShape::RightChain, most - 2..=most, 1),
        Aliased => (TreeShape::Zigzag, 1..=2, gen.scale(1, 4, 1 << 28)),
    };
    let tree = gen.tree(form, count);
    let spreads: Vec<i32> = gen.ints(count, multiples).iter().map(|times| times * step).collect();
    gen.tree_lines(&tree, &spreads);
}

fn main() {
    testgen::run(generate);
}
