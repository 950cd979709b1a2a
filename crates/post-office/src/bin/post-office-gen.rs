//! Road maps that are long, wide or both, with one best village or two.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// The villages get new numbers, and the roads a new order.
    Shuffled(GraphShape),
    /// A chain in order from village 0, with an odd number of villages.
    OddChain,
}

fn generate(gen: &mut Gen) {
    use GraphShape::*;
    use Shape::*;
    let shape = gen.shape(&[
        Shuffled(Chain),
        Shuffled(Star),
        Shuffled(Broom),
        Shuffled(Bushy),
        Shuffled(Straggly),
        OddChain,
    ]);
    let count = gen.length(1, 14, 100_000);
    let roads = match shape {
        Shuffled(shape) => {
            let mut roads = gen.spanning_tree(shape, count);
            gen.renumber(&mut roads, count);
            roads
        }
        OddChain => gen.spanning_tree(Chain, (count - 1) | 1),
    };
    gen.line([roads.len() + 1]);
    for (a, b) in roads {
        let mut ends = [a, b];
        gen.shuffle(&mut ends);
        gen.line(ends);
    }
}

fn main() {
    testgen::run(generate);
}
