//! Mostly even totals, which may or may not have an equal split.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Even weights whose half total is odd: a search finds nothing, and cannot stop early.
    OddHalf,
    /// Any weights with an even total.
    EvenTotal,
    /// Two heaps of equal weight, one of heavy sacks and one of light ones, shuffled.
    Planted,
    /// Weights near the most, with an even total.
    Heavy,
    /// The most in every sack: the greatest total and the greatest answer.
    Heaviest,
    /// Multiples of three, and two sacks of 1 that have to go to different sides.
    Threes,
    /// Any weights, so that the total is often odd.
    Noise,
}

/// Changes the first number by one if the sum's remainder by 2 is not the one wanted.
fn with_parity(mut numbers: Vec<usize>, parity: usize) -> Vec<usize> {
    if numbers.iter().sum::<usize>() % 2 != parity {
        numbers[0] = if numbers[0] == 1 { 2 } else { numbers[0] - 1 };
    }
    numbers
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[OddHalf, EvenTotal, Planted, Heavy, Heaviest, Threes, Noise]);
    let sacks = gen.length(1, 10, 100);
    let most: usize = gen.scale(4, 12, 100);
    let mut weights = match shape {
        OddHalf => {
            let halves = with_parity(gen.ints(sacks, 1..=most / 2), 1);
            halves.iter().map(|half| 2 * half).collect()
        }
        EvenTotal => with_parity(gen.ints(sacks, 1..=most), 0),
        Planted => {
            let mut weights = Vec::new();
            for _ in 0..(sacks / 3).max(1) {
                let heavy = gen.int(most / 2..=most);
                let part = gen.int(1..=heavy - 1);
                weights.extend([heavy, part, heavy - part]);
            }
            weights
        }
        Heavy => with_parity(gen.ints(sacks, most - 3..=most), 0),
        Heaviest => vec![most; sacks],
        Threes => {
            let thirds = with_parity(gen.ints(sacks.max(3) - 2, 1..=most / 3), 0);
            let threes = thirds.iter().map(|third| 3 * third);
            threes.chain([1, 1]).collect()
        }
        Noise => gen.ints(sacks, 1..=most),
    };
    gen.shuffle(&mut weights);
    gen.line([weights.len()]);
    gen.line(weights);
}

fn main() {
    testgen::run(generate);
}
