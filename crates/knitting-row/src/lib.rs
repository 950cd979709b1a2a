//! Knitting Row: write out a row of stitches from a pattern with nested repeats.

use kit::{Input, Parsed};

const MOST_STITCHES: u64 = 100_000;

/// `solve` gets the pattern, of the letters a to z, digits and round brackets.
/// It returns the row, with one letter for each stitch.
pub fn run(solve: fn(&str) -> String) {
    kit::with_large_stack(|| {
        let pattern = kit::read(parse);
        println!("{}", solve(&pattern));
    });
}

fn parse(input: &mut Input) -> Parsed<String> {
    let pattern = input.word("a pattern", 1..=1_000, "abcdefghijklmnopqrstuvwxyz0123456789()")?;
    let mut rest = pattern.as_bytes();
    let stitches = measure(&mut rest).filter(|_| rest.is_empty());
    input.require(stitches.is_some(), "a well-formed pattern of at most 100000 stitches")?;
    Ok(pattern)
}

/// Reads a pattern off the front of `rest`, and counts its stitches if it is within the rules.
fn measure(rest: &mut &[u8]) -> Option<u64> {
    let mut total = 0;
    while rest.first().is_some_and(|&symbol| symbol != b')') {
        let stitches = match rest.split_off_first()? {
            b'a'..=b'z' => 1,
            b'(' => {
                let inside = measure(rest)?;
                *rest = rest.strip_prefix(b")")?;
                inside
            }
            _ => return None,
        };
        let digits = rest.iter().take_while(|symbol| symbol.is_ascii_digit()).count();
        let count: u32 = match rest.split_off(..digits)? {
            [] => 1,
            [b'0', ..] => return None,
            written => std::str::from_utf8(written).ok()?.parse().ok()?,
        };
        total += stitches * u64::from(count);
    }
    (1..=MOST_STITCHES).contains(&total).then_some(total)
}
