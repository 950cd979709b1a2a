//! Boat Name: does a name read the same from both ends, if only letters and digits count?

const LONGEST: usize = 5_000;

/// `solve` gets the name, of printable ASCII characters. It returns whether the name's letters and
/// digits read the same from both ends, with upper and lower case counted as equal.
pub fn run(solve: fn(&str) -> bool) {
    // Spaces are part of the name, so it cannot be read as tokens.
    let text = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let Some(name) = parse(&text) else {
        eprintln!("line 1: expected 0 to {LONGEST} printable ASCII characters in double quotes");
        std::process::exit(1)
    };
    println!("{}", if solve(name) { "yes" } else { "no" });
}

fn parse(text: &str) -> Option<&str> {
    let line = text.trim_start_matches('\u{feff}').trim();
    let name = line.strip_prefix('"')?.strip_suffix('"')?;
    let is_printable = name.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    (is_printable && name.len() <= LONGEST).then_some(name)
}
