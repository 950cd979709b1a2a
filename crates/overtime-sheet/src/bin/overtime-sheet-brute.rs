//! Live through each person's day minute by minute, and compare the times as text.
//!
//! O(1440 n) time, O(n) memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use overtime_sheet::Overtime;

fn solve(records: &[String], opening: &str, closing: &str) -> Vec<Overtime> {
    let clock: Vec<String> =
        (0..24 * 60).map(|minute| format!("{:02}:{:02}", minute / 60, minute % 60)).collect();
    let mut people: BTreeMap<&str, BTreeMap<&str, bool>> = BTreeMap::new();
    for record in records {
        let (name, way) = record[6..].split_once(' ').expect("a name and a direction");
        people.entry(name).or_default().insert(&record[..5], way == "in");
    }
    let mut sheet = Vec::new();
    for (name, goes_in) in people {
        let mut is_inside = goes_in.values().next() == Some(&false);
        let mut minutes = 0;
        for time in clock.iter().map(String::as_str) {
            is_inside = goes_in.get(time).copied().unwrap_or(is_inside);
            minutes += u32::from(is_inside && !(opening..closing).contains(&time));
        }
        sheet.push(Overtime { name: name.to_string(), minutes });
    }
    sheet.sort_by_key(|line| Reverse(line.minutes));
    sheet
}

fn main() {
    overtime_sheet::run(solve);
}
