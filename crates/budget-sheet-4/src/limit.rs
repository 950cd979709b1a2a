//! With `freeze`, values can grow without end. So the parser follows the calls, to check the limit.

use std::collections::HashMap;

use crate::Call;

/// The filled cells. Each has its text, and whether that is a formula.
type Version = HashMap<String, (String, bool)>;

/// The sheet after each step, with the steps that are undone.
pub(crate) struct History {
    versions: Vec<Version>,
    current: usize,
}

impl History {
    pub(crate) fn new() -> Self {
        History { versions: vec![Version::new()], current: 0 }
    }

    /// False if `call` takes the values beyond their limit.
    pub(crate) fn follow(&mut self, call: &Call) -> bool {
        match call {
            Call::Undo => self.current = self.current.saturating_sub(1),
            Call::Redo => self.current = (self.current + 1).min(self.versions.len() - 1),
            _ => {
                let Some(next) = after_step(&self.versions[self.current], call) else {
                    return true;
                };
                let memo = &mut HashMap::new();
                let values = next.keys().filter_map(|cell| evaluate(&next, cell, memo));
                let size: i128 = values.map(i128::abs).sum();
                self.current += 1;
                self.versions.truncate(self.current);
                self.versions.push(next);
                return size <= 6_400_000_000_000_000;
            }
        }
        true
    }
}

/// The sheet after `call`, if that is a step.
fn after_step(sheet: &Version, call: &Call) -> Option<Version> {
    let is_inside = |cell: &str, first: &str, last: &str| {
        (0..2).all(|at| (first.as_bytes()[at]..=last.as_bytes()[at]).contains(&cell.as_bytes()[at]))
    };
    let mut next = sheet.clone();
    match call {
        Call::SetNumber(cell, number) => {
            next.insert(cell.clone(), (number.to_string(), false));
            return Some(next);
        }
        Call::SetFormula(cell, formula) => {
            next.insert(cell.clone(), (formula.clone(), true));
            return Some(next);
        }
        Call::Clear(cleared) => next.retain(|cell, _| cell != cleared),
        Call::ClearRange(first, last) => next.retain(|cell, _| !is_inside(cell, first, last)),
        Call::Freeze(first, last) => {
            let memo = &mut HashMap::new();
            for cell in sheet.keys().filter(|cell| is_inside(cell, first, last)) {
                if let Some(value) = evaluate(sheet, cell, memo) {
                    next.insert(cell.clone(), (value.to_string(), false));
                }
            }
        }
        _ => return None,
    }
    (next != *sheet).then_some(next)
}

/// The value of a number or a cell, or `None` if the cell is broken.
fn evaluate<'a>(
    sheet: &'a Version,
    term: &'a str,
    memo: &mut HashMap<&'a str, Option<i128>>,
) -> Option<i128> {
    // An empty cell counts as 0, and so does the empty term before the sign of a negative number.
    let Some((text, _)) = sheet.get(term) else { return Some(term.parse().unwrap_or(0)) };
    if let Some(&known) = memo.get(term) {
        return known;
    }
    memo.insert(term, None);
    let (mut sum, mut sign) = (0, 1);
    for piece in text.split_inclusive(['+', '-']) {
        sum += sign * evaluate(sheet, piece.trim_end_matches(['+', '-']), memo)?;
        sign = if piece.ends_with('-') { -1 } else { 1 };
    }
    memo.insert(term, Some(sum));
    Some(sum)
}
