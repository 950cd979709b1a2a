//! Budget Sheet, Part 4: a small spreadsheet with undo and redo.

mod limit;

use kit::{Input, Parsed};

/// A spreadsheet with columns `A` to `E` and rows `1` to `5`. A cell has a name such as `B3`. A
/// cell is broken if it depends on itself, or on a cell that does.
pub trait Sheet {
    /// A sheet in which every cell is empty.
    fn new() -> Self;

    /// Puts `number` in `cell`, in place of what was there.
    fn set_number(&mut self, cell: &str, number: i64);

    /// Empties `cell`. False if it was already empty.
    fn clear(&mut self, cell: &str) -> bool;

    /// The value of `cell`, or `None` if it is empty or broken.
    fn get(&mut self, cell: &str) -> Option<i64>;

    /// The sum of the values in the rectangle from `first` (top left) to `last` (bottom right).
    /// Broken cells add nothing.
    fn total(&mut self, first: &str, last: &str) -> i64;

    /// Puts a formula such as `A1+B2-5` in `cell`, in place of what was there. Its value follows
    /// the cells that it names, and an empty one counts as 0.
    fn set_formula(&mut self, cell: &str, formula: &str);

    /// The cells that `cell` depends on, directly or through other formulas: sorted, each once.
    fn inputs(&mut self, cell: &str) -> Vec<String>;

    /// The cells that depend on themselves, sorted.
    fn cycle_cells(&mut self) -> Vec<String>;

    /// The cells that are on a cycle or depend on a cell that is, sorted.
    fn broken_cells(&mut self) -> Vec<String>;

    /// Empties the rectangle. Returns how many of its cells were not empty.
    fn clear_range(&mut self, first: &str, last: &str) -> usize;

    /// Replaces each formula in the rectangle by its value, unless it is broken. Returns how many
    /// were replaced.
    fn freeze(&mut self, first: &str, last: &str) -> usize;

    /// Takes back the latest step that is not undone. False if there is none. A step is a call that
    /// sets a cell, or that clears or freezes at least one.
    fn undo(&mut self) -> bool;

    /// Brings back the step that was undone last. False if there is none. A new step discards all
    /// undone steps.
    fn redo(&mut self) -> bool;
}

enum Call {
    SetNumber(String, i64),
    Clear(String),
    Get(String),
    Total(String, String),
    SetFormula(String, String),
    Inputs(String),
    CycleCells,
    BrokenCells,
    ClearRange(String, String),
    Freeze(String, String),
    Undo,
    Redo,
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
            Call::SetFormula(cell, formula) => sheet.set_formula(&cell, &formula),
            Call::Inputs(cell) => answers.push(listed(&sheet.inputs(&cell))),
            Call::CycleCells => answers.push(listed(&sheet.cycle_cells())),
            Call::BrokenCells => answers.push(listed(&sheet.broken_cells())),
            Call::ClearRange(first, last) => {
                answers.push(sheet.clear_range(&first, &last).to_string())
            }
            Call::Freeze(first, last) => answers.push(sheet.freeze(&first, &last).to_string()),
            Call::Undo => answers.push(sheet.undo().to_string()),
            Call::Redo => answers.push(sheet.redo().to_string()),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |number| number.to_string())
}

fn listed(names: &[String]) -> String {
    format!("[{}]", names.join(", "))
}

fn parse(input: &mut Input) -> Parsed<Vec<Call>> {
    let names = [
        "set_number",
        "clear",
        "get",
        "total",
        "set_formula",
        "inputs",
        "cycle_cells",
        "broken_cells",
        "clear_range",
        "freeze",
        "undo",
        "redo",
    ];
    let mut calls = Vec::new();
    let mut history = limit::History::new();
    for _ in 0..input.number("the number of calls", 1..=1000)? {
        let call = match input.one_of("a call", &names)? {
            "set_number" => {
                Call::SetNumber(parse_cell(input)?, input.number("a number", -5000..=5000)?)
            }
            "clear" => Call::Clear(parse_cell(input)?),
            "get" => Call::Get(parse_cell(input)?),
            "total" => {
                let (first, last) = parse_range(input)?;
                Call::Total(first, last)
            }
            "set_formula" => Call::SetFormula(parse_cell(input)?, parse_formula(input)?),
            "inputs" => Call::Inputs(parse_cell(input)?),
            "cycle_cells" => Call::CycleCells,
            "broken_cells" => Call::BrokenCells,
            "clear_range" => {
                let (first, last) = parse_range(input)?;
                Call::ClearRange(first, last)
            }
            "freeze" => {
                let (first, last) = parse_range(input)?;
                Call::Freeze(first, last)
            }
            "undo" => Call::Undo,
            _ => Call::Redo,
        };
        let is_in_range = history.follow(&call);
        input.require(is_in_range, "absolute values that add up to at most 6.4 * 10^15")?;
        calls.push(call);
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

fn parse_formula(input: &mut Input) -> Parsed<String> {
    let formula = input.word("a formula", 1..=14, "ABCDE0123456789+-")?;
    let is_number =
        |term: &str| term.parse().is_ok_and(|it: u32| it <= 5000 && it.to_string() == term);
    let terms: Vec<&str> = formula.split(['+', '-']).collect();
    let is_legal = terms.len() <= 3 && terms.iter().all(|term| is_cell(term) || is_number(term));
    input.require(is_legal, "1 to 3 terms, each a cell or a number from 0 to 5000")?;
    Ok(formula)
}
