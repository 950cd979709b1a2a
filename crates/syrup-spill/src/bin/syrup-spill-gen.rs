//! Warehouses in which no door helps, one door helps, or only several together help.

use syrup_spill::MOST_DOORS;
use testgen::{Gen, GridShape};

#[derive(Clone, Copy)]
enum Shape {
    /// No walls, and all the time: every choice of doors floods nearly everything.
    Hangar,
    /// Rooms with doors in the walls between them.
    Rooms,
    /// Doors in a maze, with several leaks.
    Maze,
    /// Scattered walls and little time, so that a delay may be enough.
    Hurry,
    /// Doors all round one leak, which help only together.
    Ringed,
    /// One long corridor of sacks from a leak at its end, and no doors.
    Corridor,
    /// Only walls and doors touch the leak. Those doors are needed, and the others, before and
    /// after them, are of no use.
    Sealed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Hangar, Rooms, Maze, Hurry, Ringed, Corridor, Sealed]);
    let (rows, columns) = (gen.length(1, 5, 12), gen.length(2, 6, 12));
    let layout = match shape {
        Hangar | Rooms | Ringed | Sealed => GridShape::Open,
        Maze => GridShape::Maze,
        Hurry => GridShape::Scattered(0.3),
        Corridor => GridShape::Serpentine,
    };
    let walls = gen.walls(layout, rows, columns);
    let is_partition = |at: usize| at / columns % 4 == 2 || at % columns % 4 == 2;
    let symbol = |at: usize| match shape {
        _ if walls[at / columns][at % columns] => '#',
        Rooms if is_partition(at) => '#',
        Hangar | Corridor | Sealed => 'S',
        _ => gen.pick(&['S', 'S', '.']),
    };
    let mut cells: Vec<char> = (0..rows * columns).map(symbol).collect();

    let leak = match shape {
        Corridor => 0,
        Sealed => rows / 2 * columns + columns / 2,
        _ => gen.int(0..=cells.len() - 1),
    };
    let distance = |at: usize| {
        (at / columns).abs_diff(leak / columns) + (at % columns).abs_diff(leak % columns)
    };
    let mut places: Vec<usize> = (0..cells.len()).collect();
    gen.shuffle(&mut places);
    match shape {
        Rooms => places.retain(|&at| is_partition(at)),
        Maze | Hurry => places.retain(|&at| cells[at] != '#'),
        Ringed => places.sort_by_key(|&at| distance(at)),
        Sealed => {
            places.sort_by_key(|&at| distance(at).min(2));
            let walled = gen.pick(&[0, 0, 0, 1, 2, 3]).min(places.len() - 1);
            places.drain(1..1 + walled).for_each(|at| cells[at] = '#');
        }
        Corridor => places.clear(),
        Hangar => {}
    }
    if let Rooms | Maze | Hurry = shape {
        places.iter().rev().take(gen.int(0..=2)).for_each(|&at| cells[at] = 'L');
    }
    cells[leak] = 'L';
    places.retain(|&at| cells[at] != 'L');
    places.iter().take(gen.length(1, 6, MOST_DOORS)).for_each(|&at| cells[at] = 'D');

    let (most_shut, minutes) = match shape {
        Hangar | Sealed => (4, 150),
        Ringed => (gen.int(3..=4), gen.int(2..=rows + columns)),
        Hurry => (gen.int(0..=4), gen.int(0..=(rows + columns) / 2)),
        _ => (gen.int(1..=4), gen.scale(1, 12, 150)),
    };
    gen.line([rows, columns, most_shut, minutes]);
    for row in cells.chunks(columns) {
        gen.line([String::from_iter(row)]);
    }
}

fn main() {
    testgen::run(generate);
}
