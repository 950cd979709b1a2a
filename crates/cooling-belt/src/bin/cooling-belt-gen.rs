//! Belts from the smallest to the whole border, at any speed, over smooth and jagged heat.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The longest belt, one place short of many whole laps a minute.
    Border,
    /// Any belt, speed and heat.
    Noise,
    /// The hottest and the coldest trays by turns: the greatest flows.
    Chessboard,
    /// A few hot trays on a cold floor, with a slow belt.
    HotSpots,
    /// Differences near 5, where the rounding decides.
    Lukewarm,
    /// The most heat everywhere, and a belt of four cells.
    Furnace,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Border, Noise, Chessboard, HotSpots, Lukewarm, Furnace]);
    let (rows, columns) = (gen.length(2, 5, 20), gen.length(2, 5, 20));
    let minutes = match shape {
        Chessboard | Lukewarm => gen.int(1..=3),
        _ => gen.length(1, 4, 300),
    };
    let mut span = |size: usize| {
        let first = gen.int(0..=size - 2);
        match shape {
            Border => (0, size - 1),
            Furnace => (first, first + 1),
            _ => (first, gen.int(first + 1..=size - 1)),
        }
    };
    let ((top, bottom), (left, right)) = (span(rows), span(columns));
    let lap = 2 * (bottom - top + right - left) as i32;
    let fastest: i32 = gen.scale(1, 30, 1_000_000_000);
    let speed = match shape {
        Border => fastest / lap * lap - 1,
        HotSpots => gen.int(-2..=2),
        _ => gen.int(-fastest..=fastest),
    };
    let most: i32 = gen.scale(9, 99, 1_000_000_000);
    gen.line([rows, columns, minutes]);
    gen.line([format!("{top} {left} {bottom} {right} {speed}")]);
    for row in 0..rows {
        let heat = |column: usize| match shape {
            Border | Noise => gen.int(0..=most),
            Chessboard if (row + column) % 2 == 1 => 0,
            HotSpots if gen.chance(0.8) => 0,
            Lukewarm => gen.int(0..=11),
            _ => most,
        };
        let trays: Vec<i32> = (0..columns).map(heat).collect();
        gen.line(trays);
    }
}

fn main() {
    testgen::run(generate);
}
