//! Columns, tables, bars and labelled blocks.

use super::text::{DIM, Text, paint, text};

/// Returns a bar of `width` cells, filled up to `share`, which is from 0 to 1.
pub fn bar(share: f64, width: usize) -> Text {
    let filled = ((share * width as f64).ceil() as usize).min(width);
    text!["█".repeat(filled), paint(DIM, "·".repeat(width - filled))]
}

/// Adds spaces up to `columns`. The padding of `format!` would count characters, not columns.
pub fn pad(cell: impl Into<Text>, columns: usize) -> Text {
    let mut cell = cell.into();
    cell += " ".repeat(columns.saturating_sub(cell.width()));
    cell
}

/// Returns the width of a column that holds all of `cells`.
pub fn widest(cells: impl IntoIterator<Item = impl Into<Text>>) -> usize {
    cells.into_iter().map(|cell| cell.into().width()).max().unwrap_or(0)
}

/// Returns a line for each row, with the cells aligned. All rows must have the same length.
pub fn table<Cell: Clone + Into<Text>>(rows: &[Vec<Cell>]) -> Vec<Text> {
    let mut lines = vec![Text::default(); rows.len()];
    for column in 0..rows.first().map_or(0, Vec::len) {
        let columns = widest(rows.iter().map(|row| &row[column])) + 2;
        for (line, row) in lines.iter_mut().zip(rows) {
            *line += pad(&row[column], columns);
        }
    }
    lines.iter().map(|line| line.slice(0..line.unstyled().trim_end().len())).collect()
}

/// Indents lines that are already escaped, and puts a label beside the first.
pub fn block(label: &str, lines: impl IntoIterator<Item = impl Into<Text>>) -> Vec<Text> {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    let labelled = |(label, line)| text!["  ", paint(DIM, pad(label, 10)), " ", line];
    labels.zip(lines).map(labelled).collect()
}
