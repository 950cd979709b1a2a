//! Harbour Log: how many boats change sides over a part of the log?

use std::ops::Range;

use kit::{Input, Parsed};

/// `solve` gets the log, of the letters a to z, and each question as a range of indices into it,
/// counted from 0 and with its end left out. It returns the number of boats for each question.
pub fn run(solve: fn(&[u8], &[Range<usize>]) -> Vec<u32>) {
    let (log, questions) = kit::read(parse);
    kit::print_lines(solve(log.as_bytes(), &questions));
}

fn parse(input: &mut Input) -> Parsed<(String, Vec<Range<usize>>)> {
    let entries = input.number("the number of entries", 1..=1_000_000)?;
    let count = input.number("the number of questions", 1..=200_000)?;
    let log = input.word("the log", entries..=entries, "abcdefghijklmnopqrstuvwxyz")?;
    let questions = (0..count).map(|_| parse_question(input, entries)).collect::<Parsed<_>>()?;
    Ok((log, questions))
}

fn parse_question(input: &mut Input, entries: usize) -> Parsed<Range<usize>> {
    let first = input.number("the first entry", 1..=entries)?;
    let last = input.number("the last entry", first..=entries)?;
    Ok(first - 1..last)
}
