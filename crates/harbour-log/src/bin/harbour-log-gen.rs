//! Logs of all the boats or of a few, with questions about long, short or any stretches.

use testgen::Gen;

const BOATS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// Every question covers most of the log, and hardly any two are the same.
    Long,
    /// Only three boats, from both ends of the alphabet.
    FewBoats,
    /// The boats pass in turn, so that the answers run from 0 to 26.
    InTurn,
    /// Questions about three entries at most.
    Short,
    /// One boat.
    OneBoat,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Long, FewBoats, InTurn, Short, OneBoat]);
    let entries = gen.length(1, 12, 1_000_000);
    let questions = gen.length(1, 5, 200_000);
    let log = match shape {
        Long => gen.word(entries, &BOATS[..gen.scale(1, 5, 26)]),
        FewBoats | Short => gen.word(entries, "aqz"),
        InTurn => BOATS.chars().cycle().take(entries).collect(),
        OneBoat => "z".repeat(entries),
    };

    gen.line([entries, questions]);
    gen.line([log]);
    for _ in 0..questions {
        let first = match shape {
            Long => gen.int(1..=1 + entries / 20),
            _ => gen.int(1..=entries),
        };
        let last = match shape {
            Long => gen.int(entries - entries / 20..=entries),
            Short => gen.int(first..=entries.min(first + 2)),
            _ => gen.int(first..=entries),
        };
        gen.line([first, last]);
    }
}

fn main() {
    testgen::run(generate);
}
