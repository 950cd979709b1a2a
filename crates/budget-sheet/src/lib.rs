//! Budget Sheet, Part 1: a small spreadsheet of numbers.

use kit::{Input, Parsed};

/// A spreadsheet with columns `A` to `E` and rows `1` to `5`. A cell has a name such as `B3`.
pub trait Sheet {
    /// A sheet in which every cell is empty.
    fn new() -> Self;

    /// Puts `number` in `cell`, in place of what was there.
    fn set_number(&mut self, cell: &str, number: i64);

    /// Empties `cell`. False if it was already empty.
    fn clear(&mut self, cell: &str) -> bool;

    /// The value of `cell`, or `None` if it is empty.
    fn get(&mut self, cell: &str) -> Option<i64>;

    /// The sum of the values in the rectangle from `first` (top left) to `last` (bottom right).
    fn total(&mut self, first: &str, last: &str) -> i64;
}

enum Call {
    SetNumber(String, i64),
    Clear(String),
    Get(String),
    Total(String, String),
}

/// One sheet is made, and then gets the calls in order.
pub fn run<T: Sheet>() {
    let calls = kit::read(parse);
    let mut sheet = T::new();
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::SetNumber(cell, number) => sheet.set_number(&cell, number),
            Call::Clear(cell) => answers.push(sheet.clear(&cell).to_string()),
            Call::Get(cell) => answers.push(or_none(sheet.get(&cell))),
            Call::Total(first, last) => answers.push(sheet.total(&first, &last).to_string()),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |number| number.to_string())
}

fn parse(input: &mut Input) -> Parsed<Vec<Call>> {
    let names = ["set_number", "clear", "get", "total"];
    let mut calls = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        calls.push(match input.one_of("a call", &names)? {
            "set_number" => {
                Call::SetNumber(parse_cell(input)?, input.number("a number", -5000..=5000)?)
            }
            "clear" => Call::Clear(parse_cell(input)?),
            "get" => Call::Get(parse_cell(input)?),
            _ => {
                let (first, last) = parse_range(input)?;
                Call::Total(first, last)
            }
        });
    }
    Ok(calls)
}

fn is_cell(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'E', b'1'..=b'5'])
}

fn parse_cell(input: &mut Input) -> Parsed<String> {
    let cell = input.word("a cell", 2..=2, "ABCDE12345")?;
    input.require(is_cell(&cell), "a cell from A1 to E5")?;
    Ok(cell)
}

fn parse_range(input: &mut Input) -> Parsed<(String, String)> {
    let (first, last) = (parse_cell(input)?, parse_cell(input)?);
    let in_order = first.bytes().zip(last.bytes()).all(|(from, to)| from <= to);
    input.require(in_order, "a last cell that is not above or left of the first")?;
    Ok((first, last))
}
