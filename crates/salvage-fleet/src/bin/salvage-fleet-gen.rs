//! Bays in which ships meet often, tie often, or gather more crates than 32 bits can count.

use kit::Cell;
use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// No rock but the lighthouse's, and nearly as many crates as can be.
    Open,
    /// A quarter is rock, which turns the ships and cuts the beam short.
    Rocky,
    /// Hardly any crates, so that collisions are tied.
    Bare,
    /// A small bay that is full of ships, so that three or more meet.
    Crowded,
    /// The tide never changes, and heaps the crates up along one shore.
    SteadyTide,
    /// Few ships, which last long.
    Lonely,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Open, Rocky, Bare, Crowded, SteadyTide, Lonely]);
    let longest_side = if shape == Crowded { 11 } else { 30 };
    let (rows, columns) = (gen.length(2, 4, longest_side), gen.length(2, 5, longest_side));
    let turns = gen.length(1, 8, 500);
    let most = gen.scale(1, 9, 1_000_000_000i64);

    // The lighthouse takes the first of these cells, and the ships take the next.
    let mut cells: Vec<Cell> = (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
    gen.shuffle(&mut cells);
    let ships = match shape {
        Crowded => gen.grow(1, 9, 100),
        Lonely => gen.length(1, 2, 5),
        _ => gen.length(1, 5, 100),
    };
    let ships = ships.min(cells.len() - 1);
    let (lighthouse, moorings) = (cells[0], &cells[1..=ships]);

    gen.line([rows, columns, ships, turns]);
    for row in 0..rows {
        let value = |column| match shape {
            _ if (row, column) == lighthouse => -1,
            Rocky | Lonely if !moorings.contains(&(row, column)) && gen.chance(0.25) => -1,
            Open => gen.int(most / 2..=most),
            Bare => i64::from(gen.chance(0.2)),
            _ => gen.int(0..=most),
        };
        let values: Vec<i64> = (0..columns).map(value).collect();
        gen.line(values);
    }
    gen.line([lighthouse.0 + 1, lighthouse.1 + 1]);
    for (row, column) in moorings {
        let heading = gen.word(1, "NESW");
        gen.line([format!("{} {} {heading}", row + 1, column + 1)]);
    }
    let tides = match shape {
        SteadyTide => gen.word(1, "NESW").repeat(turns),
        _ => gen.word(turns, "NESW"),
    };
    gen.line([tides]);
}

fn main() {
    testgen::run(generate);
}
