//! Listeners who overlap little, much, and only at one minute.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No two overlap: the most readings.
    Apart,
    /// Short spells, which overlap with a few neighbours.
    Short,
    /// Spells of any length.
    Noise,
    /// Each starts at the minute at which another stops.
    Touching,
    /// Long spells that hide short ones.
    Hidden,
    /// All share the middle minute: one reading.
    Nested,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Apart, Short, Noise, Touching, Hidden, Nested]);
    let count = gen.length(1, 8, 100_000);
    let most: u32 = gen.scale(3, 20, 1_000_000);
    let step = (most / count as u32).max(1);
    let mut listeners = Vec::new();
    for index in 0..count as u32 {
        let first = match shape {
            Apart | Touching => index * step,
            Nested => gen.int(0..=most / 2),
            _ => gen.int(0..=most),
        };
        let last = match shape {
            Apart => first + gen.int(0..=step - 1),
            Touching => first + step,
            Noise => gen.int(first..=most),
            Hidden if gen.chance(0.4) => gen.int(first..=most),
            Short | Hidden => first + gen.int(0..=3 * step),
            Nested => gen.int(most / 2..=most),
        };
        listeners.push([first, last.min(most)]);
    }
    gen.shuffle(&mut listeners);
    gen.line([count]);
    for listener in listeners {
        gen.line(listener);
    }
}

fn main() {
    testgen::run(generate);
}
