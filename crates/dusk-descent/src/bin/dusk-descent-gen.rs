//! Mountains with daylight near the time of a typical way down.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A long trunk with inns all along it.
    Straggly,
    /// Any shallow tree.
    Bushy,
    /// Full levels of very short runs, so that many inns are reached at the last second.
    Ties,
    /// A chain of the slowest runs, with just enough daylight or a second too little.
    Longest,
    /// Full levels and all the daylight: the greatest answer.
    AllInns,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Straggly, Bushy, Ties, Longest, AllInns]);
    let count = gen.length(0, 12, 2000);
    let most = gen.scale(2, 9, 1000);
    let (runs, levels) = (count as i32, (count + 1).ilog2() as i32);
    let (form, times, daylight) = match shape {
        Straggly => (TreeShape::Straggly, 1..=most, gen.int(runs * most / 8..=runs * most / 3)),
        Bushy => (TreeShape::Bushy, 1..=most, gen.int(levels * most / 2..=levels * most)),
        Ties => (TreeShape::Complete, 1..=2, levels * 3 / 2 + gen.int(0..=1)),
        Longest => (TreeShape::Zigzag, most..=most, (runs * most - gen.int(0..=1)).max(0)),
        AllInns => (TreeShape::Complete, 1..=most, gen.scale(2, 40, 2_000_000)),
    };
    let tree = gen.tree(form, count);
    let times = gen.ints(count, times);
    gen.tree_lines(&tree, &times);
    gen.line([daylight]);
}

fn main() {
    testgen::run(generate);
}
