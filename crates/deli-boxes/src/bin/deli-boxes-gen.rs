//! Well-packed logs, deep or flat, of which many are then spoilt in one place.

use testgen::Gen;

const BOXES: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

#[derive(Clone, Copy)]
enum Shape {
    /// One log, with every box inside the one before.
    Deep,
    /// The same with a stray lid at the end.
    DeepAndStray,
    /// One log, with every box beside the one before.
    Flat,
    /// Many logs, each with at most one fault.
    Spoilt,
    /// The same, with boxes that go deeper.
    SpoiltDeep,
    /// Many logs of any marks.
    Noise,
    /// One log without a lid: the greatest depth, and the most boxes left open.
    Unclosed,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Deep, DeepAndStray, Flat, Spoilt, SpoiltDeep, Noise, Unclosed]);
    let logs = match shape {
        Deep | DeepAndStray | Flat | Unclosed => 1,
        _ => gen.length(1, 4, 100),
    };
    gen.line([logs]);
    for _ in 0..logs {
        let length = match logs {
            1 => gen.length(1, 12, 2_000_000),
            _ => gen.length(1, 10, 20_000),
        };
        let boxes = length.div_ceil(2);
        let log = match shape {
            Deep => packed(gen, boxes, 1.0),
            DeepAndStray => [packed(gen, boxes - 1, 1.0), vec![gen.pick(&BOXES).1]].concat(),
            Flat => packed(gen, boxes, 0.0),
            Spoilt => spoilt(gen, boxes, 0.5),
            SpoiltDeep => spoilt(gen, boxes, 0.8),
            Noise => gen.word(length, "([{([{)]}").chars().collect(),
            Unclosed => gen.word(length, "([{").chars().collect(),
        };
        gen.line([String::from_iter(log)]);
    }
}

/// A log without a fault. Given the choice, it opens a box with the probability `eagerness`.
fn packed(gen: &mut Gen, mut boxes: usize, eagerness: f64) -> Vec<char> {
    let (mut log, mut lids) = (Vec::new(), Vec::new());
    while boxes > 0 || !lids.is_empty() {
        if boxes > 0 && (lids.is_empty() || gen.chance(eagerness)) {
            let (opening, lid) = gen.pick(&BOXES);
            log.push(opening);
            lids.push(lid);
            boxes -= 1;
        } else {
            log.extend(lids.pop());
        }
    }
    log
}

/// A packed log that is cut short, has a mark changed, has two swapped, or is left alone.
fn spoilt(gen: &mut Gen, boxes: usize, eagerness: f64) -> Vec<char> {
    let mut log = packed(gen, boxes, eagerness);
    let at = gen.int(1..=log.len() - 1);
    match gen.int(0..=3) {
        0 => log.truncate(at),
        1 => log[at] = gen.pick(&BOXES).1,
        2 => log.swap(at - 1, at),
        _ => {}
    }
    log
}

fn main() {
    testgen::run(generate);
}
