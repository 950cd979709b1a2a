//! Worms that fill the screen, and short ones that wander, swap ends and chase their tails.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Eats a whole screen of berries, row by row, and then swaps ends over and over.
    Glutton,
    /// Eats the top third, and then slides on at that length over the empty rest.
    Slider,
    /// Some walls, some berries, and any presses.
    Noise,
    /// Many berries and no walls, so that the worm gets in its own way.
    Tangle,
    /// Grows to four cells, and then mostly circles one way, with its head at its tail.
    Circler,
    /// Nothing but walls: every move is a bump.
    WalledIn,
}

/// The presses that cover the screen, row by row.
fn sweep(rows: usize, columns: usize) -> String {
    let straight = "F".repeat(columns - 2);
    let turns = (1..rows).map(|row| if row % 2 == 1 { "RR" } else { "LL" });
    turns.fold(straight.clone(), |presses, turn| presses + turn + &straight)
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Glutton, Slider, Noise, Tangle, Circler, WalledIn]);
    let (rows, columns) = (gen.length(1, 5, 400), gen.length(2, 5, 400));
    let count = gen.length(1, 30, 300_000);
    gen.line([rows, columns, count]);
    for row in 0..rows {
        let symbol = |column: usize| match shape {
            _ if row == 0 && column < 2 => '.',
            Glutton => '*',
            Slider if row <= rows / 3 => '*',
            Circler if row == 1 && column < 2 => '*',
            Noise if gen.chance(0.1) => '#',
            Noise if gen.chance(0.1) => '*',
            Tangle if gen.chance(0.4) => '*',
            WalledIn => '#',
            _ => '.',
        };
        let symbols: String = (0..columns).map(symbol).collect();
        gen.line([symbols]);
    }
    let (opening, buttons) = match shape {
        Glutton => (sweep(rows, columns), "SSSSSSSSSSSSSSSFLR"),
        Slider => (sweep(rows, columns), "FFLRS"),
        Noise | Tangle => (String::new(), "FFLLRRS"),
        Circler => ("RRR".to_string(), gen.pick(&["RRRRRFLS", "LLLLLFRS"])),
        WalledIn => (String::new(), "FLR"),
    };
    let presses = opening + &gen.word(count, buttons);
    gen.line([&presses[..count]]);
}

fn main() {
    testgen::run(generate);
}
