//! A simulation with a tuple as a sort key. Give each free seat one tuple, with the rules in order
//! and each turned so that less is better, and take the least. Seats are cleared only when someone
//! arrives, so the clock never has to tick.
//!
//! O(n · rc) time, O(n + rc) memory.

use std::cmp::Reverse;

use kit::{Cell, Grid};
use lunch_rush::{Diner, Hall};

fn solve(hall: Hall, diners: &[Diner]) -> Vec<Option<Cell>> {
    let Hall { rows, columns, warmest } = hall;
    let mut seats: Grid<Option<Diner>> = Grid::new(rows, columns, vec![None; rows * columns]);
    let mut choices = Vec::new();
    for &diner in diners {
        for seat in seats.cells() {
            seats[seat] = seats[seat].filter(|sitter| sitter.leaves > diner.arrives);
        }
        let free = seats.cells().filter(|&seat| seats[seat].is_none());
        let choice = free.min_by_key(|&seat| {
            let (mates, strangers) = company(&seats, seat, diner.team);
            (Reverse(mates), strangers, distance(seat, warmest), Reverse(seat.0), seat.1)
        });
        if let Some(seat) = choice {
            seats[seat] = Some(diner);
        }
        choices.push(choice);
    }
    choices
}

/// The diners of the same team beside a free seat, and those of other teams around it.
fn company(seats: &Grid<Option<Diner>>, seat: Cell, team: u32) -> (usize, usize) {
    let (mut mates, mut strangers) = (0, 0);
    for row in seat.0.saturating_sub(1)..seats.rows().min(seat.0 + 2) {
        for column in seat.1.saturating_sub(1)..seats.columns().min(seat.1 + 2) {
            let Some(sitter) = seats[(row, column)] else { continue };
            if sitter.team != team {
                strangers += 1;
            } else if distance(seat, (row, column)) == 1 {
                mates += 1;
            }
        }
    }
    (mates, strangers)
}

fn distance(a: Cell, b: Cell) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

fn main() {
    lunch_rush::run(solve);
}
