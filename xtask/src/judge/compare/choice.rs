//! Chooses the lines of two outputs that best explain their difference.

use std::collections::BTreeSet;
use std::ops::Range;

use similar::{Algorithm, DiffTag};

use super::side::DiffSide;

const ROWS_SHOWN: usize = 10;
/// The most rows shown for the lines that one edit deletes, and again for those that it inserts.
const ROWS_PER_EDIT: usize = 4;
/// Far more lines are compared than shown, so that the end of the window never looks like a
/// difference.
const LINES_COMPARED: usize = 50;

/// A line to show, by its index in its [`DiffSide`].
#[derive(Clone, Copy)]
pub enum Choice {
    Expected(usize),
    Actual(usize),
    Both { expected: usize, actual: usize },
}

/// How many of the expected lines occur, in order, among the printed lines.
#[derive(Default)]
pub struct MatchedLines {
    pub count: usize,
    /// The indexes of the printed lines that match first and last.
    first: usize,
    last: usize,
}

pub fn search(old: &DiffSide, new: &DiffSide) -> MatchedLines {
    let mut matched = MatchedLines::default();
    // With no extra lines there is no debug output, and a later match is a coincidence.
    if new.count <= old.count {
        return matched;
    }
    let mut printed = new.lines().enumerate();
    for line in old.lines() {
        let same = printed.find(|(_, other)| old.mode.mismatch(line, other).is_none());
        let Some((index, _)) = same else { break };
        if matched.count == 0 {
            matched.first = index;
        }
        matched.last = index;
        matched.count += 1;
    }
    matched
}

pub fn choose(old: &DiffSide, new: &DiffSide, matched: &MatchedLines) -> Vec<Choice> {
    let by_tokens = old.mode.ignores_line_breaks();
    if by_tokens && new.count > old.count {
        return among_extra_lines(old, new, matched);
    }
    if by_tokens {
        // Other lines may differ harmlessly, so only the wrong one is marked.
        let mut choices = Vec::new();
        if old.count > 0 {
            choices.push(Choice::Expected(0));
        }
        if new.count > 0 {
            choices.push(Choice::Actual(0));
        }
        return choices;
    }

    let mut choices =
        if old.count == new.count { line_by_line(old, new) } else { short_edits(old, new) };
    choices.truncate(ROWS_SHOWN);
    let last_change = choices.iter().rposition(|choice| !matches!(choice, Choice::Both { .. }));
    choices.truncate(last_change.map_or(0, |last| last + 2));

    let shows_a_missing_line = choices.iter().any(|choice| matches!(choice, Choice::Expected(_)));
    if choices.is_empty() || (matched.count < old.count && !shows_a_missing_line) {
        return among_extra_lines(old, new, matched);
    }
    choices
}

/// Pairs lines by their numbers. With equally many lines, a shortest edit would only shift them.
fn line_by_line(old: &DiffSide, new: &DiffSide) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (index, (expected, actual)) in old.lines().zip(new.lines()).enumerate() {
        if expected == actual {
            choices.push(Choice::Both { expected: index, actual: index });
        } else {
            choices.extend([Choice::Expected(index), Choice::Actual(index)]);
        }
        if choices.len() >= ROWS_SHOWN - 1 {
            break;
        }
    }
    choices
}

/// Returns the edits from `old` to `new`, up to the first that is too long to show.
fn short_edits(old: &DiffSide, new: &DiffSide) -> Vec<Choice> {
    let old: Vec<&[u8]> = old.lines().take(LINES_COMPARED).collect();
    let new: Vec<&[u8]> = new.lines().take(LINES_COMPARED).collect();
    let mut choices = Vec::new();
    for edit in similar::capture_diff_slices(Algorithm::Myers, &old, &new) {
        if edit.tag() == DiffTag::Equal {
            for (expected, actual) in edit.old_range().zip(edit.new_range()) {
                choices.push(Choice::Both { expected, actual });
            }
        } else if edit.old_range().len().max(edit.new_range().len()) <= ROWS_PER_EDIT {
            choices.extend(edit.old_range().map(Choice::Expected));
            choices.extend(edit.new_range().map(Choice::Actual));
        } else {
            break;
        }
    }
    choices
}

/// Skips extra lines, and chooses the expected lines that were printed, the first that was not, and
/// what was printed in its place.
fn among_extra_lines(old: &DiffSide, new: &DiffSide, matched: &MatchedLines) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut next_printed = 0;
    if matched.count > 0 {
        choices.extend(first_few(0..matched.first).map(Choice::Actual));
        choices.push(Choice::Both { expected: 0, actual: matched.first });
        if matched.count == old.count && matched.first > 0 {
            return choices;
        }
        if matched.count > 1 {
            choices.push(Choice::Both { expected: matched.count - 1, actual: matched.last });
        }
        next_printed = matched.last + 1;
    }
    choices.extend(first_few(matched.count..old.count).map(Choice::Expected));

    let mut printed = BTreeSet::from_iter(first_few(next_printed..new.count));
    // Debug output mostly comes first, so the answer is as far from the end as it should be.
    let missing = old.count - matched.count;
    if missing > 0 && new.count >= next_printed + missing {
        printed.insert(new.count - missing);
    }
    choices.extend(printed.into_iter().map(Choice::Actual));
    choices
}

fn first_few(indexes: Range<usize>) -> impl Iterator<Item = usize> {
    indexes.take(ROWS_PER_EDIT)
}
