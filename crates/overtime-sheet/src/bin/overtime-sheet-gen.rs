//! Days of one record or of hundreds, round office hours that are long or short.

use std::collections::HashSet;

use testgen::Gen;

const LAST: usize = 24 * 60 - 1;

#[derive(Clone, Copy)]
enum Shape {
    /// One record for each person: the longest sheet, and only open stays.
    Crowd,
    /// A few records for each person, at any times.
    Ordinary,
    /// As many records for one person as will fit.
    Restless,
    /// Times at midnight, at opening and at closing, or a minute off: many ties.
    Borders,
    /// The office is open nearly all day, so that most totals are 0.
    LongHours,
    /// It is open for one minute, and people stay all day: the greatest totals.
    ShortHours,
}

fn clock(minute: usize) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}

/// A name that is not yet taken. Short ones from few letters are often prefixes of others.
fn new_name(gen: &mut Gen, taken: &mut HashSet<String>) -> String {
    loop {
        let longest = gen.grow(3, 3, 10);
        let length = gen.int(1..=longest);
        let name = gen.word(length, "ainotuz");
        if taken.insert(name.clone()) {
            return name;
        }
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Crowd, Ordinary, Restless, Borders, LongHours, ShortHours]);
    let count = gen.length(1, 8, 5_000);
    let opening = if let LongHours = shape { gen.int(0..=1) } else { gen.int(1..=LAST - 2) };
    let closing = match shape {
        LongHours => LAST,
        ShortHours => opening + 1,
        _ => gen.int(opening + 1..=LAST - 1),
    };
    let mut taken = HashSet::new();
    let mut records = Vec::new();
    while records.len() < count {
        let name = new_name(gen, &mut taken);
        let wanted = match shape {
            Crowd => 1,
            Restless => LAST + 1,
            ShortHours => gen.int(1..=2),
            _ => gen.int(1..=5),
        };
        let wanted = wanted.min(count - records.len());
        let borders = [0, LAST, opening.max(1) - 1, opening, opening + 1, closing, closing + 1];
        let mut times: Vec<usize> = match shape {
            Borders => (0..wanted).map(|_| gen.pick(&borders)).collect(),
            ShortHours => (0..wanted).map(|_| gen.pick(&[0, LAST])).collect(),
            _ => gen.distinct(wanted, 0..=LAST),
        };
        times.sort_unstable();
        times.dedup();
        let first = usize::from(gen.chance(0.35));
        for (turn, time) in (first..).zip(times) {
            records.push(format!("{} {name} {}", clock(time), ["in", "out"][turn % 2]));
        }
    }
    gen.shuffle(&mut records);
    gen.line([count.to_string(), clock(opening), clock(closing)]);
    for record in records {
        gen.line([record]);
    }
}

fn main() {
    testgen::run(generate);
}
