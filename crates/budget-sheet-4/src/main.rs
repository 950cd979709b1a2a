//! Undo and redo stacks. A step is a list of cells with new contents, and applying it gives the
//! step that takes it back. Values are computed on read, so only contents need to be restored.
//!
//! O(c² log c) time for `cycle_cells`, and O(c log c) for other calls; O(n c) memory for c cells
//! and n calls.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use budget_sheet_4::Sheet;

enum Operand {
    Number(i64),
    Cell(String),
}

struct Term {
    sign: i64,
    operand: Operand,
}

enum Content {
    Number(i64),
    Formula(Vec<Term>),
}

fn parse_formula(formula: &str) -> Vec<Term> {
    let parse_term = |text: &str| {
        let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
        let operand =
            text.parse().map_or_else(|_| Operand::Cell(text.to_string()), Operand::Number);
        Term { sign, operand }
    };
    formula.replace('-', "+-").split('+').map(parse_term).collect()
}

/// The values that are known so far. A cell that is broken, or still being evaluated, has `None`.
type Memo = HashMap<String, Option<i64>>;

/// Different cells, each with the content to put there. `None` empties the cell.
type Step = Vec<(String, Option<Content>)>;

#[derive(Default)]
struct Budget {
    /// Only the cells that are not empty.
    cells: BTreeMap<String, Content>,
    undo_stack: Vec<Step>,
    redo_stack: Vec<Step>,
}

impl Budget {
    /// Every change goes through here. Returns what the cell held.
    fn write(&mut self, cell: &str, content: Option<Content>) -> Option<Content> {
        match content {
            Some(content) => self.cells.insert(cell.to_string(), content),
            None => self.cells.remove(cell),
        }
    }

    /// Applies `step`, and returns the step that takes it back.
    fn apply(&mut self, step: Step) -> Step {
        let swap = |(cell, content): (String, _)| {
            let old = self.write(&cell, content);
            (cell, old)
        };
        step.into_iter().map(swap).collect()
    }

    /// Applies and records a new step, unless it is empty. Returns how many cells it has.
    fn edit(&mut self, step: Step) -> usize {
        let count = step.len();
        if count > 0 {
            let inverse = self.apply(step);
            self.undo_stack.push(inverse);
            self.redo_stack.clear();
        }
        count
    }

    /// The cells of a rectangle that are not empty.
    fn filled(&self, first: &str, last: &str) -> Vec<&String> {
        // The column letter and the row digit must each lie between those of the corners.
        let is_inside = |cell: &str| {
            let bounds = first.bytes().zip(last.bytes());
            bounds.zip(cell.bytes()).all(|((low, high), place)| (low..=high).contains(&place))
        };
        self.cells.keys().filter(|cell| is_inside(cell)).collect()
    }

    /// An empty cell counts as 0, and a broken cell has no value.
    fn value(&self, cell: &str, memo: &mut Memo) -> Option<i64> {
        if let Some(&known) = memo.get(cell) {
            return known;
        }
        // If the search comes back to this cell before it is done, it has found a cycle.
        memo.insert(cell.to_string(), None);
        let value = match self.cells.get(cell) {
            None => Some(0),
            Some(Content::Number(number)) => Some(*number),
            Some(Content::Formula(terms)) => {
                terms.iter().map(|term| self.term_value(term, memo)).sum()
            }
        };
        memo.insert(cell.to_string(), value);
        value
    }

    fn term_value(&self, term: &Term, memo: &mut Memo) -> Option<i64> {
        let value = match &term.operand {
            Operand::Number(number) => *number,
            Operand::Cell(cell) => self.value(cell, memo)?,
        };
        Some(term.sign * value)
    }

    fn collect_inputs(&self, cell: &str, found: &mut BTreeSet<String>) {
        let Some(Content::Formula(terms)) = self.cells.get(cell) else { return };
        for term in terms {
            match &term.operand {
                Operand::Cell(input) if !found.contains(input) => {
                    found.insert(input.clone());
                    self.collect_inputs(input, found);
                }
                _ => {}
            }
        }
    }
}

impl Sheet for Budget {
    fn new() -> Self {
        Budget::default()
    }

    fn set_number(&mut self, cell: &str, number: i64) {
        self.edit(vec![(cell.to_string(), Some(Content::Number(number)))]);
    }

    fn clear(&mut self, cell: &str) -> bool {
        self.clear_range(cell, cell) > 0
    }

    fn get(&mut self, cell: &str) -> Option<i64> {
        self.value(cell, &mut Memo::new()).filter(|_| self.cells.contains_key(cell))
    }

    fn total(&mut self, first: &str, last: &str) -> i64 {
        let mut memo = Memo::new();
        self.filled(first, last).into_iter().filter_map(|cell| self.value(cell, &mut memo)).sum()
    }

    fn set_formula(&mut self, cell: &str, formula: &str) {
        self.edit(vec![(cell.to_string(), Some(Content::Formula(parse_formula(formula))))]);
    }

    fn inputs(&mut self, cell: &str) -> Vec<String> {
        let mut found = BTreeSet::new();
        self.collect_inputs(cell, &mut found);
        found.into_iter().collect()
    }

    fn cycle_cells(&mut self) -> Vec<String> {
        self.broken_cells().into_iter().filter(|cell| self.inputs(cell).contains(cell)).collect()
    }

    fn broken_cells(&mut self) -> Vec<String> {
        let mut memo = Memo::new();
        self.cells.keys().filter(|cell| self.value(cell, &mut memo).is_none()).cloned().collect()
    }

    fn clear_range(&mut self, first: &str, last: &str) -> usize {
        let step = self.filled(first, last).into_iter().map(|cell| (cell.clone(), None)).collect();
        self.edit(step)
    }

    fn freeze(&mut self, first: &str, last: &str) -> usize {
        let (mut memo, mut step) = (Memo::new(), Step::new());
        for cell in self.filled(first, last) {
            if let (Content::Formula(_), Some(value)) =
                (&self.cells[cell], self.value(cell, &mut memo))
            {
                step.push((cell.clone(), Some(Content::Number(value))));
            }
        }
        self.edit(step)
    }

    fn undo(&mut self) -> bool {
        let Some(step) = self.undo_stack.pop() else { return false };
        let inverse = self.apply(step);
        self.redo_stack.push(inverse);
        true
    }

    fn redo(&mut self) -> bool {
        let Some(step) = self.redo_stack.pop() else { return false };
        let inverse = self.apply(step);
        self.undo_stack.push(inverse);
        true
    }
}

fn main() {
    budget_sheet_4::run::<Budget>();
}
