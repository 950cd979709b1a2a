//! Note down all that is done, and play it again from the start for each question.
//!
//! O(q) time for `stitch`; O(q) memory.

use knitting_frame::Frame;

enum Step {
    Load(usize, u32),
    Knit(u64),
}

struct Diary(Vec<Step>);

impl Frame for Diary {
    fn new(_needles: usize) -> Self {
        Diary(Vec::new())
    }

    fn load(&mut self, needle: usize, colour: u32) {
        self.0.push(Step::Load(needle, colour));
    }

    fn knit(&mut self, rows: u64) {
        self.0.push(Step::Knit(rows));
    }

    fn stitch(&mut self, needle: usize, row: u64) -> Option<u32> {
        let (mut yarn, mut rows_to_go) = (None, row);
        for step in &self.0 {
            match *step {
                Step::Load(loaded, colour) if loaded == needle => yarn = Some(colour),
                Step::Load(..) => {}
                Step::Knit(rows) if rows > rows_to_go => return yarn,
                Step::Knit(rows) => rows_to_go -= rows,
            }
        }
        None
    }
}

fn main() {
    knitting_frame::run::<Diary>();
}
