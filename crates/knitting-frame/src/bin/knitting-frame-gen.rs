//! Long histories and wide frames, with questions on both sides of each change of yarn.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One needle changes at every row, and then the late rows are asked for: the longest scan
    /// from the start.
    LateRows,
    /// The same, but the early rows are asked for: the longest scan from the end.
    EarlyRows,
    /// The most needles, which punishes a copy of the frame for each `knit`.
    Wide,
    /// A needle is often loaded many times between two rows.
    SecondThoughts,
    /// Nearly every request knits the most rows: the highest row numbers.
    LongScarf,
    /// A few needles and all kinds of request, with rows far beyond the end among them.
    Mixed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LateRows, EarlyRows, Wide, SecondThoughts, LongScarf, Mixed]);
    let count = gen.length(3, 18, 300_000);
    let needles = match shape {
        Wide => gen.grow(1, 3, 50_000),
        Mixed => gen.int(1..=3),
        _ => 1,
    };
    let most_rows: u64 = gen.scale(1, 4, 1_000_000_000);
    let last_colour: u32 = gen.scale(1, 9, 99);
    // In tenths: how often a request is a `load`, and how often a `knit`.
    let (loads, knits) = match shape {
        SecondThoughts => (5, 2),
        LongScarf if count > 100 => (1, 8),
        _ => (3, 3),
    };
    gen.line([needles, count]);

    let mut knitted = 0;
    // The needle and the row of each change, after a stand-in for the start.
    let mut changes = vec![(0, 0)];
    for index in 0..count {
        let (is_load, is_knit) = match shape {
            _ if index == count - 1 => (false, false),
            LateRows | EarlyRows if index >= count * 2 / 3 => (false, false),
            LateRows | EarlyRows => (index % 2 == 0, true),
            _ if index < 2 && gen.chance(0.7) => (index == 0, true),
            _ => {
                let tenth = gen.int(0..=9);
                (tenth < loads, tenth < loads + knits)
            }
        };
        let request = if is_load {
            let needle = gen.int(0..=needles - 1);
            changes.push((needle, knitted));
            format!("load {needle} {}", gen.int(0..=last_colour))
        } else if is_knit {
            let rows = match shape {
                LateRows | EarlyRows => 1,
                LongScarf => most_rows,
                _ => gen.int(1..=most_rows),
            };
            knitted += rows;
            format!("knit {rows}")
        } else {
            let last = changes.len() - 1;
            let reach = last.min(3 + last / 20);
            let (needle, changed) = changes[match shape {
                LateRows => gen.int(last - reach..=last),
                EarlyRows => gen.int(0..=reach),
                _ => gen.int(0..=last),
            }];
            let row = match gen.int(0..=9) {
                0 if shape == Mixed => gen.int(0..=gen.scale(1, 30, 1_000_000_000_000_000)),
                1 => (knitted + gen.int(0..=1)).saturating_sub(1),
                2 | 3 => gen.int(changed..=knitted.min(changed + most_rows.min(knitted / 20 + 2))),
                4 | 5 => changed.saturating_sub(1),
                _ => changed,
            };
            let needle = if gen.chance(0.8) { needle } else { gen.int(0..=needles - 1) };
            format!("stitch {needle} {row}")
        };
        gen.line([request]);
    }
}

fn main() {
    testgen::run(generate);
}
