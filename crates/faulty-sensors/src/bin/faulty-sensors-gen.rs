//! Grids with zeros on the border, inside, everywhere or nowhere.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    AllZero,
    /// A few zeros anywhere.
    Scattered,
    InFirstRow,
    InFirstColumn,
    FirstCell,
    LastCell,
    NoZero,
    /// One zero, among readings that a solver might use as a marker.
    Markers,
    OneRow,
    OneColumn,
}

const MARKERS: [i32; 12] = [
    i32::MIN,
    i32::MIN + 1,
    -1_000_000_000,
    -1_000_000,
    -999_999,
    -9_999,
    -999,
    -2,
    -1,
    1,
    1_000_000_000,
    i32::MAX,
];

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        AllZero,
        Scattered,
        InFirstRow,
        InFirstColumn,
        FirstCell,
        LastCell,
        NoZero,
        Markers,
        OneRow,
        OneColumn,
    ]);
    let rows = if shape == OneRow { 1 } else { gen.length(1, 5, 150) };
    let columns = if shape == OneColumn { 1 } else { gen.length(1, 5, 150) };
    let greatest = gen.scale(3, 9, if shape == Scattered { i32::MAX } else { 99 });

    let reading = |gen: &mut Gen| match shape {
        AllZero => 0,
        Markers => gen.pick(&MARKERS),
        _ => gen.int(1..=greatest) * gen.pick(&[1, 1, -1]),
    };
    let mut readings: Vec<i32> = (0..rows * columns).map(|_| reading(gen)).collect();
    let zeros = match shape {
        NoZero => 0,
        Markers | OneRow | OneColumn => 1,
        _ => gen.int(1..=rows.min(columns)),
    };
    for _ in 0..zeros {
        let (row, column) = (gen.int(0..=rows - 1), gen.int(0..=columns - 1));
        let (row, column) = match shape {
            InFirstRow => (0, column),
            InFirstColumn => (row, 0),
            FirstCell => (0, 0),
            LastCell => (rows - 1, columns - 1),
            _ => (row, column),
        };
        readings[row * columns + column] = 0;
    }
    gen.line([rows, columns]);
    readings.chunks(columns).for_each(|row| gen.line(row));
}

fn main() {
    testgen::run(generate);
}
