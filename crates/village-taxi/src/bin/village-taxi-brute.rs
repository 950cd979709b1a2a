//! Before each ride, look through all the bookings for the one that could start first, and among
//! those for the one that the driver prefers.
//!
//! O(n²) time, O(n) memory.

use village_taxi::Booking;

fn solve(bookings: &[Booking]) -> Vec<usize> {
    let mut served = vec![false; bookings.len()];
    let mut rides = Vec::new();
    let mut now = 0;
    loop {
        let next = (bookings.iter().enumerate())
            .filter(|&(index, booking)| !served[index] && now <= booking.time + booking.patience)
            .map(|(index, booking)| (now.max(booking.time), booking.minutes, booking.time, index))
            .min();
        let Some((start, minutes, _, index)) = next else { return rides };
        served[index] = true;
        rides.push(index);
        now = start + minutes;
    }
}

fn main() {
    village_taxi::run(solve);
}
