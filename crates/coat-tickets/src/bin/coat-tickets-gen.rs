//! Tickets whose repeated number comes late, comes many times, or ends a long walk.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The greatest number is on the last two tickets.
    LastPair,
    /// Read as indices, the numbers lead through every ticket, and then back to the second.
    LongCycle,
    /// The same, but they lead back to one of the last three.
    LongTail,
    /// The repeated number also takes the place of some others.
    ManyCopies,
    /// Any number, twice, anywhere.
    Twice,
    /// Every ticket has the least number, or every ticket has the greatest.
    AllSame,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LastPair, LongCycle, LongTail, ManyCopies, Twice, AllSame]);
    let hooks = gen.length(1, 12, 200_000);
    let mut numbers: Vec<usize> = (1..=hooks).collect();
    gen.shuffle(&mut numbers);

    let repeated = match shape {
        LastPair => hooks,
        LongCycle => numbers[0],
        LongTail => gen.pick(&numbers[hooks.saturating_sub(3)..]),
        ManyCopies | Twice => gen.pick(&numbers),
        AllSame => gen.pick(&[1, hooks]),
    };
    let mut tickets = vec![repeated; hooks + 1];
    match shape {
        LastPair => {
            numbers.retain(|&number| number != repeated);
            tickets[..hooks - 1].copy_from_slice(&numbers);
        }
        LongCycle | LongTail => {
            let mut index = 0;
            for next in numbers {
                tickets[index] = next;
                index = next;
            }
        }
        ManyCopies | Twice => {
            let kept = if let Twice = shape { hooks } else { gen.int(0..=hooks - 1) };
            tickets[..kept].copy_from_slice(&numbers[..kept]);
            gen.shuffle(&mut tickets);
        }
        AllSame => {}
    }
    gen.line([hooks]);
    gen.line(tickets);
}

fn main() {
    testgen::run(generate);
}
