//! Collecting what a report would print, so that the keyboard mode says what the commands say.

use std::cell::RefCell;

struct Capture {
    columns: usize,
    text: String,
}

thread_local! {
    static CAPTURE: RefCell<Option<Capture>> = const { RefCell::new(None) };
}

/// What `print` prints on a screen of this width, with keys named in place of commands.
pub fn capture(columns: usize, print: impl FnOnce()) -> String {
    CAPTURE.set(Some(Capture { columns, text: String::new() }));
    print();
    CAPTURE.take().map_or(String::new(), |capture| capture.text)
}

/// The same, for a few words that are wrapped later.
pub fn sentence(print: impl FnOnce()) -> String {
    capture(u16::MAX.into(), print).trim().to_string()
}

/// None unless a capture is under way.
pub(super) fn columns() -> Option<usize> {
    CAPTURE.with_borrow(|capture| Some(capture.as_ref()?.columns))
}

pub(super) fn is_on() -> bool {
    columns().is_some()
}

pub(super) fn push(text: &str) {
    CAPTURE.with_borrow_mut(|capture| {
        if let Some(capture) = capture {
            capture.text += text;
        }
    });
}
