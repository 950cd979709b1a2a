//! Ladders from wholly sound to impossible.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// No cracks: the greatest answer.
    Sound,
    /// A crack here and there.
    FewCracks,
    /// Many cracks, but never three in a row.
    Worn,
    /// Only the top three rungs are cracked, so that every climb fails late.
    BrokenTop,
    /// Each rung is as likely to be cracked as sound.
    Noise,
    /// Only the bottom three rungs are cracked, so that a search from the top fails late.
    BrokenBottom,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Sound, FewCracks, Worn, BrokenTop, Noise, BrokenBottom]);
    let count = gen.length(1, 12, 50);
    let mut rungs = String::new();
    for rung in 0..count {
        let is_cracked = match shape {
            Sound => false,
            FewCracks => gen.chance(0.12),
            Worn => !rungs.ends_with("xx") && gen.chance(0.5),
            BrokenTop => rung + 3 >= count,
            Noise => gen.chance(0.5),
            BrokenBottom => rung < 3,
        };
        rungs.push(if is_cracked { 'x' } else { 'o' });
    }
    gen.line([rungs]);
}

fn main() {
    testgen::run(generate);
}
