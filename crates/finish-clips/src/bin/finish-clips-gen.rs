//! Clips that begin and end on, beside and far from the finishing times, with many dead heats.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Each clip shows most of the race: the most work for a walk through the clip.
    Long,
    /// Three huge dead heats, which punish a walk along equal times.
    DeadHeats,
    /// Each clip is one instant, at or beside a runner's time.
    Instants,
    /// Everybody finishes at the latest time: the greatest answer.
    AllAtOnce,
    /// Any clips, some of them before the first runner or after the last.
    Anywhere,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Long, DeadHeats, Instants, AllAtOnce, Anywhere]);
    let runners = gen.length(1, 10, 200_000);
    let clips = gen.length(1, 6, 100_000);
    let latest: u32 = gen.scale(2, 15, 1_000_000_000);
    let spread = match shape {
        DeadHeats => ArrayShape::FewValues,
        AllAtOnce => ArrayShape::AllMost,
        _ => ArrayShape::Random,
    };
    let mut times = gen.array(spread, runners, 0..=latest);
    times.sort_unstable();
    gen.line([runners, clips]);
    gen.line(&times);

    let near_a_runner = |gen: &mut Gen| {
        let time = gen.pick(&times);
        gen.pick(&[time.saturating_sub(1), time, time, (time + 1).min(latest)])
    };
    for _ in 0..clips {
        let mut ends = match shape {
            Long => [gen.int(0..=latest / 8), gen.int(latest - latest / 8..=latest)],
            DeadHeats | AllAtOnce => [near_a_runner(gen), near_a_runner(gen)],
            Instants => [near_a_runner(gen); 2],
            Anywhere => [gen.int(0..=latest), gen.int(0..=latest)],
        };
        ends.sort_unstable();
        gen.line(ends);
    }
}

fn main() {
    testgen::run(generate);
}
