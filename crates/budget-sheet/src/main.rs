//! A map from each filled cell to its number. One helper writes a cell, one reads its value, and
//! one lists the cells of a rectangle.
//!
//! O(c) time for a call; O(c) memory for c cells.

use std::collections::BTreeMap;

use budget_sheet::Sheet;

#[derive(Default)]
struct Budget {
    /// Only the cells that are not empty.
    cells: BTreeMap<String, i64>,
}

impl Budget {
    /// Every change goes through here. Returns what the cell held.
    fn write(&mut self, cell: &str, content: Option<i64>) -> Option<i64> {
        match content {
            Some(content) => self.cells.insert(cell.to_string(), content),
            None => self.cells.remove(cell),
        }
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

    /// An empty cell counts as 0.
    fn value(&self, cell: &str) -> i64 {
        self.cells.get(cell).copied().unwrap_or(0)
    }
}

impl Sheet for Budget {
    fn new() -> Self {
        Budget::default()
    }

    fn set_number(&mut self, cell: &str, number: i64) {
        self.write(cell, Some(number));
    }

    fn clear(&mut self, cell: &str) -> bool {
        self.write(cell, None).is_some()
    }

    fn get(&mut self, cell: &str) -> Option<i64> {
        self.cells.contains_key(cell).then(|| self.value(cell))
    }

    fn total(&mut self, first: &str, last: &str) -> i64 {
        self.filled(first, last).into_iter().map(|cell| self.value(cell)).sum()
    }
}

fn main() {
    budget_sheet::run::<Budget>();
}
