//! For each place from the right, search all the later coins for the least that is greater. Put the
//! first one found there, and sort the rest. To go backwards, negate the years.
//!
//! O(n²) time for each day; O(n) memory.

fn advance(row: &mut [i32]) {
    for place in (0..row.len()).rev() {
        let greater = (place + 1..row.len()).filter(|&later| row[later] > row[place]);
        if let Some(least) = greater.min_by_key(|&later| row[later]) {
            row.swap(place, least);
            row[place + 1..].sort_unstable();
            return;
        }
    }
    row.sort_unstable();
}

fn solve(years: Vec<u32>, days: i32) -> Vec<u32> {
    let sign = if days < 0 { -1 } else { 1 };
    let mut row: Vec<i32> = years.iter().map(|&year| sign * year as i32).collect();
    for _ in 0..days.abs() {
        advance(&mut row);
    }
    row.into_iter().map(i32::unsigned_abs).collect()
}

fn main() {
    coin_cabinet::run(solve);
}
