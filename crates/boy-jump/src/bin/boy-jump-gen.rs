//! Mazes from wide open to nearly blocked, and the corridor that takes longest to walk.

use boy_jump::Tile;
use kit::{Cell, Grid};
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// One winding corridor, with pursuers at both ends.
    Serpentine,
    /// Each cell is a wall with this probability.
    Scattered(f64),
    /// A wall from top to bottom, which may have a door.
    Divided,
    /// One corridor that winds along the diagonals. It fills two thirds of the maze, not half.
    Staircase,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shapes = [
        Serpentine,
        Scattered(0.0),
        Scattered(0.2),
        Scattered(0.4),
        Scattered(0.8),
        Divided,
        Staircase,
    ];
    let (rows, columns) = (gen.length(2, 4, 100), gen.length(2, 4, 100));
    let mut maze = Grid::new(rows, columns, vec![Tile::Open; rows * columns]);
    let mut cells: Vec<Cell> = maze.cells().collect();
    gen.shuffle(&mut cells);
    let (divide, door) = (columns / 2, gen.int(0..=3 * rows));

    let shape = gen.shape(&shapes);
    if let Serpentine = shape {
        let ends = [(0, 0), (rows - 1, gen.pick(&[0, columns - 1]))];
        cells.sort_by_key(|cell| !ends.contains(cell));
    } else if let Staircase = shape {
        let ends = [(0, 0), (rows - 1, columns - 1)];
        cells.sort_by_key(|cell| !ends.contains(cell));
    } else if let Divided = shape {
        cells.sort_by_key(|&(_, column)| column == divide);
    }
    let (starts, others) = cells.split_at(3);
    for &(row, column) in others {
        let is_wall = match shape {
            Serpentine => row % 2 == 1 && column != if row % 4 == 1 { columns - 1 } else { 0 },
            Scattered(density) => gen.chance(density),
            Divided => column == divide && row != door,
            Staircase => {
                // Every third diagonal is a wall, with a door at its upper and lower end in turn.
                let is_upper_end = row == 0 || column == columns - 1;
                let is_lower_end = column == 0 || row == rows - 1;
                match (row + column) % 6 {
                    2 => !is_upper_end,
                    5 => !is_lower_end,
                    _ => false,
                }
            }
        };
        if is_wall {
            maze[(row, column)] = Tile::Wall;
        }
    }

    gen.line([rows, columns]);
    for row in 0..rows {
        let digit = |column| if maze[(row, column)] == Tile::Wall { '1' } else { '0' };
        gen.line([String::from_iter((0..columns).map(digit))]);
    }
    for (row, column) in starts {
        gen.line([row + 1, column + 1]);
    }
}

fn main() {
    testgen::run(generate);
}
