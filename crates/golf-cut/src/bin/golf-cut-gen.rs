//! Lists that mingle, lie apart, tie, or differ greatly in length.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// The lists mingle, and the cut is far from both ends: the longest merge from either.
    Mingled,
    /// The morning has at most two players, and perhaps none.
    QuietMorning,
    /// The same for the afternoon.
    QuietAfternoon,
    /// A few scores side by side, and tiny shifts: ties within and between the lists.
    Ties,
    /// The least and greatest scores and shifts, with cuts at the ends and where a list runs out.
    Extremes,
    /// Any lengths, places and shifts.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Mingled, QuietMorning, QuietAfternoon, Ties, Extremes, Any]);
    let (mut early, mut late) = (gen.length(1, 7, 50_000), gen.length(1, 7, 50_000));
    match shape {
        QuietMorning => early = gen.int(0..=2),
        QuietAfternoon => late = gen.int(0..=2),
        Any => (early, late) = (gen.int(1..=early), gen.int(1..=late)),
        _ => {}
    }
    let plans = gen.length(1, 5, 50_000);
    let furthest: i32 = match shape {
        Ties => 2,
        _ => gen.scale(2, 15, 1_000_000_000),
    };
    gen.line([early, late, plans]);
    for count in [early, late] {
        let spread = match shape {
            Extremes => ArrayShape::BothEnds,
            _ => ArrayShape::Random,
        };
        let mut scores = gen.array(spread, count, -furthest..=furthest);
        scores.sort_unstable();
        gen.line(scores);
    }
    let all = early + late;
    for _ in 0..plans {
        let places = match shape {
            Mingled => gen.int(all / 2..=all * 3 / 4),
            Extremes => gen.pick(&[1, early, early + 1, late, late + 1, all]),
            _ => gen.int(1..=all),
        };
        let shift = match shape {
            Mingled => gen.int(-furthest / 8..=furthest / 8),
            Extremes => gen.pick(&[-furthest, 0, furthest]),
            _ => gen.int(-furthest..=furthest),
        };
        gen.line([places.to_string(), shift.to_string()]);
    }
}

fn main() {
    testgen::run(generate);
}
