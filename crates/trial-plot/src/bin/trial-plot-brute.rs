//! For each side in turn, look at every bed of every square, until no square has one crop.
//!
//! O(n⁵) time for a field of side n, O(1) memory.

use kit::Grid;
use trial_plot::Plots;

fn solve(field: &Grid<char>) -> Plots {
    let mut best = Plots { side: 0, squares: 0 };
    loop {
        let side = best.side + 1;
        let is_plot = |&(top, left): &(usize, usize)| {
            let crop = field[(top, left)];
            let is_pure = |row| (left..left + side).all(|column| field[(row, column)] == crop);
            top + side <= field.rows()
                && left + side <= field.columns()
                && (top..top + side).all(is_pure)
        };
        match field.cells().filter(is_plot).count() {
            0 => return best,
            squares => best = Plots { side, squares },
        }
    }
}

fn main() {
    trial_plot::run(solve);
}
