//! Card Hands: which different hands can a player keep?

use kit::{Input, Parsed};

/// `solve` gets the numbers on the cards, in any order. It returns each different hand, the empty
/// one too. The hands, and the numbers in each, may be in any order.
pub fn run(solve: fn(Vec<i32>) -> Vec<Vec<i32>>) {
    let mut hands = solve(kit::read(parse));
    for hand in &mut hands {
        hand.sort_unstable();
    }
    hands.sort_unstable();
    println!("{}", kit::written(&hands));
}

fn parse(input: &mut Input) -> Parsed<Vec<i32>> {
    let count = input.number("the number of cards", 1..=30)?;
    let cards = input.numbers(count, "a card", -999..=999)?;
    let choices = |number| 1 + cards.iter().filter(|&&card| card == number).count();
    let hands: usize = (-999..=999).map(choices).product();
    input.require(hands <= 10_000, "cards with at most 10,000 different hands")?;
    Ok(cards)
}
