//! Boards that crumble, cascade, hang on pegs and lock together.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A full board that never pops, poked near the floor: the most falling and searching.
    Crumble,
    /// A full board of small lumps that pop in many waves.
    Cascade,
    /// Jelly in mid-air among pegs, so that lumps of one colour brush past each other.
    Pegs,
    /// Rings within rings, in mid-air, which rest on one another.
    Rings,
    /// Large ragged lumps of two colours with gaps, which hook together and split when poked.
    Ragged,
    /// Columns that read the same from both ends: each pop brings the next pair together.
    Mirror,
    /// One lump, just large enough to pop or just too small.
    Slab,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crumble, Cascade, Pegs, Rings, Ragged, Mirror, Slab]);
    let (rows, columns) = (gen.length(2, 7, 16), gen.length(1, 5, 16));
    let pokes = gen.length(0, 5, 100);
    let pop_size = match shape {
        Crumble => 300,
        Cascade | Pegs => gen.int(3..=4),
        Rings | Ragged => gen.int(4..=4 + rows * columns / 3),
        Mirror => 2,
        Slab => rows * columns + gen.int(0..=1),
    };
    gen.line([rows, columns, pop_size, pokes]);
    let airborne = rows - rows / 4;
    let colour = |index: usize| b"abcde"[index % 5];
    for row in 0..rows {
        let symbol = |column: usize| match shape {
            Crumble => gen.pick(b"abcde"),
            Cascade => gen.pick(b"abcd"),
            Pegs => gen.pick(b"aaabbbc......#"),
            Rings | Ragged if row >= airborne => gen.pick(b".........#"),
            Rings if gen.chance(0.1) => b'.',
            Rings => colour(row.min(airborne - 1 - row).min(column).min(columns - 1 - column)),
            Ragged => gen.pick(b"aabb."),
            Mirror => colour(row.min(rows - 1 - row) + 2 * column),
            Slab => b'e',
        };
        let symbols: String = (0..columns).map(symbol).map(char::from).collect();
        gen.line([symbols]);
    }
    for _ in 0..pokes {
        let highest = match shape {
            Crumble => rows - 2,
            _ => gen.pick(&[0, rows / 2]),
        };
        let poke = [gen.int(highest..=rows - 1), gen.int(0..=columns - 1)];
        gen.line(poke);
    }
}

fn main() {
    testgen::run(generate);
}
