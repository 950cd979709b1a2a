//! Many short queues, a few long ones, and one long queue among empty ones.

use testgen::ArrayShape::*;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The patients are dealt to the queues in turn, so every queue is about as long.
    Even,
    /// Each patient joins any queue, so some queues stay empty.
    Uneven,
    /// The same, with at most five queues.
    Few,
    /// All the patients are in the last queue.
    OneLong,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let (shape, times) = gen.shape(&[
        (Even, Random),
        (Even, Rising),
        (Uneven, FewValues),
        (Few, Random),
        (OneLong, Random),
        (Uneven, BothEnds),
    ]);
    let count = match shape {
        Few => gen.int(1..=5),
        _ => gen.length(0, 5, 50_000),
    };
    let patients = if count == 0 { 0 } else { gen.length(0, 12, 100_000) };
    let most = gen.scale(3, 12, i32::MAX);

    let mut queues = vec![Vec::new(); count];
    for (patient, time) in gen.array(times, patients, -most - 1..=most).into_iter().enumerate() {
        let index = match shape {
            Even => patient % count,
            Uneven | Few => gen.int(0..=count - 1),
            OneLong => count - 1,
        };
        queues[index].push(time);
    }
    gen.line([count]);
    for mut queue in queues {
        queue.sort_unstable();
        gen.line([queue.len() as i32].into_iter().chain(queue));
    }
}

fn main() {
    testgen::run(generate);
}
