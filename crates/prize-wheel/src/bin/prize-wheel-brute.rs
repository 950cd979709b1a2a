//! Walk round the wheel, and subtract each width until the step lies within a section.
//!
//! O(n) time for each spin; O(n) memory.

use prize_wheel::Wheel;

struct Sections {
    widths: Vec<u32>,
}

impl Wheel for Sections {
    fn new(widths: Vec<u32>) -> Self {
        Sections { widths }
    }

    fn spin(&mut self, mut step: u64) -> usize {
        let mut section = 0;
        while let Some(rest) = step.checked_sub(u64::from(self.widths[section])) {
            step = rest;
            section += 1;
        }
        section
    }
}

fn main() {
    prize_wheel::run::<Sections>();
}
