//! Coasts with very long waits, very many lifeboats, or both.

use kit::Cell;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// One channel that winds along the diagonals, against any order of sweeping.
    Staircase,
    /// One channel that winds along the rows. Lifeboats line its first half, and each of many is
    /// a minute nearer to the second half than the one before.
    Moorings,
    /// No land, and a lifeboat in a corner.
    OpenSea,
    /// No land, and lifeboats on half of the northern cells.
    Fleet,
    /// So much land that the water falls apart into lagoons.
    Lagoons,
    /// A little land, and a few lifeboats.
    Skerries,
    /// `Moorings` turned upside down, for a solver that takes the last lifeboat first.
    SouthernMoorings,
    /// A lifeboat on every cell, which makes the longest queue.
    Crowded,
    /// The only lifeboat is walled into a corner, and all the other water is cut off.
    WalledIn,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Staircase,
        Moorings,
        OpenSea,
        Fleet,
        Lagoons,
        Skerries,
        SouthernMoorings,
        Crowded,
        WalledIn,
    ]);
    let (rows, columns) = (gen.length(1, 5, 600), gen.length(1, 6, 600));
    let first_lifeboat = match shape {
        Staircase | Moorings | WalledIn => (0, 0),
        OpenSea | SouthernMoorings => (rows - 1, columns - 1),
        _ => (gen.int(0..=rows - 1), gen.int(0..=columns - 1)),
    };

    gen.line([rows, columns]);
    for row in 0..rows {
        let symbol = |column| match shape {
            _ if (row, column) == first_lifeboat => 'L',
            Staircase => staircase((row, column), rows, columns),
            Moorings => moorings((row, column), rows, columns),
            SouthernMoorings => moorings((rows - 1 - row, columns - 1 - column), rows, columns),
            Crowded => 'L',
            WalledIn if row + column == 1 => '#',
            Fleet if row < rows / 2 && gen.chance(0.5) => 'L',
            Lagoons if gen.chance(0.42) => '#',
            Skerries if gen.chance(0.2) => '#',
            Lagoons | Skerries if gen.chance(0.5 / columns as f64) => 'L',
            _ => '.',
        };
        let line: String = (0..columns).map(symbol).collect();
        gen.line([line]);
    }
}

/// Every third diagonal is a wall, with a gap at its ends in turn.
fn staircase((row, column): Cell, rows: usize, columns: usize) -> char {
    let diagonal = row + column;
    let is_gap = match diagonal / 3 % 2 {
        0 => row == 0 || column == columns - 1,
        _ => column == 0 || row == rows - 1,
    };
    if diagonal % 3 == 2 && !is_gap {
        '#'
    } else {
        '.'
    }
}

/// A row of channel, a row of moorings and a wall, over and over.
fn moorings((row, column): Cell, rows: usize, columns: usize) -> char {
    let gap = [columns - 1, 0][row / 3 % 2];
    match row % 3 {
        0 => '.',
        _ if column == gap => '.',
        1 if row < rows / 2 && column.abs_diff(gap) > 1 => 'L',
        _ => '#',
    }
}

fn main() {
    testgen::run(generate);
}
