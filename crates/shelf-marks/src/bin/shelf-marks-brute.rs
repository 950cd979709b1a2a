//! Keep a list of the marks, and test every one of them for each reader.
//!
//! O(q²) comparisons, O(q) memory.

use shelf_marks::Event;

fn solve(events: &[Event]) -> Vec<usize> {
    let mut marks = Vec::new();
    let mut answers = Vec::new();
    for event in events {
        match event {
            Event::Add(mark) => marks.push(mark.as_str()),
            Event::Count(word) => {
                answers.push(marks.iter().filter(|mark| mark.starts_with(word)).count());
            }
        }
    }
    answers
}

fn main() {
    shelf_marks::run(solve);
}
