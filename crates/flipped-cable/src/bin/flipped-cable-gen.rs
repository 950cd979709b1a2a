//! Numbers with few ones or few zeros, and with the bits at either end set.

use testgen::Gen;

const ALL_BITS: u64 = 0xFFFF_FFFF;

#[derive(Clone, Copy)]
enum Shape {
    /// The highest and the lowest bit are set: negative both ways, if taken as a signed number.
    BothEnds,
    /// A number that grows with the size, and so has leading zeros.
    Low,
    /// Such a number, moved up to the highest bits.
    High,
    SingleOne,
    SingleZero,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[BothEnds, Low, High, SingleOne, SingleZero, Random]);
    let top = gen.scale(1, 255, ALL_BITS);
    let low = gen.int(0..=top);
    let bit: u64 = 1 << gen.int(0..=31);
    let sent = match shape {
        BothEnds => low | 0x8000_0001,
        Low => low,
        High => low << (31 - top.ilog2()),
        SingleOne => bit,
        SingleZero => ALL_BITS ^ bit,
        Random => gen.int(0..=ALL_BITS),
    };
    gen.line([sent]);
}

fn main() {
    testgen::run(generate);
}
