//! Shallow search trees, with jobs that are mostly narrow, so that their valves lie deep.

use testgen::{Gen, TreeShape};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Jobs from one house to a near one: the most work for a search of the whole tree.
    Neighbours,
    /// Narrow jobs anywhere, which often have no houses.
    Gaps,
    /// Jobs of any width.
    Wide,
    /// Every number from 0 up is a house, in full levels.
    Packed,
    /// One chain of the greatest depth.
    Deep,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Neighbours, Gaps, Wide, Packed, Deep]);
    let count = gen.length(1, 12, if shape == Deep { 60 } else { 40_000 });
    let most = if shape == Packed { count as i32 - 1 } else { gen.scale(3, 30, 999_999) };
    let form = match shape {
        Packed => TreeShape::Complete,
        Deep => TreeShape::Zigzag,
        _ => TreeShape::Bushy,
    };
    let tree = gen.tree(form, count);
    let mut sorted = gen.distinct(count, 0..=most);
    sorted.sort_unstable();
    let mut numbers = vec![0; count];
    for (node, &number) in tree.in_order().into_iter().zip(&sorted) {
        numbers[node] = number;
    }
    gen.tree_lines(&tree, &numbers);

    let jobs = gen.length(1, 6, 40_000);
    gen.line([jobs]);
    for _ in 0..jobs {
        let (low, first) = (gen.int(0..=most), gen.int(0..=count - 1));
        let job = match shape {
            Gaps | Deep => [low, most.min(low + gen.int(0..=2 * most / count as i32))],
            Wide => [low, gen.int(low..=most)],
            _ => [sorted[first], sorted[(first + gen.int(0..=3)).min(count - 1)]],
        };
        gen.line(job);
    }
}

fn main() {
    testgen::run(generate);
}
