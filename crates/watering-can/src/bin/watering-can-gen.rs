//! Floors that are square, wide and tall, so that the walk ends in each of its four directions.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every pot needs a whole can, so the answer spells out the walk.
    Thirsty,
    /// Any floor, and any needs.
    Noise,
    /// At most three rows.
    Wide,
    /// At most three columns.
    Tall,
    /// A small can, so that it often holds exactly enough, and many pots need nothing.
    SmallCan,
    /// Most pots need nothing.
    Damp,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Thirsty, Noise, Wide, Tall, SmallCan, Damp]);
    let (mut rows, mut columns) = (gen.length(1, 6, 100), gen.length(1, 6, 100));
    let mut capacity: u32 = gen.scale(1, 9, 1_000_000);
    match shape {
        Wide => rows = gen.int(1..=3),
        Tall => columns = gen.int(1..=3),
        SmallCan => capacity = gen.int(1..=4),
        _ => {}
    }
    gen.line([rows, columns, capacity as usize]);
    for _ in 0..rows {
        let need = |_| match shape {
            Thirsty => capacity,
            Damp if gen.chance(0.6) => 0,
            _ => gen.int(0..=capacity),
        };
        let needs: Vec<u32> = (0..columns).map(need).collect();
        gen.line(needs);
    }
}

fn main() {
    testgen::run(generate);
}
