//! Well labelled gardens, half of which then get one fault between labels that follow each other.
//! In the tree those two may be far apart, so that no parent and child show the fault.

use testgen::TreeShape::{self, *};
use testgen::{Gen, Tree};

fn generate(gen: &mut Gen) {
    let (shape, most_gardens) = gen.shape(&[
        (Zigzag, 1),
        (LeftChain, 1),
        (RightChain, 1),
        (Bushy, 100),
        (Complete, 20),
        (Straggly, 10),
    ]);
    let gardens = gen.length(1, most_gardens.min(3), most_gardens);
    gen.line([gardens]);
    for _ in 0..gardens {
        let count = gen.length(0, 7, 150_000 / most_gardens);
        // A long chain stays sound, or a slow solver could stop early at the fault.
        let sound = (gardens == 1 && count > 100) || gen.chance(0.5);
        let (tree, labels) = garden(gen, shape, count, sound);
        gen.tree_lines(&tree, &labels);
    }
}

fn garden(gen: &mut Gen, shape: TreeShape, count: usize, sound: bool) -> (Tree, Vec<i32>) {
    let reach = gen.scale(4, 9, i32::MAX);
    let mut sorted = gen.distinct(count, -reach..=reach);
    sorted.sort_unstable();
    if let [least, .., greatest] = &mut sorted[..] {
        *least = gen.pick(&[*least, *least, i32::MIN]);
        *greatest = gen.pick(&[*greatest, *greatest, i32::MAX]);
    }
    if !sound && count > 1 {
        let at = gen.int(1..=count - 1);
        match gen.int(0..=2) {
            0 => sorted[at] = sorted[at - 1],
            1 => sorted[at - 1] = sorted[at],
            _ => sorted.swap(at - 1, at),
        }
    }

    let tree = gen.tree(shape, count);
    let mut labels = vec![0; count];
    for (node, label) in tree.in_order().into_iter().zip(sorted) {
        labels[node] = label;
    }
    (tree, labels)
}

fn main() {
    testgen::run(generate);
}
