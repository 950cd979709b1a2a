//! Castles with very many states, with long errands for keys, and with more water than swims.

use testgen::{Gen, GridShape};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// An open hall whose way out is walled in, so that every state is searched.
    Sealed,
    /// A wet hall, with a door of each kind before the way out.
    Vault,
    /// One winding corridor, with the keys at its two ends in turn: a very long walk.
    Errands,
    /// A maze with some doors, and short cuts through water.
    Cellars,
    /// Much water and no doors, so that swims must be saved.
    Flooded,
    /// Walls, water, doors and keys anywhere.
    Jumble,
}

fn lay_errands(plan: &mut [Vec<u8>], kinds: u8) {
    let mut corridor = Vec::new();
    for (row, symbols) in plan.iter_mut().enumerate() {
        let mut cells: Vec<&mut u8> = symbols.iter_mut().filter(|cell| **cell == b'.').collect();
        if row % 4 == 2 {
            cells.reverse();
        }
        corridor.extend(cells);
    }
    let kinds = usize::from(kinds).min(corridor.len() / 2 - 1);
    // What lies at each end, from the middle outwards. Each key is behind the last one's door.
    let mut ends = [vec![], vec![b'S']];
    for kind in 0..kinds {
        ends[kind % 2].push(b'a' + kind as u8);
        ends[1 - kind % 2].push(b'A' + kind as u8);
    }
    ends[kinds % 2].push(b'X');
    for end in ends {
        for (cell, &symbol) in corridor.iter_mut().zip(end.iter().rev()) {
            **cell = symbol;
        }
        corridor.reverse();
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Sealed, Vault, Errands, Cellars, Flooded, Jumble]);
    let (rows, columns) = (gen.grow(2, 3, 40), gen.length(3, 5, 40));
    let kinds: u8 = gen.grow(1, 2, 4);
    let swims: usize = if rows > 3 { 5 } else { gen.int(0..=3) };
    let (walls, water, doors) = match shape {
        Sealed => (GridShape::Open, 0.1, 0.0),
        Vault => (GridShape::Open, 0.2, 0.0),
        Errands => (GridShape::Serpentine, 0.0, 0.0),
        Cellars => (GridShape::Maze, 0.3, 0.03),
        Flooded => (GridShape::Open, 0.4, 0.0),
        Jumble => (GridShape::Scattered(0.1), 0.15, 0.2),
    };
    let mut plan = Vec::new();
    for row in gen.walls(walls, rows, columns) {
        let symbol = |is_wall: bool| match is_wall {
            _ if is_wall == (shape == Cellars) && gen.chance(water) => b'~',
            true => b'#',
            false if gen.chance(doors) => b'A' + gen.int(0..=kinds - 1),
            false => b'.',
        };
        plan.push(row.into_iter().map(symbol).collect::<Vec<u8>>());
    }
    if shape == Errands {
        lay_errands(&mut plan, kinds);
    } else {
        for key in (0..kinds).cycle().take(usize::from(kinds) + rows / 10) {
            let row = gen.int(usize::from(shape == Vault)..=rows - 1);
            plan[row][gen.int(0..=columns - 1)] = b'a' + key;
        }
        if shape == Sealed {
            (plan[0][1], plan[1][0]) = (b'#', b'#');
        }
        if shape == Vault {
            for kind in 0..usize::from(kinds).min(columns - 2) {
                (plan[0][kind + 1], plan[1][kind]) = (b'A' + kind as u8, b'#');
            }
        }
        plan[0][0] = b'X';
        plan[gen.int(rows / 2..=rows - 1)][columns - 1] = b'S';
    }
    if gen.chance(0.5) {
        plan.reverse();
    }
    let is_mirrored = gen.chance(0.5);
    gen.line([rows, columns, swims]);
    for mut row in plan {
        if is_mirrored {
            row.reverse();
        }
        gen.line([String::from_utf8_lossy(&row)]);
    }
}

fn main() {
    testgen::run(generate);
}
