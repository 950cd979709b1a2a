//! Halls from nearly empty to overflowing, with one team, a few or many.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Short meals, so that nearly every seat is free and has to be scored.
    Quiet,
    /// A few teams in a hall that is about half full.
    Busy,
    /// More diners than seats, with many who come and go at the same moment.
    Crush,
    /// Everyone is in team 0.
    OneTeam,
    /// Hardly anyone has a team-mate.
    Strangers,
    /// Times from the whole range.
    LongDay,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Quiet, Busy, Crush, OneTeam, Strangers, LongDay]);
    let (rows, columns) = (gen.length(1, 4, 10), gen.length(1, 4, 10));
    let count = gen.length(1, 14, 500);
    let (latest, longest, last_team) = match shape {
        Quiet => (count, 5, 2),
        Busy => (count, rows * columns, 3),
        Crush => (count / 4, rows * columns, 2),
        OneTeam => (count, rows * columns, 0),
        Strangers => (count, rows * columns, 99),
        LongDay => (gen.scale(1, 20, 999_999_999), gen.scale(1, 20, 1_000_000_000), 4),
    };
    gen.line([rows, columns, count]);
    let warmest = [gen.int(0..=rows - 1), gen.int(0..=columns - 1)];
    gen.line(warmest);
    let mut arrivals = gen.ints(count, 0..=latest);
    arrivals.sort_unstable();
    for arrives in arrivals {
        let leaves = (arrives + gen.int(1..=longest)).min(1_000_000_000);
        let team = gen.int(0..=last_team);
        gen.line([arrives, leaves, team]);
    }
}

fn main() {
    testgen::run(generate);
}
