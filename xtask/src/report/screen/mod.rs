//! The keyboard mode's screen: its contents, and how they are laid out in rows.

mod fit;
mod footer;
mod header;
pub mod keys;
pub mod list;
pub mod menu;
pub mod page;
pub mod pages;
pub mod prompt;

use super::Writer;
use super::text::{DIM, Text, paint};
use crate::practice::session::overview::Overview;
use list::ProblemList;
use menu::Menu;
use page::ScrollPage;
use prompt::Prompt;

pub use footer::{Activity, Step};
pub use header::{summary, summary_of_test};

#[derive(Default)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
    pub overview: Overview,
    pub view: View,
    pub problem: ScrollPage,
    /// The report of the last test or submit.
    pub result: ScrollPage,
    /// The last result in a few words.
    pub summary: Text,
    /// The last other page that was asked for, such as a hint or the plan for today.
    pub other: ScrollPage,
    pub list: ProblemList,
    pub prompt: Option<Prompt>,
    pub activity: Option<Activity>,
    /// A sentence that stays until the next key.
    pub notice: Text,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    Problem,
    Result,
    #[default]
    Other,
    List,
    /// The plan for today, which is kept up to date.
    Today,
}

/// With fewer rows than this, the header shrinks to its first line.
const ROWS_FOR_FULL_HEADER: usize = 12;

/// Returns a short report as unwrapped text, for [`Screen::notice`].
pub fn notice(report: impl FnOnce(&mut Writer)) -> Text {
    Text::join(Writer::for_screen(None, report), "\n")
}

impl Screen {
    /// Returns a line for each row, none wider than the screen. `now` is in seconds since 1970.
    pub fn frame(&self, now: i64) -> Vec<Text> {
        let height = self.page_height();
        let (mut body, position) = match self.view {
            View::List => (self.list.lines(&self.overview, self.columns, height), String::new()),
            _ => (self.page().visible(height).to_vec(), self.page().position(height)),
        };
        body.resize(height, Text::default());
        let lines = [self.top(now), body, vec![self.rule(&position)], footer::lines(self)].concat();
        // On a tiny screen the top rows are dropped, since the keys matter most.
        let excess = lines.len().saturating_sub(self.rows);
        lines[excess..].iter().map(|line| fit::cut(line, self.columns)).collect()
    }

    pub fn is_recalling(&self) -> bool {
        matches!(
            self.prompt,
            Some(Prompt::Choose(Menu::RecallTechnique { .. } | Menu::RecallTime { .. }))
        )
    }

    pub fn page_height(&self) -> usize {
        self.rows.saturating_sub(self.top(0).len() + 1 + footer::lines(self).len())
    }

    fn top(&self, now: i64) -> Vec<Text> {
        let mut lines = header::lines(self, now);
        lines.push(self.rule(""));
        if self.rows < ROWS_FOR_FULL_HEADER {
            lines.truncate(1);
        }
        lines
    }

    fn rule(&self, label: &str) -> Text {
        let label = if label.is_empty() { String::new() } else { format!(" {label} ──") };
        paint(DIM, "─".repeat(self.columns.saturating_sub(Text::from(&label).width())) + &label)
    }

    fn page(&self) -> &ScrollPage {
        match self.view {
            View::Problem => &self.problem,
            View::Result => &self.result,
            _ => &self.other,
        }
    }

    fn page_mut(&mut self) -> &mut ScrollPage {
        match self.view {
            View::Problem => &mut self.problem,
            View::Result => &mut self.result,
            _ => &mut self.other,
        }
    }

    /// Makes `page` the page of that view, and switches to that view.
    pub fn show(&mut self, view: View, mut page: ScrollPage) {
        page.lay_out(self.columns);
        self.view = view;
        *self.page_mut() = page;
    }

    /// Adds to the last result. If `is_news`, shows the result from where the addition starts.
    pub fn add_to_result(&mut self, page: ScrollPage, is_news: bool) {
        self.result.append(page, self.columns, is_news);
        if is_news {
            self.view = View::Result;
        }
    }

    /// Scrolls down, or up if `lines` is negative.
    pub fn scroll(&mut self, lines: isize) {
        let height = self.page_height();
        if self.view == View::List {
            self.list.step(lines, &self.overview);
        } else {
            self.page_mut().scroll(lines, height);
        }
    }

    pub fn resize(&mut self, columns: usize, rows: usize) {
        (self.columns, self.rows) = (columns, rows);
        for page in [&mut self.problem, &mut self.result, &mut self.other] {
            page.lay_out(columns);
        }
    }
}
