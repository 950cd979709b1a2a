//! Lifeboat Cover: how long may a call for help wait, and where is it never answered?

use kit::{Grid, Input, Parsed};

/// What a cell of the chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Land,
    Water,
    /// Water with a lifeboat on it.
    Lifeboat,
}

/// How well the lifeboats serve the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    /// The longest wait of any water cell that a lifeboat can reach.
    pub longest_wait: u32,
    /// The number of water cells that no lifeboat can reach.
    pub cut_off: usize,
}

/// `solve` gets the chart, which has at least one lifeboat.
/// It returns the longest wait, and the number of water cells that no lifeboat can reach.
pub fn run(solve: fn(&Grid<Tile>) -> Cover) {
    let Cover { longest_wait, cut_off } = solve(&kit::read(parse));
    kit::print_lines([format!("{longest_wait} {cut_off}")]);
}

fn parse(input: &mut Input) -> Parsed<Grid<Tile>> {
    let rows = input.number("the number of rows", 1..=600)?;
    let columns = input.number("the number of columns", 1..=600)?;
    let mut tiles = Vec::new();
    for _ in 0..rows {
        let row = input.word("a row", columns..=columns, "#.L")?;
        tiles.extend(row.chars().map(|symbol| match symbol {
            '#' => Tile::Land,
            '.' => Tile::Water,
            _ => Tile::Lifeboat,
        }));
    }
    input.require(tiles.contains(&Tile::Lifeboat), "a lifeboat somewhere on the chart")?;
    Ok(Grid::new(rows, columns, tiles))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("2 2\n..\n#.", "line 3: expected a lifeboat somewhere on the chart, found `#.`"),
            ("1 2\nL", "line 2: expected a row (2 of the characters #.L), found `L`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
