//! Chains that take turns, coincide, lie apart, or differ greatly in length.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The chains take turns and share nothing: the most splices, and the longest answer.
    Alternating,
    /// Both have the very same sizes.
    Twins,
    /// Each has most of one stock of sizes, so that many are shared.
    Overlapping,
    /// One ends where the other begins, or just before.
    EndToEnd,
    /// One has at most two gauges, and perhaps none.
    Lopsided,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Alternating, Twins, Overlapping, EndToEnd, Lopsided]);
    let length = gen.length(1, 7, 50_000);
    let largest: i32 = gen.scale(3, 20, 1_000_000);
    let wanted = if matches!(shape, Alternating | EndToEnd) { 2 * length } else { length };
    let mut stock = gen.distinct(wanted, 0..=largest);
    stock.sort_unstable();
    let mut chains: [Vec<i32>; 2] = match shape {
        Alternating => [0, 1].map(|start| stock[start..].iter().copied().step_by(2).collect()),
        Twins => [stock.clone(), stock],
        Overlapping => {
            [0.6, 0.8].map(|share| stock.iter().copied().filter(|_| gen.chance(share)).collect())
        }
        EndToEnd => {
            let start = length - gen.int(0..=1);
            [stock[..length].to_vec(), stock[start..start + length].to_vec()]
        }
        Lopsided => {
            let count = gen.int(0..=2);
            let mut few = gen.distinct(count, 0..=largest);
            few.sort_unstable();
            [stock, few]
        }
    };
    gen.shuffle(&mut chains);
    gen.line([chains[0].len(), chains[1].len()]);
    for chain in chains {
        gen.line(chain);
    }
}

fn main() {
    testgen::run(generate);
}
