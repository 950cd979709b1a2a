//! Grids of walls and open cells.

use crate::Gen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridShape {
    Open,
    Solid,
    /// Each cell is a wall with this probability. Near 0.4, the open regions wind the most.
    Scattered(f64),
    /// No two open cells share a side.
    Checkerboard,
    /// One corridor from the top left, that turns at the end of every second row.
    Serpentine,
    /// Corridors from the top left, with just one way between any two open cells.
    Maze,
}

impl Gen {
    /// The rows of a grid of at least one cell, with `true` for a wall.
    pub fn walls(&mut self, shape: GridShape, rows: usize, columns: usize) -> Vec<Vec<bool>> {
        let mut is_wall = |row: usize, column: usize| match shape {
            GridShape::Open => false,
            GridShape::Solid | GridShape::Maze => true,
            GridShape::Scattered(share) => self.chance(share),
            GridShape::Checkerboard => (row + column) % 2 == 1,
            GridShape::Serpentine => match row % 4 {
                1 => column + 1 < columns,
                3 => column > 0,
                _ => false,
            },
        };
        let mut walls: Vec<Vec<bool>> = (0..rows)
            .map(|row| (0..columns).map(|column| is_wall(row, column)).collect())
            .collect();
        if shape == GridShape::Maze {
            self.dig_maze(&mut walls);
        }
        walls
    }

    /// Adds a line of text for each row.
    pub fn wall_lines(&mut self, walls: &[Vec<bool>], wall: char, open: char) {
        for row in walls {
            let letters = row.iter().map(|&is_wall| if is_wall { wall } else { open });
            self.line([letters.collect::<String>()]);
        }
    }

    /// A depth-first walk at random, two cells at a step.
    fn dig_maze(&mut self, walls: &mut [Vec<bool>]) {
        walls[0][0] = false;
        let mut trail = vec![(0usize, 0usize)];
        while let Some(&(row, column)) = trail.last() {
            let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
            let mut ahead = vec![(up, column), (row + 2, column), (row, left), (row, column + 2)];
            ahead.retain(|&(r, c)| r < walls.len() && c < walls[r].len() && walls[r][c]);
            if ahead.is_empty() {
                trail.pop();
                continue;
            }
            let (next_row, next_column) = self.pick(&ahead);
            walls[(row + next_row) / 2][(column + next_column) / 2] = false;
            walls[next_row][next_column] = false;
            trail.push((next_row, next_column));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GridShape::*;
    use super::*;

    #[test]
    fn regular_shapes_are_drawn() {
        for (shape, expected) in [
            (Open, "... ... ... ... "),
            (Solid, "### ### ### ### "),
            (Checkerboard, ".#. #.# .#. #.# "),
            (Serpentine, "... ##. ... .## "),
        ] {
            let mut gen = Gen::new(1, 1);
            let walls = gen.walls(shape, 4, 3);
            gen.wall_lines(&walls, '#', '.');
            assert_eq!(gen.text.replace('\n', " "), expected);
        }
    }

    #[test]
    fn a_maze_has_every_room_and_one_door_fewer() {
        let walls = Gen::new(1, 100).walls(Maze, 21, 20);
        assert!(walls.iter().step_by(2).all(|row| row.iter().step_by(2).all(|wall| !wall)));
        let rooms = 11 * 10;
        assert_eq!(walls.iter().flatten().filter(|wall| !**wall).count(), rooms + rooms - 1);
    }
}
