//! Nothing is grouped or looked up. Each step works out every ship's and cell's new state from a
//! copy of the old one, and goes through all the ships to answer any question.
//!
//! O(t · k · (r · c + k)) time, O(r · c + k) memory.

use kit::{Cell, Direction};
use salvage_fleet::{Bay, Outcome, Ship};

fn solve(bay: Bay, ships: &[Ship], tides: &[Direction]) -> Outcome {
    let Bay { is_rock, mut crates, lighthouse } = bay;
    let mut ships: Vec<Option<Ship>> = ships.iter().copied().map(Some).collect();
    let mut landed = 0;

    for (turn, &tide) in tides.iter().enumerate() {
        for ship in ships.iter_mut().flatten() {
            match is_rock.step(ship.cell, ship.heading) {
                Some(next) if !is_rock[next] => ship.cell = next,
                _ => ship.heading = ship.heading.clockwise(),
            }
        }

        let old = ships.clone();
        for (number, slot) in ships.iter_mut().enumerate() {
            let Some(ship) = slot else { continue };
            let (mut met, mut beaten) = (false, false);
            for (other, rival) in old.iter().enumerate() {
                if let Some(rival) = rival.filter(|it| other != number && it.cell == ship.cell) {
                    met = true;
                    beaten |= rival.cargo > ship.cargo;
                    beaten |= rival.cargo == ship.cargo && other < number;
                }
            }
            if beaten {
                crates[ship.cell] += ship.cargo;
                *slot = None;
            } else if met {
                ship.heading = ship.heading.clockwise().clockwise();
            }
        }

        for ship in ships.iter_mut().flatten() {
            let left = crates[ship.cell] / 2;
            ship.cargo += crates[ship.cell] - left;
            crates[ship.cell] = left;
        }

        let old = crates.clone();
        let sent_by = |cell: Cell| {
            let is_open = is_rock.step(cell, tide).is_some_and(|next| !is_rock[next]);
            match is_open && ships.iter().flatten().all(|ship| ship.cell != cell) {
                true => old[cell] / 2,
                false => 0,
            }
        };
        for cell in old.cells() {
            let received = old.step(cell, tide.reversed()).map_or(0, sent_by);
            crates[cell] = old[cell] - sent_by(cell) + received;
        }

        // The beam finds a ship that sees the lighthouse first when it looks back along the beam.
        let beam = Direction::ALL[turn % 4];
        let old = ships.clone();
        let blocks = |cell: Cell| is_rock[cell] || old.iter().flatten().any(|it| it.cell == cell);
        let back = |&cell: &Cell| is_rock.step(cell, beam.reversed());
        for ship in ships.iter_mut().flatten() {
            let mut view = std::iter::successors(back(&ship.cell), back);
            if view.find(|&cell| blocks(cell)) == Some(lighthouse) {
                landed += ship.cargo;
                *ship = Ship { cell: ship.cell, heading: beam, cargo: 0 };
            }
        }
    }
    Outcome { landed, ships }
}

fn main() {
    salvage_fleet::run(solve);
}
