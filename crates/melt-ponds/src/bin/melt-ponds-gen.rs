//! From one long, winding pond to as many ponds as there is room for.

use testgen::{Gen, GridShape};

#[derive(Clone, Copy)]
enum Shape {
    /// One channel that winds over the whole glacier.
    Channel,
    /// Ragged ponds of every size.
    Ragged,
    /// Single cells that touch at their corners: the most ponds.
    Puddles,
    /// Deepest water everywhere: the greatest volume, and the deepest recursion.
    Lake,
    /// One pond with many branches.
    Branches,
    /// Mostly bare ice.
    Dry,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Channel, Ragged, Puddles, Lake, Branches, Dry]);
    let (rows, columns) = (gen.length(1, 6, 400), gen.length(1, 6, 400));
    let ice = match shape {
        Channel => GridShape::Serpentine,
        Ragged => GridShape::Scattered(0.42),
        Puddles => GridShape::Checkerboard,
        Lake => GridShape::Open,
        Branches => GridShape::Maze,
        Dry => GridShape::Scattered(0.7),
    };
    let least = if let Lake = shape { 9 } else { 1 };
    gen.line([rows, columns]);
    for row in gen.walls(ice, rows, columns) {
        let depth = |is_ice| if is_ice { 0 } else { gen.int(least..=9) };
        let depths: Vec<u32> = row.into_iter().map(depth).collect();
        gen.line(depths);
    }
}

fn main() {
    testgen::run(generate);
}
