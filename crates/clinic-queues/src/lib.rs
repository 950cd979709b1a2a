//! Clinic Queues: one sorted queue made from many.

use kit::{Input, ListNode, Parsed};

type Queue = Option<Box<ListNode>>;

/// `solve` gets the head of each queue. A node's `val` is a patient's time, and any queue may be
/// empty.
/// It returns the head of the joined queue. Change the links, and not the times.
pub fn run(solve: fn(Vec<Queue>) -> Queue) {
    kit::with_large_stack(|| {
        let times = kit::from_list(solve(kit::read(parse)));
        match times.is_empty() {
            true => println!("empty"),
            false => println!("{}", kit::spaced(times)),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<Queue>> {
    let mut nodes_left = 100_000;
    let mut queues = Vec::new();
    for _ in 0..input.number("the number of queues", 0..=50_000)? {
        let length = input.number("the length of a queue", 0..=nodes_left)?;
        nodes_left -= length;
        queues.push(parse_queue(input, length)?);
    }
    Ok(queues)
}

fn parse_queue(input: &mut Input, length: usize) -> Parsed<Queue> {
    let mut times = Vec::new();
    for _ in 0..length {
        let time = input.number("a time", i32::MIN..=i32::MAX)?;
        input.require(times.last() <= Some(&time), "a time that is at least the one before")?;
        times.push(time);
    }
    Ok(kit::to_list(&times))
}
