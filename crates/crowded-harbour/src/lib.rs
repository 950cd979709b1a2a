//! Crowded Harbour: in what order can the ships leave?

use kit::{Input, Parsed};

/// The most ships, and the most rules, in all the harbours together.
const MOST: usize = 200_000;

/// Ship `before` must leave earlier than ship `after`. Ships are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub before: usize,
    pub after: usize,
}

/// One test of the input.
#[derive(Debug, PartialEq, Eq)]
pub struct Harbour {
    pub ships: usize,
    pub rules: Vec<Rule>,
}

/// `solve` gets the number of ships and the rules of one harbour; ships are counted from 0.
/// It returns all the ships in any order that keeps the rules, or `None` if there is none.
pub fn run(solve: fn(usize, &[Rule]) -> Option<Vec<usize>>) {
    let harbours = kit::read(parse);
    kit::print_lines(harbours.iter().map(|harbour| match solve(harbour.ships, &harbour.rules) {
        Some(order) => kit::spaced(order.iter().map(|ship| ship + 1)),
        None => "impossible".to_string(),
    }));
}

/// Public for the checker.
pub fn parse(input: &mut Input) -> Parsed<Vec<Harbour>> {
    let count = input.number("the number of harbours", 1..=20)?;
    let (mut all_ships, mut all_rules) = (0, 0);
    let mut harbours = Vec::new();
    for _ in 0..count {
        let ships = input.number("the number of ships", 1..=MOST)?;
        all_ships += ships;
        input.require(all_ships <= MOST, "at most 200000 ships in all")?;
        let rules = input.number("the number of rules", 0..=MOST)?;
        all_rules += rules;
        input.require(all_rules <= MOST, "at most 200000 rules in all")?;
        let rules = (0..rules).map(|_| parse_rule(input, ships)).collect::<Parsed<_>>()?;
        harbours.push(Harbour { ships, rules });
    }
    Ok(harbours)
}

fn parse_rule(input: &mut Input, ships: usize) -> Parsed<Rule> {
    let before = input.number("a ship", 1..=ships)? - 1;
    let after = input.number("a ship", 1..=ships)? - 1;
    input.require(before != after, "a different ship")?;
    Ok(Rule { before, after })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("1\n2 1\n2 2", "line 3: expected a different ship, found `2`"),
            ("2\n200000 0\n1 0", "line 3: expected at most 200000 ships in all, found `1`"),
            (
                "2\n2 1\n1 2\n2 200000",
                "line 4: expected at most 200000 rules in all, found `200000`",
            ),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
