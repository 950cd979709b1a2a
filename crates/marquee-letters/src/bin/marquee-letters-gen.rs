//! Titles that share nothing, much or nearly everything, under fees that favour each job.

use testgen::Gen;

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy)]
enum Shape {
    /// No letter in common, at nearly the highest fees: no shortcut, and the largest total.
    Strangers,
    /// Two letters at random, with many ways to line them up.
    TwoLetters,
    /// The old title with a few letters changed.
    Revised,
    /// The old title with its start moved to its end.
    Rotated,
    /// One title is much shorter than the other.
    Lopsided,
    /// Replacing costs more than removing and adding.
    DearReplacing,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Strangers, TwoLetters, Revised, Rotated, Lopsided, DearReplacing]);
    let (n, m) = (gen.length(1, 7, 500), gen.length(1, 7, 500));
    let most: u64 = gen.scale(1, 9, 1_000_000_000);
    let letters = &CAPITALS[..gen.scale(2, 4, 26)];
    let fees = match shape {
        Strangers => gen.ints(3, most.div_ceil(2).max(most - 1)..=most),
        DearReplacing => [gen.ints(2, 1..=most.div_ceil(3)), vec![most]].concat(),
        _ => gen.ints(3, 1..=most),
    };
    let mut titles = match shape {
        Strangers => [gen.word(n, &CAPITALS[..13]), gen.word(m, &CAPITALS[13..])],
        TwoLetters => [gen.word(n, "AB"), gen.word(m, "AB")],
        Revised => {
            let title = gen.word(n, letters);
            let mut revised = title.clone();
            for _ in 0..gen.int(0..=n.isqrt()) {
                revised.remove(gen.int(0..=n - 1));
                revised.insert_str(gen.int(0..=n - 1), &gen.word(1, letters));
            }
            [title, revised]
        }
        Rotated => {
            let title = gen.word(n, letters);
            let (start, end) = title.split_at(n / 4);
            let rotated = [end, start].concat();
            [title, rotated]
        }
        Lopsided => [gen.word(n, letters), gen.word(m.div_ceil(4), letters)],
        DearReplacing => [gen.word(n, letters), gen.word(m, letters)],
    };
    gen.shuffle(&mut titles);
    gen.line(fees);
    for title in titles {
        gen.line([title]);
    }
}

fn main() {
    testgen::run(generate);
}
