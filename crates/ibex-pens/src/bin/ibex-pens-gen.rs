//! Herds that can be parted, in one group or in many, and herds that just cannot.

use testgen::{Gen, GraphShape};

#[derive(Clone, Copy)]
enum Shape {
    /// Rivals only across a hidden, uneven split, with some pairs repeated.
    Split,
    /// Many small groups, each with a smaller side of its own.
    Groups,
    /// One ring of even length: the deepest search, and the greatest answer.
    EvenRing,
    /// One ring of odd length, which is the only flaw.
    OddRing,
    /// Many small groups, and then two more pairs that may make a triangle.
    LateFlaw,
    /// One animal is the rival of all the others.
    Bully,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Split, Groups, EvenRing, OddRing, LateFlaw, Bully]);
    let animals = gen.length(1, 11, 60_000).max(gen.grow(1, 4, 4));
    let mut pairs = Vec::new();
    match shape {
        Split if animals > 1 => {
            let split = animals.div_ceil(3);
            for _ in 0..gen.length(0, 10, 80_000) {
                pairs.push((gen.int(0..=split - 1), gen.int(split..=animals - 1)));
            }
        }
        Groups | LateFlaw => {
            let mut first = 0;
            while first < animals {
                let size = gen.int(1..=5).min(animals - first);
                let tree = gen.spanning_tree(GraphShape::Bushy, size);
                pairs.extend(tree.into_iter().map(|(a, b)| (first + a, first + b)));
                first += size;
            }
            if let (LateFlaw, Some(&(a, b))) = (shape, pairs.last()) {
                if a > 0 {
                    pairs.extend([(a - 1, a), (a - 1, b)]);
                }
            }
        }
        EvenRing | OddRing => {
            let parity = usize::from(matches!(shape, OddRing));
            let length = animals - (animals + parity) % 2;
            if length > 1 {
                pairs.extend((0..length).map(|animal| (animal, (animal + 1) % length)));
            }
        }
        Split | Bully => pairs = gen.spanning_tree(GraphShape::Star, animals),
    }
    gen.renumber(&mut pairs, animals);
    gen.line([animals, pairs.len()]);
    for (a, b) in pairs {
        let pair = if gen.chance(0.5) { [a, b] } else { [b, a] };
        gen.line(pair);
    }
}

fn main() {
    testgen::run(generate);
}
