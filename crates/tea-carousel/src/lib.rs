//! Tea Carousel: where does a tin stand on a carousel that has been turned?

use kit::{Input, Parsed};

const CODES: std::ops::RangeInclusive<u32> = 1..=1_000_000_000;

/// `solve` gets the tins' codes, in their order on the shelf, and the code to find.
/// It returns that tin's index, counted from 0, or `None` if no tin has the code.
/// It is called many times with the same tins.
pub fn run(solve: fn(&[u32], u32) -> Option<usize>) {
    let (tins, requests) = kit::read(parse);
    kit::print_lines(requests.into_iter().map(|wanted| match solve(&tins, wanted) {
        Some(index) => (index + 1).to_string(),
        None => "none".to_string(),
    }));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, Vec<u32>)> {
    let count = input.number("the number of tins", 1..=350_000)?;
    let requests = input.number("the number of requests", 1..=150_000)?;

    let first = input.number("a tin's code", CODES)?;
    let mut tins = vec![first];
    for index in 1..count {
        let (previous, code) = (tins[index - 1], input.number("a tin's code", CODES)?);
        let in_order = match previous < first {
            true => previous < code && code < first,
            false => previous < code || code < first,
        };
        input.require(in_order, "a new code, in increasing order round the carousel")?;
        tins.push(code);
    }
    Ok((tins, input.numbers(requests, "a code asked for", CODES)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        let expected = "line 2: expected a new code, in increasing order round the carousel";
        for (tins, found) in [("1 2 2", 2), ("3 2 1", 1), ("2 1 3", 3), ("2 3 2", 2), ("1 3 2", 2)]
        {
            let error = Input::parse_all(format!("3 1\n{tins}\n1").as_bytes(), parse).unwrap_err();
            assert_eq!(error.to_string(), format!("{expected}, found `{found}`"));
        }
    }
}
