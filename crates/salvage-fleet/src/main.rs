//! A simulation, with one function for each step. After the collisions no cell has two ships, so
//! the fleet is a map from cell to ship, which answers all that the other steps ask. The drift
//! reads a copy of the crates (double buffering), as every cell sends at once.
//!
//! O(t · (r · c + k)) time, O(r · c + k) memory.

use std::cmp::Reverse;
use std::collections::HashMap;

use kit::{Cell, Direction};
use salvage_fleet::{Bay, Outcome, Ship};

/// A ship and its place in the input.
#[derive(Clone, Copy)]
struct Numbered {
    number: usize,
    ship: Ship,
}

/// The ships that have not sunk, by their cells.
type Fleet = HashMap<Cell, Numbered>;

fn solve(mut bay: Bay, ships: &[Ship], tides: &[Direction]) -> Outcome {
    let numbered = ships.iter().enumerate();
    let mut fleet: Fleet =
        numbered.map(|(number, &ship)| (ship.cell, Numbered { number, ship })).collect();
    let mut beam = Direction::North;
    let mut landed = 0;

    for &tide in tides {
        let arrivals = sail(&bay, fleet);
        fleet = collide(&mut bay, arrivals);
        load(&mut bay, &mut fleet);
        drift(&mut bay, &fleet, tide);
        landed += signal(&bay, &mut fleet, beam);
        beam = beam.clockwise();
    }

    let mut ships = vec![None; ships.len()];
    for Numbered { number, ship } in fleet.into_values() {
        ships[number] = Some(ship);
    }
    Outcome { landed, ships }
}

/// The next cell in `direction`, if it is water.
fn water_ahead(bay: &Bay, cell: Cell, direction: Direction) -> Option<Cell> {
    bay.is_rock.step(cell, direction).filter(|&next| !bay.is_rock[next])
}

/// Moves or turns every ship, and groups them by the cells in which they end up.
fn sail(bay: &Bay, fleet: Fleet) -> HashMap<Cell, Vec<Numbered>> {
    let mut arrivals: HashMap<_, Vec<_>> = HashMap::new();
    for Numbered { number, mut ship } in fleet.into_values() {
        match water_ahead(bay, ship.cell, ship.heading) {
            Some(next) => ship.cell = next,
            None => ship.heading = ship.heading.clockwise(),
        }
        arrivals.entry(ship.cell).or_default().push(Numbered { number, ship });
    }
    arrivals
}

fn collide(bay: &mut Bay, arrivals: HashMap<Cell, Vec<Numbered>>) -> Fleet {
    let mut fleet = Fleet::new();
    for (cell, mut group) in arrivals {
        // Only a handful of ships can share a cell, so sorting them costs next to nothing.
        group.sort_by_key(|each| (Reverse(each.ship.cargo), each.number));
        let (mut survivor, sunk) = (group[0], &group[1..]);
        if !sunk.is_empty() {
            survivor.ship.heading = survivor.ship.heading.reversed();
            bay.crates[cell] += sunk.iter().map(|each| each.ship.cargo).sum::<u64>();
        }
        fleet.insert(cell, survivor);
    }
    fleet
}

fn load(bay: &mut Bay, fleet: &mut Fleet) {
    for Numbered { ship, .. } in fleet.values_mut() {
        let taken = bay.crates[ship.cell].div_ceil(2);
        bay.crates[ship.cell] -= taken;
        ship.cargo += taken;
    }
}

fn drift(bay: &mut Bay, fleet: &Fleet, tide: Direction) {
    let before = bay.crates.clone();
    // A rock holds no crates, so it sends none.
    for cell in before.cells().filter(|cell| !fleet.contains_key(cell)) {
        if let Some(next) = water_ahead(bay, cell, tide) {
            let sent = before[cell] / 2;
            bay.crates[cell] -= sent;
            bay.crates[next] += sent;
        }
    }
}

/// Shines the beam, and gives the number of crates that it lands.
fn signal(bay: &Bay, fleet: &mut Fleet, beam: Direction) -> u64 {
    let mut cell = bay.lighthouse;
    while let Some(next) = water_ahead(bay, cell, beam) {
        if let Some(Numbered { ship, .. }) = fleet.get_mut(&next) {
            ship.heading = beam;
            return std::mem::take(&mut ship.cargo);
        }
        cell = next;
    }
    0
}

fn main() {
    salvage_fleet::run(solve);
}
