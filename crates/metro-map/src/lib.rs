//! Metro Map: a second map of the same stations and tunnels.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use kit::{GraphNode, Input, Parsed, UnionFind};

type Station = Option<Rc<RefCell<GraphNode>>>;

/// `solve` gets station 1 of the map, or `None` if the map is empty.
/// It returns station 1 of a deep copy, or `None` if the map is empty.
pub fn run(solve: fn(&Station) -> Station) {
    kit::with_large_stack(|| {
        let station = kit::to_graph(&kit::read(parse));
        let copy = kit::checked_copy(&station, || solve(&station));
        match copy.and_then(|copy| kit::from_graph(&copy)) {
            Ok(lists) => {
                println!("{}", lists.len());
                kit::print_lines(
                    lists.iter().zip(1..).map(|(neighbors, val)| {
                        kit::spaced(std::iter::once(&val).chain(neighbors))
                    }),
                );
            }
            Err(what) => println!("{what}"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<Vec<i32>>> {
    let count: usize = input.number("the number of stations", 0..=100_000)?;
    let tunnels = input.number("the number of tunnels", 0..=150_000)?;
    let mut neighbors = vec![Vec::new(); count];
    let mut joined = HashSet::new();
    let mut groups = UnionFind::new(count);
    let mut parts = count;
    for _ in 0..tunnels {
        let a = input.number("a station", 1..=count)?;
        let b = input.number("a station", 1..=count)?;
        input.require(a != b, "a tunnel between two different stations")?;
        input.require(joined.insert((a.min(b), a.max(b))), "a tunnel that is not listed twice")?;
        neighbors[a - 1].push(b as i32);
        neighbors[b - 1].push(a as i32);
        parts -= usize::from(groups.union(a - 1, b - 1));
    }
    input.require(parts <= 1, "tunnels that connect all the stations")?;
    Ok(neighbors)
}
