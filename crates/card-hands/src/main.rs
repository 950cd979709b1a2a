//! Backtracking over subsets, with duplicates skipped. After sorting, equal cards are neighbours.
//! Each call tries every different number once as the next card, so no hand is built twice.
//!
//! O(n · h) time for h hands, and O(n) memory besides the answer.

fn backtrack(remaining: &[i32], path: &mut Vec<i32>, hands: &mut Vec<Vec<i32>>) {
    hands.push(path.clone());
    for (index, &card) in remaining.iter().enumerate() {
        if index > 0 && card == remaining[index - 1] {
            continue;
        }
        path.push(card);
        backtrack(&remaining[index + 1..], path, hands);
        path.pop();
    }
}

fn solve(mut cards: Vec<i32>) -> Vec<Vec<i32>> {
    cards.sort_unstable();
    let mut hands = Vec::new();
    backtrack(&cards, &mut Vec::new(), &mut hands);
    hands
}

fn main() {
    card_hands::run(solve);
}
