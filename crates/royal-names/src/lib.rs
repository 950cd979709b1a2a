//! Royal Names: which of the names on some tablets belong to one ruler?

use kit::{Input, Parsed};

/// The most names on all the tablets together, with repeats.
const MOST_NAMES: usize = 60_000;

/// What the tablets tell of one ruler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruler {
    /// The ruler's name that comes first in dictionary order.
    pub heading: String,
    /// The number of different names.
    pub names: usize,
    /// The number of tablets.
    pub tablets: usize,
}

/// `solve` gets the names on each tablet.
/// It returns the rulers, in dictionary order of their headings.
pub fn run(solve: fn(&[Vec<String>]) -> Vec<Ruler>) {
    let rulers = solve(&kit::read(parse));
    kit::print_lines([rulers.len()]);
    let line = |ruler: &Ruler| format!("{} {} {}", ruler.heading, ruler.names, ruler.tablets);
    kit::print_lines(rulers.iter().map(line));
}

fn parse(input: &mut Input) -> Parsed<Vec<Vec<String>>> {
    let count = input.number("the number of tablets", 1..=MOST_NAMES)?;
    let mut all_names = 0;
    let mut tablets = Vec::new();
    for _ in 0..count {
        let names = input.number("the number of names", 1..=MOST_NAMES)?;
        all_names += names;
        input.require(all_names <= MOST_NAMES, "at most 60000 names in all")?;
        let name = |_| input.word("a name", 1..=12, "abcdefghijklmnopqrstuvwxyz");
        tablets.push((0..names).map(name).collect::<Parsed<_>>()?);
    }
    Ok(tablets)
}
