//! A report that scrolls.

use super::fit::wrapped;
use crate::report::Writer;
use crate::report::text::Text;

type Render = dyn Fn(&mut Writer) + Send;

#[derive(Default)]
pub struct ScrollPage {
    /// Writes the report. It runs again whenever the width changes.
    render: Option<Box<Render>>,
    lines: Vec<Text>,
    /// The index of the first visible line.
    top: usize,
}

impl ScrollPage {
    pub fn of(render: impl Fn(&mut Writer) + Send + 'static) -> Self {
        ScrollPage { render: Some(Box::new(render)), ..ScrollPage::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.render.is_none()
    }

    pub fn lay_out(&mut self, columns: usize) {
        let Some(render) = &self.render else { return };
        let lines = Writer::for_screen(Some(columns), render);
        let lines = lines.iter().skip_while(|line| line.is_empty());
        self.lines = lines.flat_map(|line| wrapped(line, columns)).collect();
        while self.lines.last().is_some_and(Text::is_empty) {
            self.lines.pop();
        }
    }

    /// Adds another page at the end, and scrolls to it if `jumps`.
    pub fn append(&mut self, other: ScrollPage, columns: usize, jumps: bool) {
        if jumps {
            self.top = self.lines.len() + 1;
        }
        let parts = [self.render.take(), other.render];
        self.render = Some(Box::new(move |out| parts.iter().flatten().for_each(|part| part(out))));
        self.lay_out(columns);
    }

    pub fn scroll(&mut self, lines: isize, height: usize) {
        self.top = self.first(height).saturating_add_signed(lines);
        self.top = self.first(height);
    }

    /// Returns the first visible line. Scrolling stops when the last line reaches the bottom.
    fn first(&self, height: usize) -> usize {
        self.top.min(self.lines.len().saturating_sub(height))
    }

    pub fn visible(&self, height: usize) -> &[Text] {
        let first = self.first(height);
        &self.lines[first..self.lines.len().min(first + height)]
    }

    /// Says which lines are visible. Returns an empty string if all are.
    pub fn position(&self, height: usize) -> String {
        let (first, count) = (self.first(height), self.lines.len());
        if count <= height {
            return String::new();
        }
        let keys = if first + height < count { "↓ or Space for more" } else { "↑ to go back" };
        format!("{keys} · {}-{} of {count}", first + 1, first + height)
    }
}
