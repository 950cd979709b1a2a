//! Machines in the worst order and the best, with ratios that tie or very nearly do.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any machines, in the dearest order.
    Backwards,
    /// Any machines, in any order.
    Noise,
    /// Minutes and loss differ by 1 at most, so that the ratios crowd together.
    Close,
    /// Three ratios only, at many scales.
    Ties,
    /// Nearly the longest repairs and the greatest losses: a large total, in which order matters.
    Dear,
    /// Any machines, already in the cheapest order.
    Forwards,
    /// Only the longest repair with the greatest loss: the greatest answer, and all alike.
    Dearest,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Backwards, Noise, Close, Ties, Dear, Forwards, Dearest]);
    let count = gen.length(1, 8, 200_000);
    let longest: u64 = gen.scale(1, 9, 600);
    let dearest: u64 = gen.scale(1, 9, 500);

    let machine = |_| match shape {
        Backwards | Noise | Forwards => [gen.int(1..=longest), gen.int(1..=dearest)],
        Close => {
            let loss = gen.int(1..=dearest);
            [gen.int(loss - 1..=loss + 1).max(1), loss]
        }
        Ties => {
            let scale = gen.int(1..=(dearest / 3).max(1));
            gen.pick(&[[1, 1], [2, 3], [3, 2]]).map(|part| part * scale)
        }
        Dear => [longest, dearest].map(|most| gen.int(most - most / 5..=most)),
        Dearest => [longest, dearest],
    };
    let mut machines: Vec<[u64; 2]> = (0..count).map(machine).collect();
    if let Backwards | Forwards = shape {
        machines.sort_by(|a, b| (a[0] * b[1]).cmp(&(b[0] * a[1])));
    }
    if let Backwards = shape {
        machines.reverse();
    }
    gen.line([count]);
    for machine in machines {
        gen.line(machine);
    }
}

fn main() {
    testgen::run(generate);
}
