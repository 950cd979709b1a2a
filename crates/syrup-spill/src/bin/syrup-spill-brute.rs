//! Count through all the sets of doors. Hold each row as bits, and smear them once a minute.
//!
//! O(2^d + C · tr) time for C choices of doors, O(r) memory.

use kit::{Cell, Grid};
use syrup_spill::{Damage, Tile};

fn solve(warehouse: &Grid<Tile>, most_shut: usize, minutes: usize) -> Damage {
    // With a spare row above and below.
    let bits = |wanted: &dyn Fn(Tile) -> bool| {
        let mut rows = vec![0u32; warehouse.rows() + 2];
        for (row, column) in warehouse.cells() {
            rows[row + 1] |= u32::from(wanted(warehouse[(row, column)])) << column;
        }
        rows
    };
    let doors: Vec<Cell> = warehouse.cells().filter(|&at| warehouse[at] == Tile::Door).collect();
    let sacks = bits(&|tile| tile == Tile::Sack);
    let outcome = |set: usize| {
        let mut open = bits(&|tile| tile != Tile::Wall);
        for (index, &(row, column)) in doors.iter().enumerate() {
            open[row + 1] ^= u32::from(set >> index & 1 == 1) << column;
        }
        let mut wet = bits(&|tile| tile == Tile::Leak);
        for _ in 0..minutes {
            let old = wet.clone();
            for row in 1..=warehouse.rows() {
                let beside = old[row - 1] | old[row + 1] | old[row] << 1 | old[row] >> 1;
                wet[row] |= beside & open[row];
            }
        }
        let spoilt: u32 = wet.iter().zip(&sacks).map(|(a, b)| (a & b).count_ones()).sum();
        (spoilt as usize, set.count_ones() as usize)
    };
    let sets = (0..1usize << doors.len()).filter(|set| set.count_ones() as usize <= most_shut);
    let (spoilt, doors_shut) = sets.map(outcome).min().expect("shutting nothing is allowed");
    Damage { spoilt, doors_shut }
}

fn main() {
    syrup_spill::run(solve);
}
