//! Keep a log of all writes. A cell holds what was written there last.
//!
//! O(n) time for each cell that a call reads; O(n) memory after n calls.

use budget_sheet::Sheet;

struct Log(Vec<(String, Option<i64>)>);

impl Sheet for Log {
    fn new() -> Self {
        Log(Vec::new())
    }

    fn set_number(&mut self, cell: &str, number: i64) {
        self.0.push((cell.to_string(), Some(number)));
    }

    fn clear(&mut self, cell: &str) -> bool {
        let was_filled = self.get(cell).is_some();
        self.0.push((cell.to_string(), None));
        was_filled
    }

    fn get(&mut self, cell: &str) -> Option<i64> {
        self.0.iter().rfind(|write| write.0 == cell)?.1
    }

    fn total(&mut self, first: &str, last: &str) -> i64 {
        let (first, last) = (first.as_bytes(), last.as_bytes());
        let mut sum = 0;
        for column in first[0]..=last[0] {
            for row in first[1]..=last[1] {
                sum += self.get(&format!("{}{}", column as char, row as char)).unwrap_or(0);
            }
        }
        sum
    }
}

fn main() {
    budget_sheet::run::<Log>();
}
