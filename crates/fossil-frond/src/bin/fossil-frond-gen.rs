//! Fronds that hold copies of the imprint, and near misses.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy)]
enum Shape {
    /// Two chains of one value: the most work for comparing at every joint.
    Chains,
    /// Many copies of a small imprint, some turned and some spoilt.
    SmallCopies,
    /// A few copies of a large imprint, likewise.
    LargeCopies,
    /// Full levels of one value, and an imprint of one joint: the greatest answer.
    Leaves,
    /// Two chains that differ everywhere, but have the same polynomial hash modulo 2^64.
    Collision,
    /// Two chains of one value that fit only when turned over.
    TurnedChains,
}

/// A joint as it is written: `value left right`.
type Row = [usize; 3];

fn generate(gen: &mut Gen) {
    use Shape::*;
    use TreeShape::{Complete, LeftChain, RightChain};
    let shape = gen.shape(&[Chains, SmallCopies, LargeCopies, Leaves, Collision, TurnedChains]);
    let count = gen.length(1, 14, 60_000);
    let half = count.div_ceil(2);
    let trees = match shape {
        SmallCopies => return copies(gen, count, count.min(4)),
        LargeCopies => return copies(gen, count, count.isqrt() + count / 20),
        Chains => [(LeftChain, vec![7; count]), (LeftChain, vec![7; half])],
        TurnedChains => [(RightChain, vec![99; count]), (LeftChain, vec![99; half])],
        Leaves => [(Complete, vec![0; count]), (Complete, vec![0])],
        Collision => [0, 1].map(|flip| {
            let values = (0..1u32 << half.ilog2()).map(|at| (at.count_ones() as i32 + flip) % 2);
            (RightChain, values.collect())
        }),
    };
    for (form, values) in trees {
        let tree = gen.tree(form, values.len());
        gen.tree_lines(&tree, &values);
    }
}

fn copies(gen: &mut Gen, count: usize, longest: usize) {
    let most = gen.scale(1, 2, 99);
    let size = gen.int(longest.div_ceil(2)..=longest);
    let imprint = grow(gen, size, most, &[]);
    for rows in [grow(gen, count, most, &imprint), imprint] {
        gen.line([rows.len()]);
        for row in rows {
            gen.line(row);
        }
    }
}

/// A tree of `count` joints, made of single joints and of variants of `pattern`.
fn grow(gen: &mut Gen, count: usize, most: usize, pattern: &[Row]) -> Vec<Row> {
    let mut rows = vec![[gen.int(0..=most), 0, 0]];
    let mut places = vec![(0, 1), (0, 2)];
    while rows.len() < count {
        let (parent, side) = places.swap_remove(gen.int(0..=places.len() - 1));
        let start = rows.len();
        rows[parent][side] = start + 1;
        let has_room = !pattern.is_empty() && start + pattern.len() <= count;
        let is_copy = has_room && !places.is_empty() && gen.chance(0.6);
        let part =
            if is_copy { variant(gen, pattern, most) } else { vec![[gen.int(0..=most), 0, 0]] };
        let may_grow = !is_copy || gen.chance(0.2 / pattern.len() as f64);
        for mut row in part {
            for (side, child) in row.iter_mut().enumerate().skip(1) {
                if *child > 0 {
                    *child += start;
                } else if may_grow {
                    places.push((rows.len(), side));
                }
            }
            rows.push(row);
        }
    }
    rows
}

/// The pattern, perhaps turned over, and perhaps spoilt at one joint.
fn variant(gen: &mut Gen, pattern: &[Row], most: usize) -> Vec<Row> {
    let mut rows = pattern.to_vec();
    if gen.chance(0.5) {
        rows.iter_mut().for_each(|row| row.swap(1, 2));
    }
    let joint = gen.int(0..=rows.len() - 1);
    match gen.int(0..=4) {
        0 => rows[joint][0] = gen.int(0..=most),
        1 => rows[joint].swap(1, 2),
        _ => {}
    }
    rows
}

fn main() {
    testgen::run(generate);
}
