//! Lamp Scores: which row of lamps shows the total of two scores?

use kit::{Input, Parsed};

/// `solve` gets two scores in binary, each with its highest digit first and no leading zeros.
/// It returns their total in the same form.
pub fn run(solve: fn(&str, &str) -> String) {
    let (first, second) = kit::read(parse);
    println!("{}", solve(&first, &second));
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    Ok((parse_score(input, "the first score")?, parse_score(input, "the second score")?))
}

fn parse_score(input: &mut Input, what: &str) -> Parsed<String> {
    let score = input.word(what, 1..=2_000, "01")?;
    input.require(score == "0" || score.starts_with('1'), "a score with no leading zeros")?;
    Ok(score)
}
