//! Chandeliers that are grown in pairs of beads, with more or fewer faults.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Two long arms that match all the way: the deepest search, and the greatest answer.
    LongArms,
    /// Mirrored halves in which a few colours are wrong.
    Repainted,
    /// Mirrored halves in which a few beads have no partner.
    Gaps,
    /// The halves are copies of each other, and not mirror images.
    Copied,
    /// Any tree, in two colours.
    Unrelated,
    /// One chain, of which only the root stays.
    Chain,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LongArms, Repainted, Gaps, Copied, Unrelated, Chain]);
    let count = gen.length(0, 15, 2000);
    if count == 0 || shape == Unrelated || shape == Chain {
        let tree =
            gen.tree(if shape == Chain { TreeShape::Zigzag } else { TreeShape::Bushy }, count);
        let colours = gen.ints(count, 0..=1);
        return gen.tree_lines(&tree, &colours);
    }

    let most = if shape == Copied { 1 } else { gen.scale(1, 4, 99) };
    let fault_rate = 0.7 / (count as f64).sqrt();
    // Each row is `colour left right`. A place is a row and a column that may take a child.
    let mut rows = vec![[gen.int(0..=most), 0, 0]];
    let mut pairs = vec![[(0, 1), (0, 2)]];
    while rows.len() + 2 <= count && !pairs.is_empty() {
        let oldest = if shape == LongArms { pairs.len().saturating_sub(2) } else { 0 };
        let mut places = pairs.remove(gen.int(oldest..=pairs.len() - 1)).to_vec();
        if shape == Gaps && gen.chance(fault_rate) {
            places.remove(gen.int(0..=1));
        }
        let colour = gen.int(0..=most);
        for &(parent, side) in &places {
            let is_wrong = shape == Repainted && gen.chance(fault_rate);
            rows.push([if is_wrong { gen.int(0..=most) } else { colour }, 0, 0]);
            rows[parent][side] = rows.len();
        }
        if places.len() == 2 {
            let facing = |side| if shape == Copied { side } else { 3 - side };
            let (one, other) = (rows.len() - 2, rows.len() - 1);
            pairs.extend([1, 2].map(|side| [(one, side), (other, facing(side))]));
        }
    }
    gen.line([rows.len()]);
    for row in rows {
        gen.line(row);
    }
}

fn main() {
    testgen::run(generate);
}
