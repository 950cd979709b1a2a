//! Accepts any order that keeps the rules. The stored answer only tells whether there is one.

use crowded_harbour::{Harbour, Rule};
use kit::{Input, Parsed};

fn judge(harbours: Vec<Harbour>, answer: &str, output: &mut Input) -> Parsed<()> {
    let mut answer = answer.split_whitespace();
    for (harbour, number) in harbours.iter().zip(1..) {
        if answer.next() == Some("impossible") {
            output.one_of(&format!("no order for harbour {number}"), &["impossible"])?;
        } else {
            // Pass over the rest of the stored order.
            answer.by_ref().take(harbour.ships - 1).for_each(drop);
            judge_order(harbour, number, output)?;
        }
    }
    Ok(())
}

fn judge_order(harbour: &Harbour, number: usize, output: &mut Input) -> Parsed<()> {
    if output.accept("impossible") {
        return Err(output.error(format!("an order, as harbour {number} has one")));
    }
    let mut ahead = vec![Vec::new(); harbour.ships];
    for &Rule { before, after } in &harbour.rules {
        ahead[after].push(before);
    }

    let what = format!("another ship of harbour {number}");
    let mut gone = vec![false; harbour.ships];
    for _ in 0..harbour.ships {
        let ship = output.number(&what, 1..=harbour.ships)? - 1;
        if gone[ship] {
            return Err(output.error(format!("a ship that has not left harbour {number} yet")));
        }
        if let Some(before) = ahead[ship].iter().find(|&&before| !gone[before]) {
            let (before, after) = (before + 1, ship + 1);
            let rule = format!("ship {before} to leave harbour {number} before ship {after}");
            return Err(output.error(rule));
        }
        gone[ship] = true;
    }
    Ok(())
}

fn main() {
    kit::check(crowded_harbour::parse, judge);
}
