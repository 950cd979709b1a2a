//! Rivers on which remainders often repeat, along a path and across tributaries.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A chain with many different remainders: the most work for a search from each landing.
    Chain,
    /// A shallow river and small rafts.
    Bushy,
    /// A chain on which every stretch counts: the greatest answer, and the greatest total.
    Every,
    /// A long trunk with side streams, where each landing has whole quarters of a large raft.
    Quarters,
    /// Full levels, mostly with no logs.
    Sparse,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Chain, Bushy, Every, Quarters, Sparse]);
    let count = gen.length(0, 12, 120_000);
    let most = gen.scale(4, 9, 1_000_000_000);
    let (form, raft) = match shape {
        Chain => (TreeShape::Zigzag, gen.scale(2, 5, 99_991)),
        Bushy => (TreeShape::Bushy, gen.int(1..=6)),
        Every => (TreeShape::Zigzag, most),
        Quarters => (TreeShape::Straggly, (most - 1).max(4) / 4 * 4),
        Sparse => (TreeShape::Complete, gen.int(1..=most)),
    };
    let tree = gen.tree(form, count);
    let logs = |_| match shape {
        Chain => gen.int(0..=raft),
        Every => most,
        Quarters => raft / 4 * gen.int(0..=4),
        Sparse if gen.chance(0.6) => 0,
        _ => gen.int(0..=most),
    };
    let logs: Vec<i32> = (0..count).map(logs).collect();
    gen.tree_lines(&tree, &logs);
    gen.line([raft]);
}

fn main() {
    testgen::run(generate);
}
