//! Winding Crossword: how many trails in a grid spell each word?

use kit::{Cell, Grid, Input, Parsed};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const MOST_TRAILS: usize = 350_000;

/// `solve` gets the grid, with `#` for a black square, and the words.
/// It returns the number of trails that spell each word, in the order of the words.
pub fn run(solve: fn(&Grid<char>, &[String]) -> Vec<usize>) {
    kit::with_large_stack(|| {
        let (grid, words) = kit::read(parse);
        kit::print_lines(solve(&grid, &words));
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<char>, Vec<String>)> {
    let rows = input.number("the number of rows", 1..=12)?;
    let columns = input.number("the number of columns", 1..=12)?;
    let mut squares = Vec::new();
    for _ in 0..rows {
        squares.extend(input.word("a row", columns..=columns, &format!("{LETTERS}#"))?.chars());
    }
    let grid = Grid::new(rows, columns, squares);
    let count = input.number("the number of words", 1..=10_000)?;
    let words = (0..count).map(|_| input.word("a word", 1..=16, LETTERS));
    let words: Vec<String> = words.collect::<Parsed<_>>()?;

    let mut sorted: Vec<&[u8]> = words.iter().map(String::as_bytes).collect();
    sorted.sort_unstable();
    let mut trails = 0;
    for cell in grid.cells() {
        tally(&grid, cell, &sorted, &mut Vec::new(), &mut trails);
    }
    input.require(trails <= MOST_TRAILS, "words whose beginnings have at most 350000 trails")?;
    Ok((grid, words))
}

/// Counts the trails that go on from `trail` to `cell` and begin one of the sorted `words`, which
/// all begin as `trail` does. It gives up once there are too many.
fn tally(grid: &Grid<char>, cell: Cell, words: &[&[u8]], trail: &mut Vec<Cell>, total: &mut usize) {
    if *total > MOST_TRAILS || trail.contains(&cell) {
        return;
    }
    let letter = Some(grid[cell] as u8);
    let first = words.partition_point(|word| word.get(trail.len()).copied() < letter);
    let end = words.partition_point(|word| word.get(trail.len()).copied() <= letter);
    if first < end {
        *total += 1;
        trail.push(cell);
        for next in grid.neighbours(cell) {
            tally(grid, next, &words[first..end], trail, total);
        }
        trail.pop();
    }
}
