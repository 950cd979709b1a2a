//! Offline queries: a sweep with a heap. Answer the nights in increasing order, so that each
//! offer begins once and ends once. A heap holds the offers that have begun, cheapest first. One
//! that has ended does no harm until it reaches the top, and is dropped only then.
//!
//! O(n log n + q log q) time, O(n + q) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use room_rates::Offer;

fn solve(offers: &[Offer], nights: &[u32]) -> Vec<Option<usize>> {
    // The next offer to begin is at the end.
    let mut to_come: Vec<usize> = (0..offers.len()).collect();
    to_come.sort_unstable_by_key(|&index| Reverse(offers[index].first));
    let mut enquiries: Vec<usize> = (0..nights.len()).collect();
    enquiries.sort_unstable_by_key(|&enquiry| nights[enquiry]);

    let mut begun = BinaryHeap::new();
    let mut answers = vec![None; nights.len()];
    for enquiry in enquiries {
        let night = nights[enquiry];
        while let Some(index) = to_come.pop_if(|index| offers[*index].first <= night) {
            begun.push(Reverse((offers[index].price, index)));
        }
        while let Some(&Reverse((_, index))) = begun.peek() {
            if offers[index].last >= night {
                answers[enquiry] = Some(index);
                break;
            }
            begun.pop();
        }
    }
    answers
}

fn main() {
    room_rates::run(solve);
}
