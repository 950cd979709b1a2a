//! Faulty Scanner: which number does a scanner store, if it reads the digits from the wrong end?

/// `solve` gets the number on the label, which may be negative.
/// It returns the number that the scanner stores, which is 0 if the result does not fit.
pub fn run(solve: fn(i32) -> i32) {
    let label = kit::read(|input| input.number("the number on the label", i32::MIN..=i32::MAX));
    println!("{}", solve(label));
}
