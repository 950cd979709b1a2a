//! Bands from one row to one column, with calls on, beside and beyond the badges.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Two long rows, with calls for the turn between them: a scan of either row is long.
    TwoRows,
    /// One column, with calls from all over, which punishes a walk down the rows.
    OneColumn,
    /// One row, with calls from all over.
    OneRow,
    /// Nearly square, with calls for the ends of the rows.
    Turns,
    /// Three columns, with calls for the last few players and beyond.
    Rear,
    /// Any rectangle, with calls for any number.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[TwoRows, OneColumn, OneRow, Turns, Rear, Any]);
    let room = gen.length(1, 20, 200_000);
    let calls = gen.length(1, 6, 50_000);
    let highest: u32 = gen.scale(3, 45, 1_000_000_000);
    let rows = match shape {
        TwoRows => room.min(2),
        OneColumn => room,
        OneRow => 1,
        Turns => room.isqrt(),
        Rear => room.div_ceil(3),
        Any => gen.int(1..=room.min(2 * room.isqrt())),
    };
    let columns = room / rows;
    let last = rows * columns - 1;
    let mut badges = gen.distinct(last + 1, 1..=highest);
    badges.sort_unstable();

    gen.line([rows, columns, calls]);
    for (row, line) in badges.chunks(columns).enumerate() {
        match row % 2 {
            0 => gen.line(line),
            _ => gen.line(line.iter().rev()),
        }
    }
    let call = |_| {
        let reach = last.min(4 + last / 20);
        let step = match shape {
            TwoRows => gen.int((last - reach) / 2..=(last + reach) / 2),
            OneColumn | OneRow => gen.int(0..=last),
            Turns => gen.int(0..=rows - 1) * columns + gen.pick(&[0, columns - 1]),
            Rear => last - gen.int(0..=last.min(3)),
            Any => return gen.int(1..=highest),
        };
        (badges[step] + gen.int(0..=2) - 1).clamp(1, highest)
    };
    let called: Vec<u32> = (0..calls).map(call).collect();
    gen.line(called);
}

fn main() {
    testgen::run(generate);
}
