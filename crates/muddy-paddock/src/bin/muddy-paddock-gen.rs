//! Paddocks of noise, of ties, and with dry tracks that cannot be followed.

use testgen::{Gen, GridShape};

#[derive(Clone, Copy)]
enum Shape {
    /// Any efforts.
    Noise,
    /// The most on every patch: the greatest answer.
    Deepest,
    /// Efforts of 0 and 1, and so many ties.
    NearlyDry,
    /// No effort anywhere, which defeats a cache that takes 0 for "not yet known".
    Dry,
    /// A free track that winds back to the left, through deep mud.
    Winding,
    /// Up to three rows.
    Wide,
    /// Up to three columns.
    Tall,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Noise, Deepest, NearlyDry, Dry, Winding, Wide, Tall]);
    let (mut rows, mut columns) = (gen.length(1, 5, 200), gen.length(1, 5, 200));
    match shape {
        Wide => rows = gen.int(1..=rows.min(3)),
        Tall => columns = gen.int(1..=columns.min(3)),
        _ => {}
    }
    let most: u32 = gen.scale(1, 9, 1_000_000);
    gen.line([rows, columns]);
    for walls in gen.walls(GridShape::Serpentine, rows, columns) {
        let effort = |is_wall: bool| match shape {
            Deepest => most,
            NearlyDry => gen.int(0..=1),
            Winding if is_wall => gen.int(most / 2..=most),
            Dry | Winding => 0,
            _ => gen.int(0..=most),
        };
        let efforts: Vec<u32> = walls.into_iter().map(effort).collect();
        gen.line(efforts);
    }
}

fn main() {
    testgen::run(generate);
}
