//! Lines that can only just be balanced, and lines that only just cannot.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Only `?`, and then one `(`: a search tries everything, and fails at the very end.
    LateFailure,
    /// A balanced line, with some brackets hidden and some `?` added.
    Hidden,
    /// The same, with one character changed.
    Changed,
    /// A run of one character, and an equally long run that just balances it.
    Runs(&'static str, &'static str),
    /// A run of brackets that needs one more `?` than there is.
    TooManyOpen,
    TooManyClosed,
    /// Two balanced lines on either side of `)(`: the totals fit, but the order may not.
    WrongOrder,
    Random,
}

/// A line that can be balanced, in which about `share` of the characters are `?`.
fn hidden(gen: &mut Gen, length: usize, share: f64) -> String {
    let mut open = 0;
    let mut line = String::new();
    for left in (1..=length).rev() {
        let mark = if open == left {
            ')'
        } else if open + 1 == left || gen.chance(share / 2.0) {
            '?'
        } else if open == 0 || gen.chance(0.5) {
            '('
        } else {
            ')'
        };
        open = open + usize::from(mark == '(') - usize::from(mark == ')');
        line.push(if gen.chance(share / 2.0) { '?' } else { mark });
    }
    line
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        LateFailure,
        Hidden,
        Changed,
        WrongOrder,
        Random,
        Runs("(", ")"),
        Runs("(", "?"),
        Runs("?", ")"),
        TooManyOpen,
        TooManyClosed,
    ]);
    let length = gen.length(1, 16, 200_000);
    let half = (length - 1) / 2;
    let share = gen.pick(&[0.1, 0.3, 0.6]);
    let line = match shape {
        LateFailure => "?".repeat(length - 1) + "(",
        Hidden => hidden(gen, length, share),
        Changed => {
            let mut line = hidden(gen, length, share);
            let index = gen.int(0..=length - 1);
            line.replace_range(index..=index, &gen.word(1, "()"));
            line
        }
        Runs(left, right) => left.repeat(half + 1) + &right.repeat(half + 1),
        TooManyOpen => "(".repeat(half + 1) + &"?".repeat(half),
        TooManyClosed => "?".repeat(half) + &")".repeat(half + 1),
        WrongOrder => {
            let shares = gen.pick(&[[share, 0.0], [0.0, share], [share, share]]);
            shares.map(|share| hidden(gen, half, share)).join(")(")
        }
        Random => gen.word(length, "()?"),
    };
    gen.line([line]);
}

fn main() {
    testgen::run(generate);
}
