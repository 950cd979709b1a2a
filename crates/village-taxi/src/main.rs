//! Event simulation: sort by arrival, and keep a min-heap by cost. Whenever the taxi is free, move
//! the calls made so far into the heap, and take its top. A caller who has given up is deleted
//! lazily, on reaching the top.
//!
//! O(n log n) time, O(n) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use village_taxi::Booking;

fn solve(bookings: &[Booking]) -> Vec<usize> {
    let mut by_time: Vec<usize> = (0..bookings.len()).collect();
    by_time.sort_by_key(|&index| bookings[index].time);
    let mut to_come = by_time.into_iter().peekable();

    let mut waiting = BinaryHeap::new();
    let mut rides = Vec::new();
    let mut now = 0;
    loop {
        while let Some(index) = to_come.next_if(|&index| bookings[index].time <= now) {
            waiting.push(Reverse((bookings[index].minutes, bookings[index].time, index)));
        }
        if let Some(Reverse((minutes, time, index))) = waiting.pop() {
            if now <= time + bookings[index].patience {
                rides.push(index);
                now += minutes;
            }
        } else if let Some(&next) = to_come.peek() {
            now = bookings[next].time;
        } else {
            return rides;
        }
    }
}

fn main() {
    village_taxi::run(solve);
}
