//! An Euler path, by Hierholzer's algorithm. Walk on by the least unused canal. A junction with
//! none left can only come last of what remains, so write it down and step back. That writes the
//! route from its end to its start.
//!
//! O(n + m log m) time, O(n + m) memory.

use lone_dredger::Canal;

fn solve(junctions: usize, canals: &[Canal]) -> Option<Vec<usize>> {
    // For each junction, the far end and the number of each canal, with the least last.
    let mut exits = vec![Vec::new(); junctions];
    for (number, &Canal { a, b }) in canals.iter().enumerate() {
        exits[a].push((b, number));
        exits[b].push((a, number));
    }
    for list in &mut exits {
        list.sort_unstable_by(|x, y| y.cmp(x));
    }

    let odd: Vec<usize> = (0..junctions).filter(|&at| exits[at].len() % 2 == 1).collect();
    let start = match odd.len() {
        0 => exits.iter().position(|list| !list.is_empty())?,
        2 => odd[0],
        _ => return None,
    };

    let mut used = vec![false; canals.len()];
    let mut route = Vec::new();
    let mut stack = vec![start];
    while let Some(&here) = stack.last() {
        match exits[here].pop() {
            Some((_, number)) if used[number] => {}
            Some((next, number)) => {
                used[number] = true;
                stack.push(next);
            }
            None => {
                route.push(here);
                stack.pop();
            }
        }
    }
    route.reverse();
    // A shorter route means that some canals are out of reach.
    (route.len() == canals.len() + 1).then_some(route)
}

fn main() {
    lone_dredger::run(solve);
}
