//! Towns that are square, wide, tall, or one street.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The most walks.
    Square,
    Wide,
    Tall,
    OneRow,
    OneColumn,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Square, Wide, Tall, OneRow, OneColumn, Random]);
    let long: usize = gen.scale(1, 9, 25);
    let short = gen.int(long.div_ceil(2)..=long);
    let sides = match shape {
        Square => [long, long],
        Wide => [short, long],
        Tall => [long, short],
        OneRow => [1, long],
        OneColumn => [long, 1],
        Random => [gen.int(1..=long), gen.int(1..=long)],
    };
    gen.line(sides);
}

fn main() {
    testgen::run(generate);
}
