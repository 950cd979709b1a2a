//! Keep no plan of the hall. List who is still there, and thin out the free seats rule by rule.
//!
//! O(n² + n(rc)²) time, O(n + rc) memory.

use kit::Cell;
use lunch_rush::{Diner, Hall};

fn solve(hall: Hall, diners: &[Diner]) -> Vec<Option<Cell>> {
    let mut choices: Vec<Option<Cell>> = Vec::new();
    for diner in diners {
        let present: Vec<(Cell, u32)> = (diners.iter().zip(&choices))
            .filter(|(other, _)| diner.arrives < other.leaves)
            .filter_map(|(other, &seat)| Some((seat?, other.team)))
            .collect();
        // A squared distance of 1 is a shared side, and one of 2 a shared corner.
        let near = |seat: Cell, is_mate: bool, reach: usize| {
            let counts = |&&(other, team): &&(Cell, u32)| {
                let squared = seat.0.abs_diff(other.0).pow(2) + seat.1.abs_diff(other.1).pow(2);
                (team == diner.team) == is_mate && squared <= reach
            };
            present.iter().filter(counts).count()
        };
        let mut seats: Vec<Cell> = (0..hall.rows * hall.columns)
            .map(|index| (index / hall.columns, index % hall.columns))
            .filter(|&seat| present.iter().all(|&(taken, _)| taken != seat))
            .collect();
        let (row, column) = hall.warmest;
        keep_least(&mut seats, |seat| 4 - near(seat, true, 1));
        keep_least(&mut seats, |seat| near(seat, false, 2));
        keep_least(&mut seats, |seat| seat.0.abs_diff(row) + seat.1.abs_diff(column));
        keep_least(&mut seats, |seat| hall.rows - seat.0);
        keep_least(&mut seats, |seat| seat.1);
        choices.push(seats.pop());
    }
    choices
}

fn keep_least(seats: &mut Vec<Cell>, measure: impl Fn(Cell) -> usize) {
    let least = seats.iter().map(|&seat| measure(seat)).min();
    seats.retain(|&seat| Some(measure(seat)) == least);
}

fn main() {
    lunch_rush::run(solve);
}
