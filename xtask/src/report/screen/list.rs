//! The list of problems, with its search and filters.

use super::fit::cut;
use super::prompt::LineInput;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::practice::record;
use crate::practice::session::overview::Overview;
use crate::report::catalogue::{HEADER, row};
use crate::report::layout::table;
use crate::report::text::{BOLD, DIM, GOOD, Text, WARN, paint, text};
use crate::support::text::escape::visible;

const TITLE_COLUMN: usize = 1;
/// A narrower screen leaves out the titles, so that the topics fit.
const COLUMNS_WITH_TITLES: usize = 110;

#[derive(Default)]
pub struct ProblemList {
    /// All problems, including drafts.
    pub all: Vec<Problem>,
    pub search: LineInput,
    pub is_searching: bool,
    pub only_unsolved: bool,
    pub only_due: bool,
    pub level: Option<Level>,
    /// The index of the selected row among the problems that match.
    pub chosen: usize,
}

impl ProblemList {
    pub fn chosen(&self, overview: &Overview) -> Option<&Problem> {
        let problems = self.problems(overview);
        problems.get(self.chosen).or(problems.last()).copied()
    }

    pub fn step(&mut self, rows: isize, overview: &Overview) {
        let last = self.problems(overview).len().saturating_sub(1);
        self.chosen = self.chosen.saturating_add_signed(rows).min(last);
    }

    pub fn next_level(&mut self) {
        self.level = match self.level {
            None => Some(Level::Easy),
            Some(Level::Easy) => Some(Level::Medium),
            Some(Level::Medium) => Some(Level::Hard),
            Some(Level::Hard) => None,
        };
    }

    /// Returns the problems that match the search and the filters, easiest first.
    fn problems(&self, overview: &Overview) -> Vec<&Problem> {
        let (history, today) = (&overview.history, record::today());
        let search = self.search.text().to_lowercase();
        let mut problems = Vec::new();
        for problem in &self.all {
            let is_solved = history.is_solved(&problem.slug);
            let mut text = format!("{} {}", problem.slug, problem.title());
            // A search by topic would give an unsolved problem's technique away.
            if is_solved {
                text += &format!(" {}", problem.settings.topics.join(" "));
            }
            let text = text.to_lowercase();
            let has_words = search.split_whitespace().all(|word| text.contains(word));
            if (has_words || problem.matches_search(&search))
                && !history.is_locked(problem)
                && !(self.only_unsolved && is_solved)
                && (!self.only_due || history.is_due(&problem.slug, today))
                && (self.level.is_none() || self.level == problem.settings.level.map(Level::of))
            {
                problems.push(problem);
            }
        }
        problems.sort_by_key(|problem| problem.settings.level.unwrap_or(u8::MAX));
        problems
    }

    pub fn lines(&self, overview: &Overview, columns: usize, height: usize) -> Vec<Text> {
        let (history, today) = (&overview.history, record::today());
        let problems = self.problems(overview);
        let all = self.all.iter().filter(|it| !history.is_locked(it)).count();
        let mut lines = vec![paint(DIM, self.caption(problems.len(), all))];
        if problems.is_empty() {
            lines.push("No problem fits.".into());
            return lines;
        }
        let mut cells = vec![HEADER.map(String::from).to_vec()];
        for problem in &problems {
            cells.push(row(problem, history, today, false));
        }
        if columns < COLUMNS_WITH_TITLES {
            for row in &mut cells {
                row.remove(TITLE_COLUMN);
            }
        }
        let rows = table(&cells);
        lines.push(paint(BOLD, text!["  ", &rows[0]]));

        let room = height.saturating_sub(lines.len()).max(1);
        let chosen = self.chosen.min(problems.len() - 1);
        let first = chosen.saturating_sub(room / 2).min(problems.len().saturating_sub(room));
        for (index, problem) in problems.iter().enumerate().skip(first).take(room) {
            let text = cut(&rows[index + 1], columns.saturating_sub(2));
            lines.push(if index == chosen {
                paint(BOLD.invert(), text!["> ", text])
            } else if history.is_due(&problem.slug, today) {
                paint(WARN, text!["  ", text])
            } else if history.is_solved(&problem.slug) {
                paint(GOOD, text!["  ", text])
            } else {
                text!["  ", text]
            });
        }
        lines
    }

    fn caption(&self, matching: usize, all: usize) -> String {
        let mut parts = vec![format!("{matching} of {all} problems")];
        if self.only_unsolved {
            parts.push("unsolved".to_string());
        }
        if self.only_due {
            parts.push("due".to_string());
        }
        if let Some(level) = self.level {
            parts.push(level.to_string());
        }
        if !self.search.text().is_empty() {
            parts.push(format!("with \"{}\"", visible(self.search.text())));
        }
        parts.push("a topic shows once it is solved".to_string());
        parts.join(" · ")
    }
}
