//! Look at every offer for every enquiry.
//!
//! O(n q) time, O(q) memory.

use room_rates::Offer;

fn solve(offers: &[Offer], nights: &[u32]) -> Vec<Option<usize>> {
    let cheapest = |night: &u32| {
        let holds = |&index: &usize| (offers[index].first..=offers[index].last).contains(night);
        (0..offers.len()).filter(holds).min_by_key(|&index| (offers[index].price, index))
    };
    nights.iter().map(cheapest).collect()
}

fn main() {
    room_rates::run(solve);
}
