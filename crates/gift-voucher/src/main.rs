//! Look up the complement in a hash map. An item goes with only one price: what it leaves of the
//! voucher. Remember where each price first came up, and one lookup replaces a search of the shelf.
//!
//! O(n) expected time; O(n) memory.

use std::collections::HashMap;

use gift_voucher::Pair;

fn solve(prices: &[u64], voucher: u64) -> Option<Pair> {
    let mut first_with_price = HashMap::new();

    for (item, &price) in prices.iter().enumerate() {
        let Some(rest) = voucher.checked_sub(price) else { continue };
        if let Some(&earlier) = first_with_price.get(&rest) {
            return Some(Pair { earlier, later: item });
        }
        // After the lookup, so that no item pairs with itself.
        first_with_price.entry(price).or_insert(item);
    }
    None
}

fn main() {
    gift_voucher::run(solve);
}
