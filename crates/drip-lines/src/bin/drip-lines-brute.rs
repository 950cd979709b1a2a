//! List the ways to fill each row on its own. Try every choice of one for each row, and test only
//! the full bench.
//!
//! O(((n − 1)!)^(n − 1) · n⁴) time.

use drip_lines::Plans;
use kit::Grid;

fn solve(herbs: Grid<usize>, lines: &Grid<usize>) -> Option<Plans> {
    let side = herbs.rows();
    let options: Vec<Vec<Vec<usize>>> = (0..side).map(|row| fillings(&herbs, row)).collect();
    let mut rivals = Vec::new();
    for a in herbs.cells() {
        let later = herbs.cells().filter(|&b| a < b && (a.1 == b.1 || lines[a] == lines[b]));
        rivals.extend(later.map(|b| (a, b)));
    }
    let mut plans = Vec::new();
    let mut rows: Vec<&[usize]> = vec![&[]; side];
    for mut choice in 0..options.iter().map(Vec::len).product() {
        for (row, ways) in rows.iter_mut().zip(&options) {
            *row = &ways[choice % ways.len()];
            choice /= ways.len();
        }
        if rivals.iter().all(|&(a, b)| rows[a.0][a.1] != rows[b.0][b.1]) {
            plans.push(rows.concat());
        }
    }
    let count = plans.len();
    Some(Plans { count, first: Grid::new(side, side, plans.into_iter().min()?) })
}

/// Every order of the herbs that agrees with what is planted in `row`.
fn fillings(herbs: &Grid<usize>, row: usize) -> Vec<Vec<usize>> {
    let mut ways: Vec<Vec<usize>> = vec![Vec::new()];
    for column in 0..herbs.columns() {
        let mut longer = Vec::new();
        for way in &ways {
            for herb in 1..=herbs.columns() {
                if !way.contains(&herb) && [0, herb].contains(&herbs[(row, column)]) {
                    longer.push([way, &[herb][..]].concat());
                }
            }
        }
        ways = longer;
    }
    ways
}

fn main() {
    drip_lines::run(solve);
}
