//! Deli Boxes: does every box in a packer's log get the right lid?

use kit::{Input, Parsed};

const MOST_MARKS: usize = 2_000_000;

/// What the check of one log finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The first wrong lid is at this index, counted from 0.
    Wrong { index: usize },
    /// No lid is wrong, but one or more boxes are still open.
    Open { boxes: usize },
    /// No lid is wrong, and every box is closed.
    Packed,
}

/// `solve` gets one log, of the characters `()[]{}`.
/// It returns what the check finds, with a wrong lid's index counted from 0.
pub fn run(solve: fn(&str) -> Finding) {
    let logs = kit::read(parse);
    kit::print_lines(logs.iter().map(|log| match solve(log) {
        Finding::Wrong { index } => format!("wrong {}", index + 1),
        Finding::Open { boxes } => format!("open {boxes}"),
        Finding::Packed => "packed".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<Vec<String>> {
    let count = input.number("the number of logs", 1..=100)?;
    let mut logs = Vec::new();
    let mut marks = 0;
    for _ in 0..count {
        let log = input.word("a log", 1..=MOST_MARKS, "()[]{}")?;
        marks += log.len();
        input.require(marks <= MOST_MARKS, "at most 2000000 marks in all")?;
        logs.push(log);
    }
    Ok(logs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        let too_many = format!("2\n{}\n)", "(".repeat(MOST_MARKS));
        for (text, message) in [
            ("1\n<>", "line 2: expected a log (1 to 2000000 of the characters ()[]{}), found `<>`"),
            (&too_many, "line 3: expected at most 2000000 marks in all, found `)`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
