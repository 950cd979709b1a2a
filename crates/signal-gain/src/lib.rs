//! Signal Gain: what is the exact product of two long decimals?

use kit::{Input, Parsed};

/// `solve` gets two decimals in plain form, such as `0`, `120` or `0.05`.
/// It returns their exact product, also in plain form.
pub fn run(solve: fn(&str, &str) -> String) {
    let (reading, gain) = kit::read(parse);
    println!("{}", solve(&reading, &gain));
}

fn parse(input: &mut Input) -> Parsed<(String, String)> {
    Ok((parse_decimal(input, "the reading")?, parse_decimal(input, "the gain")?))
}

fn parse_decimal(input: &mut Input, what: &str) -> Parsed<String> {
    let text = input.word(what, 1..=1_000, "0123456789.")?;
    let is_whole = |part: &str| part == "0" || !(part.is_empty() || part.starts_with('0'));
    let is_fraction = |part: &str| !(part.is_empty() || part.ends_with('0') || part.contains('.'));
    let is_plain = match text.split_once('.') {
        Some((whole, fraction)) => is_whole(whole) && is_fraction(fraction),
        None => is_whole(&text),
    };
    input.require(is_plain, "a decimal in plain form")?;
    Ok(text)
}
