//! Carries that never start, never stop, or run on past the shorter counter.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// The most teeth and any digits: the most work for a conversion to one big integer.
    Random,
    /// Every digit is the highest: the greatest total in each column, and the longest answer.
    Full,
    /// A short counter and a long one of highest digits, through which a carry runs to the end.
    Ripple,
    /// Each column makes one less than a full turn, so that only a carry tips it over.
    Brink,
    /// One counter shows 0.
    Zero,
    /// Two, three or ten teeth, and any lengths.
    FewTeeth,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Random, Full, Ripple, Brink, Zero, FewTeeth]);
    let teeth: i32 = match shape {
        FewTeeth => gen.pick(&[2, 3, 10]),
        _ => gen.scale(2, 12, 1_000_000),
    };
    let top = teeth - 1;
    let (wheels, others) = (gen.length(1, 8, 50_000), gen.length(1, 8, 50_000));
    let spread = match shape {
        Full | Ripple => ArrayShape::AllMost,
        _ => ArrayShape::Random,
    };
    let first = gen.array(spread, wheels, 0..=top);
    let second = match shape {
        Random | Full => gen.array(spread, others, 0..=top),
        Ripple => gen.ints(others.min(2), 0..=top),
        Brink => {
            let mut digits: Vec<i32> = first.iter().map(|digit| top - digit).collect();
            digits[0] = gen.int(digits[0]..=top);
            digits
        }
        Zero => vec![0],
        FewTeeth => {
            let count = gen.int(1..=others);
            gen.ints(count, 0..=top)
        }
    };
    let mut counters = [first, second];
    for digits in &mut counters {
        if let [_, .., last @ 0] = &mut digits[..] {
            *last = 1;
        }
    }
    gen.shuffle(&mut counters);
    gen.line([counters[0].len(), counters[1].len(), teeth as usize]);
    for digits in counters {
        gen.line(digits);
    }
}

fn main() {
    testgen::run(generate);
}
