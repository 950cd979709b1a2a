//! Requests that fill the box, and then work on its oldest cards, its middle or all of it.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Nearly every request throws a card away.
    Turnover,
    /// Every request is for the card in the middle, far from both ends of the order of use.
    Middle,
    /// Every request is for the oldest card, until a new book breaks the cycle.
    Oldest,
    /// Any request, for a few more books than the box holds.
    Mixed,
    /// The same in a box so small that its ends keep meeting.
    Tiny,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Turnover, Middle, Oldest, Mixed, Tiny]);
    let count = gen.length(1, 16, 400_000);
    let capacity = match shape {
        Turnover | Middle | Oldest => gen.grow(1, 4, 200_000usize),
        Mixed => gen.grow(1, 3, 50_000),
        Tiny => gen.int(1..=3),
    };
    let books = gen.distinct(2 * capacity + 1, 1..=gen.scale(9, 12, 1_000_000));
    let last_shelf = gen.scale(0, 9, 99);

    gen.line([capacity, count]);
    for time in 0..count {
        let (index, chance_of_put) = match shape {
            _ if time < capacity => (time, 1.0),
            Turnover if gen.chance(0.8) => (time % books.len(), 1.0),
            Turnover => (gen.int(0..=books.len() - 1), 0.0),
            Middle => (capacity / 2 + (time - capacity) % capacity.div_ceil(2), 0.2),
            Oldest if gen.chance(0.1) && time > count * 3 / 4 => (2 * capacity, 1.0),
            Oldest => (time % capacity, 0.2),
            Mixed | Tiny => (gen.int(0..=capacity + capacity / 2), 0.5),
        };
        let book = books[index];
        let request = match gen.chance(chance_of_put) {
            true => format!("put {book} {}", gen.int(0..=last_shelf)),
            false => format!("get {book}"),
        };
        gen.line([request]);
    }
}

fn main() {
    testgen::run(generate);
}
