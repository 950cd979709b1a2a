//! Text that scrolls.

use super::fit::wrapped;
use crate::report::capture;

#[derive(Default)]
pub struct Page {
    /// Kept, so that the page can be wrapped again for another width.
    print: Option<Box<dyn Fn() + Send>>,
    lines: Vec<String>,
    /// The index of the first line on show.
    top: usize,
}

impl Page {
    /// The page that holds what `print` prints.
    pub fn of(print: impl Fn() + Send + 'static) -> Self {
        Page { print: Some(Box::new(print)), ..Page::default() }
    }

    pub fn is_blank(&self) -> bool {
        self.print.is_none()
    }

    pub fn lay_out(&mut self, columns: usize) {
        let Some(print) = &self.print else { return };
        self.lines.clear();
        for line in capture(columns, print).trim_matches('\n').lines() {
            self.lines.extend(wrapped(line, columns));
        }
    }

    pub fn scroll(&mut self, lines: isize, height: usize) {
        self.top = self.first(height).saturating_add_signed(lines);
        self.top = self.first(height);
    }

    /// The page ends at the foot of the screen, and no higher.
    fn first(&self, height: usize) -> usize {
        self.top.min(self.lines.len().saturating_sub(height))
    }

    pub fn visible(&self, height: usize) -> &[String] {
        let first = self.first(height);
        &self.lines[first..self.lines.len().min(first + height)]
    }

    /// Which lines are on show. Empty if all are.
    pub fn place(&self, height: usize) -> String {
        let (first, count) = (self.first(height), self.lines.len());
        if count <= height {
            return String::new();
        }
        let keys = if first + height < count { "↓ or Space for more" } else { "↑ to go back" };
        format!("{keys} · {}-{} of {count}", first + 1, first + height)
    }
}
