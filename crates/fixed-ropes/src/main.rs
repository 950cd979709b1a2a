//! Sort, then merge the intervals. Taken in order of their low marks, each rope either joins the
//! latest stretch or starts a new one: all the earlier stretches end below it.
//!
//! O(n log n) time, O(n) memory.

use fixed_ropes::Span;

fn solve(mut ropes: Vec<Span>) -> Vec<Span> {
    ropes.sort_unstable_by_key(|rope| rope.low);

    let mut stretches: Vec<Span> = Vec::new();
    for rope in ropes {
        match stretches.last_mut() {
            // A rope may lie wholly within the stretch, and must not shorten it.
            Some(latest) if rope.low <= latest.high => latest.high = latest.high.max(rope.high),
            _ => stretches.push(rope),
        }
    }
    stretches
}

fn main() {
    fixed_ropes::run(solve);
}
