//! Requests that come before, between and after the plays.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A long backlog, and then plays and requests in turn.
    Backlog,
    /// Events of all kinds, with a few more requests than plays.
    Mixed,
    /// More plays than requests, so that the spindles are often empty.
    Quiet,
    /// Runs of requests and runs of plays.
    Bursts,
    /// Only requests until the last event, a play: the most moves.
    OnePlay,
    /// Only requests until the last event, a count: the most records waiting.
    OneCount,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Backlog, Mixed, Quiet, Bursts, OnePlay, OneCount]);
    let count = gen.length(2, 16, 10_000);
    let most: u32 = gen.scale(1, 9, 9_999);
    let mut is_asking = true;
    gen.line([count]);
    for index in 0..count {
        let event = match shape {
            Backlog if index < count / 3 => "request",
            Backlog => ["play", "request"][index % 2],
            Mixed => gen.pick(&["request", "request", "request", "play", "play", "waiting"]),
            Quiet => gen.pick(&["request", "request", "play", "play", "play", "waiting"]),
            Bursts if is_asking => "request",
            Bursts => gen.pick(&["play", "play", "play", "waiting"]),
            OnePlay | OneCount if index < count - 1 => "request",
            OnePlay => "play",
            OneCount => "waiting",
        };
        is_asking ^= gen.chance(1.0 / count.isqrt() as f64);
        match event {
            "request" => {
                let disc = gen.int(0..=most);
                gen.line([format!("request {disc}")]);
            }
            _ => gen.line([event]),
        }
    }
}

fn main() {
    testgen::run(generate);
}
