//! Reads a list of problems as people paste it: numbered, in any case, with URLs and blank lines.

use anyhow::{Result, ensure};

use super::history::History;
use super::lookup;
use crate::catalogue::problem::Problem;
use crate::support::text::names::bare_title;

const MOST_LINES: usize = 5000;
const LONGEST_LINE: usize = 500;
/// At most this many marks are taken off each end of a line.
const MOST_MARKS: usize = 6;
const LEVELS: [&str; 4] = ["easy", "medium", "med", "hard"];

#[derive(Default)]
pub struct PastedList {
    /// The slugs, in the order of the list, each once.
    pub slugs: Vec<String>,
    /// The number and the text of each line that matches no problem.
    pub unmatched: Vec<(usize, String)>,
}

impl PastedList {
    /// `file` names the text in an error.
    pub fn read(file: &str, text: &str, problems: &[Problem], history: &History) -> Result<Self> {
        let mut list = PastedList::default();
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            ensure!(number <= MOST_LINES, "{file} has over {MOST_LINES} lines; shorten the list");
            ensure!(
                line.chars().count() <= LONGEST_LINE,
                "{file}:{number}: the line has over {LONGEST_LINE} characters; give each problem a line"
            );
            // A task begins at its first part, which leads to the others.
            match problem_in(line, problems, history).map(|it| it.parts.first().unwrap_or(&it.slug))
            {
                Some(slug) if list.slugs.contains(slug) => {}
                Some(slug) => list.slugs.push(slug.clone()),
                None if bare_title(line).is_empty() => {}
                None => list.unmatched.push((number, line.to_string())),
            }
        }
        Ok(list)
    }
}

/// Only a whole name matches, since "3Sum" is another problem than "3Sum Closest".
fn problem_in<'a>(line: &str, problems: &'a [Problem], history: &History) -> Option<&'a Problem> {
    let named = |name: &str| {
        let bare = Some(bare_title(name)).filter(|it| !it.is_empty())?;
        let is_own = |it: &&Problem| [&it.slug, it.title()].map(bare_title).contains(&bare);
        problems
            .iter()
            .find(is_own)
            .or_else(|| lookup::like(problems, name, history).first().copied())
    };
    let mut rest = line.to_string();
    for word in line
        .split([' ', '\t', '(', ')', '<', '>', ',', '|', '"'])
        .filter(|it| it.contains("://") || it.contains(".com/"))
    {
        let has_source =
            |it: &&Problem| it.settings.source.as_deref().map(address) == Some(address(word));
        let found = problems.iter().find(has_source);
        if let Some(problem) = found.or_else(|| address(word).split('/').skip(1).find_map(named)) {
            return Some(problem);
        }
        rest = rest.replace(word, "");
    }
    let cells = rest.split(['\t', '|', ';', ',']);
    [&*rest].into_iter().chain(cells).flat_map(without_marks).find_map(|name| named(&name))
}

/// Reduces a URL to its host and path.
fn address(url: &str) -> String {
    let url = url.to_lowercase();
    let url = url.split_once("://").map_or(&*url, |(_, rest)| rest).trim_start_matches("www.");
    url.split(['?', '#']).next().unwrap_or(url).trim_end_matches('/').to_string()
}

/// Returns the text, and then each form of it with one more number, bullet, tick or level taken off
/// an end. A title may itself start with a number, as "01 Matrix" does.
fn without_marks(text: &str) -> Vec<String> {
    let is_mark = |word: &str| {
        let letters = word.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        letters.is_empty() || word.eq_ignore_ascii_case("[x]") || LEVELS.contains(&&*letters)
    };
    // A number at the end is part of the title, as in "House Robber 2".
    let is_last_mark = |word: &str| is_mark(word) && word.parse::<u32>().is_err();
    let words: Vec<&str> =
        text.split_inclusive([' ', '.', ')']).map(str::trim).filter(|it| !it.is_empty()).collect();
    let leading = words.iter().take_while(|word| is_mark(word)).count().min(MOST_MARKS);
    let trailing =
        words[leading..].iter().rev().take_while(|word| is_last_mark(word)).count().min(MOST_MARKS);
    let mut forms = Vec::new();
    for start in 0..=leading {
        forms.extend((0..=trailing).map(|cut| words[start..words.len() - cut].join(" ")));
    }
    forms
}
