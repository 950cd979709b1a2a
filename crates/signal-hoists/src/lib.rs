//! Signal Hoists: which words can a ship spell with all of its flags?

use kit::{Input, Parsed};

/// The most different signals that the flags may allow.
pub const MOST_SIGNALS: usize = 10_000;

/// `solve` gets the flags, as capital letters in no particular order.
/// It returns every different signal, in alphabetical order.
pub fn run(solve: fn(&str) -> Vec<String>) {
    kit::with_large_stack(|| {
        let signals = solve(&kit::read(parse));
        kit::print_lines([signals.len()]);
        kit::print_lines(signals);
    });
}

fn parse(input: &mut Input) -> Parsed<String> {
    let count = input.number("the number of flags", 1..=40)?;
    let flags = input.word("the flags", count..=count, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;

    // One more flag never makes fewer signals, so the count can stop before it overflows.
    let mut signals = 1;
    for (index, letter) in flags.char_indices() {
        signals = signals * (index + 1) / flags[..=index].matches(letter).count();
        input.require(signals <= MOST_SIGNALS, "flags that make at most 10000 signals")?;
    }
    Ok(flags)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("8 ABCDEFGH", "expected flags that make at most 10000 signals"),
            ("8 AABCDEFG", "expected flags that make at most 10000 signals"),
            ("3 AB", "expected the flags (3 of the characters"),
        ] {
            let error = Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
