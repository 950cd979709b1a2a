//! Tickets with no repeat, with one repeat that is easy to miss, or with many.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    AllDifferent,
    /// Only the last two tickets are equal.
    LastTwo,
    /// Only the first and the last ticket are equal.
    BothEnds,
    /// Only 0 is repeated.
    TwoZeros,
    /// 0, 1, 2 and so on.
    Counting,
    /// Different numbers that are equal in their lowest 32 bits.
    SameLowBits,
    /// One number is on up to three tickets.
    Triple,
    Random,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        AllDifferent,
        LastTwo,
        BothEnds,
        TwoZeros,
        Counting,
        SameLowBits,
        Triple,
        Random,
    ]);
    let most = match shape {
        AllDifferent | LastTwo | BothEnds | Counting => 200_000,
        TwoZeros | SameLowBits | Triple | Random => 200,
    };
    let count = gen.length(0, 10, most);
    let greatest: u64 = gen.scale(9, 30, 1_000_000_000_000);

    let mut tickets = match shape {
        Counting => (0..count as u64).collect(),
        SameLowBits => gen.distinct(count, 0..=232u64).iter().map(|high| high << 32).collect(),
        Random => gen.ints(count, 0..=greatest),
        _ => gen.distinct(count, 0..=greatest),
    };
    if count >= 2 {
        match shape {
            LastTwo => tickets[count - 1] = tickets[count - 2],
            BothEnds => tickets[count - 1] = tickets[0],
            TwoZeros | Triple => {
                let (number, copies) =
                    if matches!(shape, Triple) { (tickets[0], 3) } else { (0, 2) };
                tickets[..count.min(copies)].fill(number);
                gen.shuffle(&mut tickets);
            }
            AllDifferent | Counting | SameLowBits | Random => {}
        }
    }
    gen.line([count]);
    gen.line(tickets);
}

fn main() {
    testgen::run(generate);
}
