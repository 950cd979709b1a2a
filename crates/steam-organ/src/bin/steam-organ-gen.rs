//! Peaks at the start, in the middle and at the end, both sharp and level.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Cheap coal, so that the peak is late: the longest climb from the start.
    LatePeak,
    /// Dear coal, so that the peak is early: the longest climb from the end.
    EarlyPeak,
    /// Tunes bring in only three different sums, and costs lie at or beside them: long level tops.
    LevelTops,
    /// Every tune brings in the most: the greatest takings, and a peak at one end or the other.
    Richest,
    /// Each tune brings in the most or nothing.
    SuddenEnd,
    /// Any takings and any costs.
    Any,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LatePeak, EarlyPeak, LevelTops, Richest, SuddenEnd, Any]);
    let tunes = gen.length(1, 10, 100_000);
    let fairs = gen.length(1, 6, 100_000);
    let most: i64 = gen.scale(2, 12, 1_000_000);
    let spread = match shape {
        LevelTops => ArrayShape::FewValues,
        Richest => ArrayShape::AllMost,
        SuddenEnd => ArrayShape::BothEnds,
        _ => ArrayShape::Random,
    };
    let mut added = gen.array(spread, tunes, 0..=most);
    added.sort_unstable();
    let mut takings = vec![0];
    for (played, sum) in added.iter().rev().enumerate() {
        takings.push(takings[played] + sum);
    }
    let cost = |_| match shape {
        LatePeak => gen.int(0..=most / 4),
        EarlyPeak => gen.int(most - most / 4..=most),
        LevelTops | Richest | SuddenEnd => (gen.pick(&added) + gen.int(-1..=1)).clamp(0, most),
        Any => gen.int(0..=most),
    };
    let costs: Vec<i64> = (0..fairs).map(cost).collect();
    gen.line([tunes, fairs]);
    gen.line(takings);
    gen.line(costs);
}

fn main() {
    testgen::run(generate);
}
