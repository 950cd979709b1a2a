//! Flipped Cable: which number arrives through a flat cable that is plugged in upside down?

/// `solve` gets the number that is sent, from 0 to 2^32 - 1.
/// It returns the number that arrives, in the same range.
pub fn run(solve: fn(u64) -> u64) {
    let sent = kit::read(|input| input.number("the number sent", 0..=u64::from(u32::MAX)));
    println!("{}", solve(sent));
}
