//! From no trio to the most trios, and from all charges different to all equal.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Odd charges, so that no three cancel.
    NoTrio,
    Random,
    /// Every charge from -k to k, many times over. At k = 199 there are exactly 20,000 trios.
    Dense,
    /// One trio, which any three grains make.
    Zeros,
    /// A few charges with their doubles of the other sign, so that the number of copies matters.
    Doubles,
    /// No charge is negative, or none is positive.
    OneSign,
    /// Only the ends of the range, their halves, and 0.
    Ends,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[NoTrio, Random, Dense, Zeros, Doubles, OneSign, Ends]);
    let count = gen.length(1, 10, 5_000);
    let most: i32 = gen.scale(2, 12, 1_000_000);
    let half = most / 2;

    let mut charges: Vec<i32> = match shape {
        NoTrio => (0..count).map(|_| 2 * gen.int(-half..=half - 1) + 1).collect(),
        Random => gen.ints(count, -most..=most),
        Dense => {
            let reach = gen.grow(1, 3, 199);
            (-reach..=reach).cycle().take(count).collect()
        }
        Zeros => vec![0; count],
        Doubles => {
            let bases = gen.ints(count.div_ceil(4).min(500), -half..=half);
            (0..count).map(|_| gen.pick(&bases) * gen.pick(&[1, -2])).collect()
        }
        OneSign => {
            let range = gen.pick(&[0..=most, -most..=0]);
            gen.ints(count, range)
        }
        Ends => (0..count).map(|_| gen.pick(&[-most, -half, 0, half, most])).collect(),
    };
    gen.shuffle(&mut charges);
    gen.line([count]);
    gen.line(charges);
}

fn main() {
    testgen::run(generate);
}
