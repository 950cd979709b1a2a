//! Parse, sort, and total in a hash map. Turn each time into minutes since midnight. In order of
//! time, each `out` ends the stay that the person's last `in` began. A stay's overtime is its
//! length less its overlap with the office hours.
//!
//! O(n log n) time, O(n) memory.

use std::cmp::Reverse;
use std::collections::HashMap;

use overtime_sheet::Overtime;

const DAY: u32 = 24 * 60;

fn minute_of(time: &str) -> u32 {
    let number = |digits: &str| digits.parse::<u32>().expect("two digits");
    60 * number(&time[..2]) + number(&time[3..])
}

fn solve(records: &[String], opening: &str, closing: &str) -> Vec<Overtime> {
    let (opening, closing) = (minute_of(opening), minute_of(closing));
    let overtime = |start: u32, end: u32| {
        let overlap = end.min(closing).saturating_sub(start.max(opening));
        end - start - overlap
    };
    // A record starts with a time of fixed width, so text order is time order.
    let mut records = records.to_vec();
    records.sort_unstable();

    let mut inside_since: HashMap<&str, u32> = HashMap::new();
    let mut totals: HashMap<&str, u32> = HashMap::new();
    for record in &records {
        let fields: Vec<&str> = record.split(' ').collect();
        let (time, name) = (minute_of(fields[0]), fields[1]);
        if fields[2] == "in" {
            inside_since.insert(name, time);
        } else {
            let start = inside_since.remove(name).unwrap_or(0);
            *totals.entry(name).or_default() += overtime(start, time);
        }
    }
    for (name, start) in inside_since {
        *totals.entry(name).or_default() += overtime(start, DAY);
    }

    let mut sheet: Vec<(&str, u32)> = totals.into_iter().collect();
    sheet.sort_unstable_by_key(|&(name, minutes)| (Reverse(minutes), name));
    sheet.into_iter().map(|(name, minutes)| Overtime { name: name.to_string(), minutes }).collect()
}

fn main() {
    overtime_sheet::run(solve);
}
