//! Walk pot by pot, mark each as wet, and turn right at an edge or a wet pot.
//!
//! O(rc) time and memory.

use kit::{Cell, Direction, Grid};

fn solve(needs: &Grid<u32>, capacity: u32) -> Vec<Cell> {
    let mut is_wet = needs.same_shape(false);
    let mut refills = Vec::new();
    let mut poured = 0;
    let mut place = Some(((0, 0), Direction::East));
    while let Some((pot, heading)) = place {
        is_wet[pot] = true;
        poured += needs[pot];
        if poured > capacity {
            refills.push(pot);
            poured = needs[pot];
        }
        place = [heading, heading.clockwise()].into_iter().find_map(|way| {
            needs.step(pot, way).filter(|&next| !is_wet[next]).map(|next| (next, way))
        });
    }
    refills
}

fn main() {
    watering_can::run(solve);
}
