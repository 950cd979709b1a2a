//! Keep each cell as a constant and a row of coefficients. Sweep the whole sheet once for each
//! cell to get the values, and find dependencies with the Floyd-Warshall algorithm.
//! For undo, keep a copy of the sheet after every step.
//!
//! O(c³) time for a call; O(n c²) memory for c cells and n calls.

use budget_sheet_4::Sheet;

const CELLS: usize = 25;

#[derive(Clone, Copy, Default)]
struct Cell {
    is_filled: bool,
    is_formula: bool,
    constant: i64,
    coefficients: [i8; CELLS],
    /// A bit for each cell that the formula names.
    named: u32,
}

#[derive(Default)]
struct Table {
    cells: [Cell; CELLS],
    versions: Vec<[Cell; CELLS]>,
    current: usize,
}

fn index(cell: &str) -> usize {
    usize::from((cell.as_bytes()[0] - b'A') * 5 + (cell.as_bytes()[1] - b'1'))
}

fn names(is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
    let all = ('A'..='E').flat_map(|column| (1..=5).map(move |row| format!("{column}{row}")));
    all.filter(|cell| is_wanted(index(cell))).collect()
}

fn rectangle(first: &str, last: &str) -> impl Iterator<Item = usize> {
    let (first, last) = (index(first), index(last));
    (first..=last).filter(move |at| (first % 5..=last % 5).contains(&(at % 5)))
}

fn number_cell(constant: i64) -> Cell {
    Cell { is_filled: true, constant, ..Cell::default() }
}

impl Table {
    /// A cell gets its value once all the cells that it names have theirs.
    fn values(&self) -> [Option<i64>; CELLS] {
        let (mut values, mut known) = ([None; CELLS], 0);
        for (at, cell) in (0..CELLS).flat_map(|_| self.cells.iter().enumerate()) {
            if values[at].is_none() && cell.named & !known == 0 {
                let terms = values.iter().zip(cell.coefficients);
                let sum: i64 =
                    terms.map(|(value, times)| value.unwrap_or(0) * i64::from(times)).sum();
                values[at] = Some(cell.constant + sum);
                known |= 1 << at;
            }
        }
        values
    }

    fn depends(&self, cell: usize, input: usize) -> bool {
        let mut reach = self.cells.map(|cell| cell.named);
        for via in 0..CELLS {
            reach = reach.map(|row| if row & (1 << via) != 0 { row | reach[via] } else { row });
        }
        reach[cell] & (1 << input) != 0
    }

    fn save(&mut self, changed: usize) -> usize {
        if changed > 0 {
            self.current += 1;
            self.versions.truncate(self.current);
            self.versions.push(self.cells);
        }
        changed
    }

    fn go_to(&mut self, version: usize) -> bool {
        let Some(&cells) = self.versions.get(version) else { return false };
        (self.cells, self.current) = (cells, version);
        true
    }
}

impl Sheet for Table {
    fn new() -> Self {
        Table { versions: vec![Default::default()], ..Table::default() }
    }

    fn set_number(&mut self, cell: &str, number: i64) {
        self.cells[index(cell)] = number_cell(number);
        self.save(1);
    }

    fn clear(&mut self, cell: &str) -> bool {
        let old = std::mem::take(&mut self.cells[index(cell)]);
        self.save(old.is_filled.into()) == 1
    }

    fn get(&mut self, cell: &str) -> Option<i64> {
        self.values()[index(cell)].filter(|_| self.cells[index(cell)].is_filled)
    }

    fn total(&mut self, first: &str, last: &str) -> i64 {
        let values = self.values();
        rectangle(first, last).filter_map(|at| values[at]).sum()
    }

    fn set_formula(&mut self, cell: &str, formula: &str) {
        let (mut new, mut sign) = (Cell { is_formula: true, ..number_cell(0) }, 1);
        for piece in formula.split_inclusive(['+', '-']) {
            if let Ok(number) = piece.trim_end_matches(['+', '-']).parse::<i64>() {
                new.constant += i64::from(sign) * number;
            } else {
                new.coefficients[index(piece)] += sign;
                new.named |= 1 << index(piece);
            }
            sign = if piece.ends_with('-') { -1 } else { 1 };
        }
        self.cells[index(cell)] = new;
        self.save(1);
    }

    fn inputs(&mut self, cell: &str) -> Vec<String> {
        names(|at| self.depends(index(cell), at))
    }

    fn cycle_cells(&mut self) -> Vec<String> {
        names(|at| self.depends(at, at))
    }

    fn broken_cells(&mut self) -> Vec<String> {
        let values = self.values();
        names(|at| values[at].is_none())
    }

    fn clear_range(&mut self, first: &str, last: &str) -> usize {
        let old = rectangle(first, last).map(|at| std::mem::take(&mut self.cells[at]));
        let changed = old.filter(|cell| cell.is_filled).count();
        self.save(changed)
    }

    fn freeze(&mut self, first: &str, last: &str) -> usize {
        let (values, mut changed) = (self.values(), 0);
        for at in rectangle(first, last) {
            if let (true, Some(value)) = (self.cells[at].is_formula, values[at]) {
                self.cells[at] = number_cell(value);
                changed += 1;
            }
        }
        self.save(changed)
    }

    fn undo(&mut self) -> bool {
        self.current > 0 && self.go_to(self.current - 1)
    }

    fn redo(&mut self) -> bool {
        self.go_to(self.current + 1)
    }
}

fn main() {
    budget_sheet_4::run::<Table>();
}
