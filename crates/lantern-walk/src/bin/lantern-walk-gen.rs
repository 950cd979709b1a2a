//! Lines of odd and even length, with numbers that differ and numbers that repeat.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// An even length, and the longest line: the most work for a walk to each child.
    Even,
    /// An odd length, so that the halves differ.
    Odd,
    /// Each lantern shows its place, so that a wrong order is easy to read.
    Places,
    /// Only 0 and 1, so that a child cannot be known by the number.
    Alike,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Even, Odd, Places, Alike]);
    let length = gen.length(1, 12, 100_000);
    let count = match shape {
        Even => length.next_multiple_of(2),
        Odd => length.next_multiple_of(2) - 1,
        Places | Alike => length,
    };
    let lanterns: Vec<i32> = match shape {
        Even | Odd => gen.ints(count, 0..=gen.scale(3, 30, 9999)),
        Places => (0..=9999).cycle().take(count).collect(),
        Alike => gen.ints(count, 0..=1),
    };
    gen.line([count]);
    gen.line(lanterns);
}

fn main() {
    testgen::run(generate);
}
