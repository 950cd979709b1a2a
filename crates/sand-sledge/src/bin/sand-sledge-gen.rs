//! Dune fields where a search from one cell goes far, and where only some sides are in reach.

use testgen::{Gen, GridShape};

#[derive(Clone, Copy)]
enum Shape {
    /// A wide floor inside a high rim: every search is long, and finds no side.
    Basin,
    /// Any heights, and a climb that opens about two moves in three.
    Rough,
    /// Three heights and no climb: many ties.
    Terraces,
    /// A low corridor that winds between high banks.
    Gully,
    /// A slope with bumps, down to the top left.
    Slope,
    /// The greatest climb: every cell reaches every side.
    Strong,
    /// A level maze inside a high rim with one gap: the way out is long, and turns often.
    Canyon,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Basin, Rough, Terraces, Gully, Slope, Strong, Canyon]);
    let rows = gen.length(1, 6, 200).max(gen.grow(1, 3, 3));
    let columns = gen.length(1, 6, 200).max(gen.grow(1, 3, 3));
    let most: u32 = gen.scale(2, 9, 1_000_000);
    let climb = match shape {
        Basin => most / 3,
        Rough => most / 6,
        Terraces | Gully | Canyon => 0,
        Slope => 1,
        Strong => most,
    };
    gen.line([rows, columns, climb as usize]);
    let rim = usize::from(matches!(shape, Canyon) && rows > 2 && columns > 2);
    let banks = gen.walls(GridShape::Maze, rows - 2 * rim, columns - 2 * rim);
    let is_bank = |row: usize, column: usize| {
        let is_inside = (rim..rows - rim).contains(&row) && (rim..columns - rim).contains(&column);
        !is_inside || banks[row - rim][column - rim]
    };
    for row in 0..rows {
        let height = |column: usize| match shape {
            Basin if row % (rows - 1).max(1) == 0 => most,
            Basin if column == 0 || column + 1 == columns => most,
            Basin => gen.int(0..=climb),
            Rough | Strong => gen.int(0..=most),
            Terraces => gen.pick(&[0, most / 2, most]),
            Gully if is_bank(row, column) || gen.chance(0.002) => gen.int(1..=most),
            Canyon if is_bank(row, column) && (row, column) != (0, 1) => most,
            Gully | Canyon => 0,
            Slope => (row + column) as u32 + gen.int(0..=4),
        };
        let heights: Vec<u32> = (0..columns).map(height).collect();
        gen.line(heights);
    }
}

fn main() {
    testgen::run(generate);
}
