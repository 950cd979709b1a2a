//! Shelves and boxes that weave together or lie apart, with many copies or few.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Any titles, so that the two lists weave together.
    Woven,
    /// About three copies of each title, which is near the most to keep.
    Copies,
    /// All of the box comes before the shelf: every book has to move.
    BoxFirst,
    /// All of the box comes after the shelf.
    BoxLast,
    /// The shelf or the box is empty.
    OneEmpty,
    /// One title only, and any limit on its copies.
    OneTitle,
    /// The greatest limit on copies, so that every book is kept.
    KeepAll,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Woven, Copies, BoxFirst, BoxLast, OneEmpty, OneTitle, KeepAll]);
    let mut counts = [gen.length(1, 6, 10_000), gen.length(1, 6, 10_000)];
    if let OneEmpty = shape {
        counts[gen.int(0..=1)] = 0;
    }
    let [shelved, boxed] = counts;
    let total = shelved + boxed;
    let most: usize = gen.scale(2, 9, 1_000_000_000);
    let mut books = match shape {
        Copies | OneEmpty => gen.ints(total, 1..=total / 3 + 1),
        OneTitle => vec![most; total],
        KeepAll => gen.array(ArrayShape::FewValues, total, 1..=most),
        _ => gen.ints(total, 1..=most),
    };
    match shape {
        BoxFirst => books.sort_unstable_by(|a, b| b.cmp(a)),
        BoxLast => books.sort_unstable(),
        _ => {}
    }
    let most_copies = match shape {
        OneTitle => gen.int(1..=total),
        KeepAll => gen.scale(2, 12, 20_000),
        _ => gen.int(1..=3),
    };
    gen.line([shelved, boxed, most_copies]);
    let (shelf, delivery) = books.split_at_mut(shelved);
    for list in [shelf, delivery] {
        list.sort_unstable();
        gen.line(list);
    }
}

fn main() {
    testgen::run(generate);
}
