//! Which lines of two outputs best explain their difference.

use std::collections::BTreeSet;
use std::ops::Range;

use similar::{Algorithm, DiffTag};

use super::side::Side;

const ROWS_SHOWN: usize = 10;
/// Of the lines that one edit deletes, and again of those that it inserts.
const ROWS_PER_EDIT: usize = 4;
/// Well beyond what is shown, so that the window's edge never passes for a difference.
const LINES_COMPARED: usize = 50;

/// A line to show, by its index in its [`Side`].
#[derive(Clone, Copy)]
pub enum Choice {
    Expected(usize),
    Actual(usize),
    Both { expected: usize, actual: usize },
}

/// How far the expected lines can be found, in order, among the printed ones.
#[derive(Default)]
pub struct Found {
    pub count: usize,
    /// The indexes of the printed lines that hold the first and the last of them.
    first: usize,
    last: usize,
}

pub fn search(old: &Side, new: &Side) -> Found {
    let mut found = Found::default();
    // With no line to spare there are no stray ones, and a match further on is chance.
    if new.count <= old.count {
        return found;
    }
    let mut printed = new.lines().enumerate();
    for line in old.lines() {
        let same = printed.find(|(_, other)| old.mode.mismatch(line, other).is_none());
        let Some((index, _)) = same else { break };
        if found.count == 0 {
            found.first = index;
        }
        found.last = index;
        found.count += 1;
    }
    found
}

pub fn choose(old: &Side, new: &Side, found: &Found) -> Vec<Choice> {
    let by_tokens = old.mode.ignores_line_breaks();
    if by_tokens && new.count > old.count {
        return among_stray_lines(old, new, found);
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
    if choices.is_empty() || (found.count < old.count && !shows_a_missing_line) {
        return among_stray_lines(old, new, found);
    }
    choices
}

/// Answers line up by number unless a line was lost or gained; a shortest edit would shift them.
fn line_by_line(old: &Side, new: &Side) -> Vec<Choice> {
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

/// The edits from one to the other, up to the first that is too long to show.
fn short_edits(old: &Side, new: &Side) -> Vec<Choice> {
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

/// Looks past the stray lines: to the expected ones that are there, to the first that is not,
/// and to what was printed in its place.
fn among_stray_lines(old: &Side, new: &Side, found: &Found) -> Vec<Choice> {
    let mut choices = Vec::new();
    let mut next_printed = 0;
    if found.count > 0 {
        choices.extend(first_few(0..found.first).map(Choice::Actual));
        choices.push(Choice::Both { expected: 0, actual: found.first });
        if found.count == old.count && found.first > 0 {
            return choices;
        }
        if found.count > 1 {
            choices.push(Choice::Both { expected: found.count - 1, actual: found.last });
        }
        next_printed = found.last + 1;
    }
    choices.extend(first_few(found.count..old.count).map(Choice::Expected));

    let mut printed = BTreeSet::from_iter(first_few(next_printed..new.count));
    // Debug output mostly comes first, so the answer is as far from the end as it should be.
    let missing = old.count - found.count;
    if missing > 0 && new.count >= next_printed + missing {
        printed.insert(new.count - missing);
    }
    choices.extend(printed.into_iter().map(Choice::Actual));
    choices
}

fn first_few(indexes: Range<usize>) -> impl Iterator<Item = usize> {
    indexes.take(ROWS_PER_EDIT)
}
