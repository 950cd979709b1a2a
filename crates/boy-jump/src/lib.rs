//! Boy Jump: how soon can three people in a maze stand on one cell?

use kit::{Cell, Grid, Input, Parsed};

/// What a cell of the maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    Wall,
}

/// The earliest meeting of all three people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// The number of steps until they meet.
    pub time: u32,
    /// The number of cells on which they can meet at that time.
    pub cells: usize,
}

/// `solve` gets the maze and each person's start, with rows and columns counted from 0.
/// It returns their earliest meeting, or `None` if the three can never meet.
pub fn run(solve: fn(&Grid<Tile>, [Cell; 3]) -> Option<Meeting>) {
    let (maze, starts) = kit::read(parse);
    match solve(&maze, starts) {
        Some(Meeting { time, cells }) => kit::print_lines([time.to_string(), cells.to_string()]),
        None => kit::print_lines([-1]),
    }
}

fn parse(input: &mut Input) -> Parsed<(Grid<Tile>, [Cell; 3])> {
    let rows = input.number("the number of rows", 2..=100)?;
    let columns = input.number("the number of columns", 2..=100)?;

    let mut tiles = Vec::new();
    for _ in 0..rows {
        let row = input.word("a row of the maze", columns..=columns, "01")?;
        tiles.extend(row.chars().map(|digit| if digit == '0' { Tile::Open } else { Tile::Wall }));
    }
    let maze = Grid::new(rows, columns, tiles);

    let mut starts = [(0, 0); 3];
    for pursuer in 0..starts.len() {
        let row = input.number("a pursuer's row", 1..=rows)?;
        let column = input.number("a pursuer's column", 1..=columns)?;
        let start = (row - 1, column - 1);
        input.require(maze[start] == Tile::Open, "a start on an open cell")?;
        input.require(!starts[..pursuer].contains(&start), "a start that no other pursuer has")?;
        starts[pursuer] = start;
    }
    Ok((maze, starts))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("", "line 1: expected the number of rows (2 to 100), found the end of the input"),
            ("1 2", "line 1: expected the number of rows (2 to 100), found `1`"),
            ("2 101", "line 1: expected the number of columns (2 to 100), found `101`"),
            ("2 2\n0", "line 2: expected a row of the maze (2 of the characters 01), found `0`"),
            ("2 2\n02", "line 2: expected a row of the maze (2 of the characters 01), found `02`"),
            ("2 3\n000\n001\n3 1", "line 4: expected a pursuer's row (1 to 2), found `3`"),
            ("2 3\n000\n001\n1 0", "line 4: expected a pursuer's column (1 to 3), found `0`"),
            ("2 3\n000\n001\n2 3", "line 4: expected a start on an open cell, found `3`"),
            (
                "2 2\n00\n00\n1 1\n1 2\n1 1",
                "line 6: expected a start that no other pursuer has, found `1`",
            ),
            ("2 2\n00\n00\n1 1\n1 2\n2 1\n2 2", "line 7: expected the end of the input, found `2`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
