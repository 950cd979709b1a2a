//! Albums in which all the cards can stay, only one can, or some that lie far apart.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Every score beats the one before, so every choice of cards is allowed.
    AllStay,
    /// Rising scores, of which a third are replaced at random.
    Noisy,
    /// Rising scores, each of them several times in a row.
    Steps,
    Usual(ArrayShape),
}

fn generate(gen: &mut Gen) {
    use ArrayShape::*;
    use Shape::*;
    let shape = gen.shape(&[
        AllStay,
        Usual(Random),
        Noisy,
        Steps,
        Usual(Falling),
        Usual(Peak),
        Usual(Valley),
        Usual(Zigzag),
        Usual(BothEnds),
        Usual(AllLeast),
    ]);
    let count = gen.length(1, 12, 1_000);
    let most: i32 = gen.scale(2, 12, 1_000_000_000);

    let mut scores = match shape {
        AllStay | Noisy | Steps => {
            let mut scores = gen.distinct(count, -most..=most);
            scores.sort_unstable();
            scores
        }
        Usual(shape) => gen.array(shape, count, -most..=most),
    };
    for index in 0..count {
        match shape {
            Noisy if gen.chance(0.33) => scores[index] = gen.int(-most..=most),
            Steps if index > 0 && gen.chance(0.6) => scores[index] = scores[index - 1],
            _ => {}
        }
    }
    gen.line([count]);
    gen.line(scores);
}

fn main() {
    testgen::run(generate);
}
