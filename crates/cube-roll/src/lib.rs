//! Cube Roll: what does a die score as it rolls around a board?

use kit::{Grid, Input, Parsed};

/// `solve` gets the square board, whose values are 1 to 6, and the number of turns.
/// It returns the die's total score.
pub fn run(solve: fn(&Grid<u32>, usize) -> u32) {
    kit::with_large_stack(|| {
        let (board, turns) = kit::read(parse);
        kit::print_lines([solve(&board, turns)]);
    });
}

fn parse(input: &mut Input) -> Parsed<(Grid<u32>, usize)> {
    let side = input.number("the side of the board", 2..=20)?;
    let turns = input.number("the number of turns", 1..=1000)?;
    let values = input.numbers(side * side, "a cell's value", 1..=6)?;
    Ok((Grid::new(side, side, values), turns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("1 1", "line 1: expected the side of the board (2 to 20), found `1`"),
            ("21 1", "line 1: expected the side of the board (2 to 20), found `21`"),
            ("2 0", "line 1: expected the number of turns (1 to 1000), found `0`"),
            ("2 1001", "line 1: expected the number of turns (1 to 1000), found `1001`"),
            ("2 1\n1 0", "line 2: expected a cell's value (1 to 6), found `0`"),
            ("2 1\n1 2\n7 4", "line 3: expected a cell's value (1 to 6), found `7`"),
            ("2 1\n1 2\n3", "line 3: expected a cell's value (1 to 6), found the end of the input"),
            ("2 1\n1 2\n3 4\n5", "line 4: expected the end of the input, found `5`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn layout_changes_nothing() {
        let read = |text: &str| Input::parse_all(text.as_bytes(), parse).unwrap();
        assert_eq!(read("\u{feff}2 1\r\n\r\n 1\t2 \r\n3  4"), read("2 1\n1 2\n3 4\n"));
    }
}
