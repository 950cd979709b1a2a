//! Crowds of rings within one window, and gaps of about a window's length.

use testgen::Gen;

const LAST_TIME: u32 = 2_000_000_000;
const MOST_QUESTIONS: usize = 50_000;

#[derive(Clone, Copy)]
enum Shape {
    /// Very many rings in one window, and then very many questions about them all.
    Crowd,
    /// Nearly all the calls are rings in one second. Two questions see them all, and then none.
    Burst,
    /// Time moves by 0 or 1 between calls in a long input, so rings leave all the time.
    Steady,
    /// Gaps that put rings just inside and just outside the window.
    Edges,
    /// The same, up to the last time that there is.
    Late,
    /// Long gaps, so that most answers are 0.
    Quiet,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowd, Burst, Steady, Edges, Late, Quiet]);
    let count = match shape {
        Crowd | Burst => gen.length(1, 14, 200_000),
        Steady | Edges | Late | Quiet => gen.length(1, 14, MOST_QUESTIONS),
    };
    let first_question = count * 3 / 4;
    let longest_step = if count > 1000 { 1 } else { 150 };

    let mut calls = Vec::new();
    let mut time = 0;
    for index in 0..count {
        time = match shape {
            Crowd => (index.min(first_question) * 299 / first_question.max(1)) as u32,
            Burst => [300, 299].get(count - 1 - index).copied().unwrap_or(0),
            Steady => time + gen.int(0..=longest_step),
            Edges | Late => time + gen.pick(&[0, 0, 0, 1, 1, 150, 298, 299, 300, 301, 600]),
            Quiet => time + gen.int(0..=LAST_TIME / count as u32),
        };
        let is_ring = match shape {
            Crowd => index < first_question,
            Burst => index + 2 < count,
            _ => index + 1 < count && gen.chance(0.6),
        };
        calls.push((if is_ring { "ring" } else { "recent" }, time));
    }
    let start = if matches!(shape, Late) { LAST_TIME - time } else { 0 };

    gen.line([count]);
    for (method, time) in calls {
        gen.line([format!("{method} {}", start + time)]);
    }
}

fn main() {
    testgen::run(generate);
}
