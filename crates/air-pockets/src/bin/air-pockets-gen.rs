//! Walls with one huge pocket, with long ways out, and with many small pockets.

use kit::Direction;
use testgen::{Gen, GridShape};

#[derive(Clone, Copy)]
enum Shape {
    /// This pattern inside a border of stone.
    Closed(GridShape),
    /// The same, with one gap in this side of the border.
    Gap(GridShape, Direction),
    /// This pattern, right up to the edges.
    Plain(GridShape),
    /// Scattered stone, in at most five rows.
    Wide,
    /// Scattered stone, in at most five columns.
    Tall,
}

fn generate(gen: &mut Gen) {
    use Direction::*;
    use GridShape::*;
    use Shape::*;
    let shape = gen.shape(&[
        Closed(Open),
        Gap(Serpentine, North),
        Gap(Maze, South),
        Gap(Open, East),
        Gap(Maze, West),
        Plain(Scattered(0.4)),
        Plain(Scattered(0.6)),
        Plain(Checkerboard),
        Plain(Open),
        Plain(Solid),
        Wide,
        Tall,
    ]);
    let mut side = |most| gen.length(1, 7, 300).max(gen.grow(1, 4, 4)).min(most);
    let rows = side(if matches!(shape, Wide) { 5 } else { 300 });
    let columns = side(if matches!(shape, Tall) { 5 } else { 300 });

    let stone = match shape {
        Closed(pattern) | Gap(pattern, _) if rows > 2 && columns > 2 => {
            let mut stone = gen.walls(Solid, rows, columns);
            for (row, inner) in gen.walls(pattern, rows - 2, columns - 2).iter().enumerate() {
                stone[row + 1][1..columns - 1].copy_from_slice(inner);
            }
            if let Gap(_, side) = shape {
                // Two cells deep, since a pattern may end in a line of stone.
                let gap = match side {
                    North => [(0, 1), (1, 1)],
                    South => [(rows - 1, 1), (rows - 2, 1)],
                    East => [(1, columns - 1), (1, columns - 2)],
                    West => [(1, 0), (1, 1)],
                };
                for (row, column) in gap {
                    stone[row][column] = false;
                }
            }
            stone
        }
        Plain(pattern) => gen.walls(pattern, rows, columns),
        _ => gen.walls(Scattered(0.55), rows, columns),
    };
    gen.line([rows, columns]);
    gen.wall_lines(&stone, '#', '.');
}

fn main() {
    testgen::run(generate);
}
