//! Trays on which every walk matches, many do, or just the one that was laid there.

use kit::Grid;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// All blank, with a word as long as the tray: every walk is tried.
    Blank,
    /// One letter everywhere, and a word of the length that has the most trails.
    Plenty,
    /// Two letters, and many blanks.
    TwoLetters,
    /// The word lies along a random walk, among any letters and some blanks.
    Laid,
    /// One letter everywhere, and a word that fails only at its end, unless a blank saves it.
    LateMiss,
    /// A single row or column.
    Line,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Blank, Plenty, TwoLetters, Laid, LateMiss, Line]);
    let mut sides = match shape {
        Line => [1, gen.length(1, 7, 20)],
        _ => [gen.length(1, 3, 4), gen.length(2, 3, 5)],
    };
    gen.shuffle(&mut sides);
    let [rows, columns] = sides;
    let symbols = match shape {
        Blank => "?",
        Plenty => "Z",
        TwoLetters | Line => "AB?",
        Laid => "ABCDEFGHIJKLMNOPQRSTUVWXYZ????????",
        LateMiss => "AAAAAAA?",
    };
    let mut tray = Grid::new(rows, columns, gen.word(rows * columns, symbols).chars().collect());
    let length = gen.length(1, 6, 20);
    let word = match shape {
        Blank => gen.word(length, "ABC"),
        Plenty => "Z".repeat(length.min(14)),
        TwoLetters => gen.word(length.min(9), "AB"),
        Line => gen.word(length.min(4), "AB"),
        LateMiss => "A".repeat(length.min(16) - 1) + "B",
        Laid => {
            let mut trail = vec![(gen.int(0..=rows - 1), gen.int(0..=columns - 1))];
            while trail.len() < length {
                let around = tray.neighbours(trail[trail.len() - 1]);
                let open: Vec<_> = around.filter(|cell| !trail.contains(cell)).collect();
                if open.is_empty() {
                    break;
                }
                trail.push(gen.pick(&open));
            }
            let word: String = trail.iter().map(|&cell| tray[cell]).collect();
            tray[gen.pick(&trail)] = '?';
            word.replace('?', "E")
        }
    };
    gen.line(sides);
    for row in 0..rows {
        gen.line([String::from_iter((0..columns).map(|column| tray[(row, column)]))]);
    }
    gen.line([word]);
}

fn main() {
    testgen::run(generate);
}
