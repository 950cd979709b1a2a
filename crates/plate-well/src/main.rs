//! Backtracking over balanced brackets. Add `+` only while a plate is left and the well has room,
//! and `-` only while the well has a plate. Every such prefix can be finished, so no work is
//! wasted, and trying `+` first gives the logs in order.
//!
//! O(mn) time and memory.

fn solve(plates: usize, capacity: usize, wanted: usize) -> Vec<String> {
    let mut search = Search { capacity, wanted, log: String::new(), logs: Vec::new() };
    search.extend(plates, 0);
    search.logs
}

struct Search {
    capacity: usize,
    wanted: usize,
    log: String,
    logs: Vec<String>,
}

impl Search {
    fn extend(&mut self, to_come: usize, in_well: usize) {
        if self.logs.len() == self.wanted {
            return;
        }
        if to_come == 0 && in_well == 0 {
            self.logs.push(self.log.clone());
        }
        if to_come > 0 && in_well < self.capacity {
            self.log.push('+');
            self.extend(to_come - 1, in_well + 1);
            self.log.pop();
        }
        if in_well > 0 {
            self.log.push('-');
            self.extend(to_come, in_well - 1);
            self.log.pop();
        }
    }
}

fn main() {
    plate_well::run(solve);
}
