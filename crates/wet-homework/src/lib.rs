//! Wet Homework: could the brackets on a wet page have been balanced?

/// `solve` gets the line, of the characters `(`, `)` and `?`.
/// It returns whether some choice for each `?` makes the line balanced.
pub fn run(solve: fn(&str) -> bool) {
    let line = kit::read(|input| input.word("the line", 1..=200_000, "()?"));
    println!("{}", if solve(&line) { "yes" } else { "no" });
}
