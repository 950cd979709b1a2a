//! Multiply the cards that show, again for each place of the cloth.
//!
//! O(n²) time, O(n) memory.

fn solve(cards: &[u64], width: usize, spaces: u64) -> Vec<u64> {
    let landing = |start: usize| {
        let showing = cards[..start].iter().chain(&cards[start + width..]);
        showing.fold(1, |product, card| product * card % spaces)
    };
    (0..=cards.len() - width).map(landing).collect()
}

fn main() {
    covered_cards::run(solve);
}
