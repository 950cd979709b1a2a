//! Deep and shallow mobiles, with slacks near the differences that they have.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// One chain and no slack: the most work for measuring again, and the greatest answer.
    Chain,
    /// Any shallow tree, with a slack of about one piece.
    Bushy,
    /// Full levels of nearly equal pieces, so that differences often equal the slack.
    NearlyLevel,
    /// A long trunk with short side branches.
    Straggly,
    /// A chain of the tallest pieces: the greatest drop, against any slack.
    Longest,
    /// Every height and the slack are 1: plain height balance.
    Unit,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Chain, Bushy, NearlyLevel, Straggly, Longest, Unit]);
    let count = gen.length(0, 12, 60_000);
    let most = gen.scale(2, 6, 10_000);
    let (form, heights, slack) = match shape {
        Chain => (TreeShape::Zigzag, 1..=most, 0),
        Bushy => (TreeShape::Bushy, 1..=most, gen.int(0..=most)),
        NearlyLevel => (TreeShape::Complete, most - 1..=most, gen.int(0..=1)),
        Straggly => (TreeShape::Straggly, 1..=most, gen.int(0..=3 * most)),
        Longest => {
            let form = gen.pick(&[TreeShape::LeftChain, TreeShape::RightChain]);
            (form, most..=most, gen.int(0..=gen.scale(2, 30, 1_000_000_000)))
        }
        Unit => (TreeShape::Bushy, 1..=1, 1),
    };
    let tree = gen.tree(form, count);
    let heights = gen.ints(count, heights);
    gen.tree_lines(&tree, &heights);
    gen.line([slack]);
}

fn main() {
    testgen::run(generate);
}
