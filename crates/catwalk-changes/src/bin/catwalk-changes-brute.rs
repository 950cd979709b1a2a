//! Try every order of the outfits, and judge each when it is complete.
//!
//! O(n! n m) time, O(n) memory.

use catwalk_changes::Wish;
use kit::Grid;

fn solve(times: &Grid<u64>, wishes: &[Wish]) -> Option<u64> {
    best_from(&mut Vec::from_iter(0..times.rows()), 0, times, wishes)
}

/// The least total of the orders that keep the first `fixed` outfits where they are.
fn best_from(order: &mut [usize], fixed: usize, times: &Grid<u64>, wishes: &[Wish]) -> Option<u64> {
    if fixed == order.len() {
        let place = |outfit| order.iter().position(|&other| other == outfit);
        let is_allowed = wishes.iter().all(|wish| place(wish.earlier) < place(wish.later));
        return is_allowed.then(|| order.windows(2).map(|pair| times[(pair[0], pair[1])]).sum());
    }
    let total_with = |next| {
        order.swap(fixed, next);
        let total = best_from(order, fixed + 1, times, wishes);
        order.swap(fixed, next);
        total
    };
    (fixed..times.rows()).filter_map(total_with).min()
}

fn main() {
    catwalk_changes::run(solve);
}
