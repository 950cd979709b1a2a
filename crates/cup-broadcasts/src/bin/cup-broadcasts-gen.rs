//! Cups with fees from nothing to more than is ever worth paying.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A chain, with a fee that is sometimes worth paying: the most work for plain recursion.
    Chain,
    /// Any shallow cup, and any fee.
    Bushy,
    /// A long trunk with side branches, and a fee that is never worth paying.
    Forbidding,
    /// Full rounds of nearly equal matches, where two fees nearly equal one match.
    NearTies,
    /// Most matches earn nothing, so that skips come in runs.
    Spikes,
    /// No fee, and the most for every match: the greatest answer.
    Richest,
    /// A chain in which only the top two matches earn: nearly every subproblem has the answer 0.
    Unwatched,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Chain, Bushy, Forbidding, NearTies, Spikes, Richest, Unwatched]);
    let count = gen.length(0, 12, 50_000);
    let most = gen.scale(2, 9, 1_000_000_000);
    let (form, least, fee) = match shape {
        Chain | Unwatched => (TreeShape::Zigzag, 0, most / 3),
        Bushy | Spikes => (TreeShape::Bushy, 0, gen.int(0..=most)),
        Forbidding => (TreeShape::Straggly, 0, most),
        NearTies => (TreeShape::Complete, most - 2, most / 2 - gen.int(0..=1)),
        Richest => (TreeShape::Bushy, most, 0),
    };
    let tree = gen.tree(form, count);
    let earned = |node: usize| match shape {
        Unwatched if node >= 2 => 0,
        Spikes if gen.chance(0.5) => 0,
        _ => gen.int(least..=most),
    };
    let earnings: Vec<i32> = (0..count).map(earned).collect();
    gen.tree_lines(&tree, &earnings);
    gen.line([fee]);
}

fn main() {
    testgen::run(generate);
}
