//! Harbours whose rules follow a hidden order, and sometimes one rule more that goes against it.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One line of all the ships, so that only one is ever free.
    Chain,
    /// A line from the highest number down to the lowest.
    Countdown,
    /// One ship holds back all the others, which are then free at once.
    Fan,
    /// Each ship holds back the next two, so that the paths are too many to follow.
    Ladder,
    /// Several harbours, with rules between nearby ships of the hidden order.
    Local,
    /// Several harbours, with rules between any ships.
    Tangle,
    /// One ship waits for all the others.
    Funnel,
    /// One cycle through all the ships.
    Ring,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Chain, Countdown, Fan, Ladder, Local, Tangle, Funnel, Ring]);
    let harbours = match shape {
        Local | Tangle => gen.length(1, 3, 20),
        _ => 1,
    };
    gen.line([harbours]);
    for _ in 0..harbours {
        let ships = match shape {
            Ladder => gen.length(1, 8, 100_000),
            Local | Tangle => gen.length(1, 6, 5_000),
            _ => gen.length(1, 8, 200_000),
        };
        let mut rules = rules(gen, shape, ships);
        // The largest single harbours get no short cycle, so that no solver can stop early.
        let may_get_cycle = ships > 1 && (harbours > 1 || ships < 10_000);
        if shape == Ring && ships > 1 {
            rules.push((ships - 1, 0));
        } else if may_get_cycle && gen.chance(0.4) {
            let start = gen.int(0..=rules.len() - 1);
            let (first, mut last) = rules[start];
            // Walk on from that rule for a while, and close the walk into a cycle.
            for _ in 0..gen.int(0..=5) {
                last = rules.iter().find(|rule| rule.0 == last).map_or(last, |rule| rule.1);
            }
            rules.push((last, first));
        }

        let mut numbers: Vec<usize> = (1..=ships).rev().collect();
        if shape != Countdown {
            gen.shuffle(&mut numbers);
        }
        gen.shuffle(&mut rules);
        gen.line([ships, rules.len()]);
        for (before, after) in rules {
            gen.line([numbers[before], numbers[after]]);
        }
    }
}

/// Pairs of places in the hidden order, the earlier first; at least one if there are two ships.
fn rules(gen: &mut Gen, shape: Shape, ships: usize) -> Vec<(usize, usize)> {
    let chain = (1..ships).map(|place| (place - 1, place));
    match shape {
        Shape::Chain | Shape::Countdown | Shape::Ring => chain.collect(),
        Shape::Fan => (1..ships).map(|place| (0, place)).collect(),
        Shape::Funnel => (1..ships).map(|place| (place - 1, ships - 1)).collect(),
        Shape::Ladder => chain.chain((2..ships).map(|place| (place - 2, place))).collect(),
        Shape::Local | Shape::Tangle => {
            let reach = if shape == Shape::Local { 3 } else { ships };
            let count = gen.int(ships / 2..=2 * (ships - 1));
            let rule = |_| {
                let before = gen.int(0..=ships - 2);
                (before, gen.int(before + 1..=(before + reach).min(ships - 1)))
            };
            (0..count).map(rule).collect()
        }
    }
}

fn main() {
    testgen::run(generate);
}
