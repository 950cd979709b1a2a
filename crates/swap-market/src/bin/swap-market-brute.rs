//! Backtracking: try every chain of swaps that holds no thing twice.
//!
//! Exponential time; O(m) memory for m rates.

use swap_market::{Question, Rate};

fn extend<'a>(rates: &'a [Rate], chain: &mut Vec<&'a str>, goal: &str) -> Option<f64> {
    let held = *chain.last()?;
    for rate in rates {
        let (next, value) = if rate.item == held {
            (rate.unit.as_str(), rate.value)
        } else if rate.unit == held {
            (rate.item.as_str(), 1.0 / rate.value)
        } else {
            continue;
        };
        // Only here is it certain that some rate names the goal.
        if held == goal {
            return Some(1.0);
        }
        if !chain.contains(&next) {
            chain.push(next);
            if let Some(rest) = extend(rates, chain, goal) {
                return Some(value * rest);
            }
            chain.pop();
        }
    }
    None
}

fn solve(rates: &[Rate], questions: &[Question]) -> Vec<Option<f64>> {
    let answer = |asked: &Question| extend(rates, &mut vec![asked.item.as_str()], &asked.unit);
    questions.iter().map(answer).collect()
}

fn main() {
    swap_market::run(solve);
}
