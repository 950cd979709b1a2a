//! A rectangle of values, and moves within it.

use std::ops::{Index, IndexMut};

/// `(row, column)`, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A way to face on a grid. North is towards row 0, west towards column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// Clockwise, from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn counter_clockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// Values in rows and columns, indexed by [`Cell`]: `grid[(row, column)]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `values`, given row after row.
    pub fn new(rows: usize, columns: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), rows * columns, "one value for each cell");
        Grid { rows, columns, values }
    }

    /// A grid of the same shape that holds `value` everywhere.
    pub fn same_shape<U: Clone>(&self, value: U) -> Grid<U> {
        Grid::new(self.rows, self.columns, vec![value; self.values.len()])
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// The next cell in `direction`, unless that is off the grid.
    pub fn step(&self, (row, column): Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::North => (row.checked_sub(1)?, column),
            Direction::East => (row, column + 1),
            Direction::South => (row + 1, column),
            Direction::West => (row, column.checked_sub(1)?),
        };
        (next.0 < self.rows && next.1 < self.columns).then_some(next)
    }

    /// The cells that share a side with `cell`. The grid may change while you go through them.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.map(|direction| self.step(cell, direction)).into_iter().flatten()
    }

    fn offset(&self, (row, column): Cell) -> usize {
        assert!(column < self.columns, "column {column} is off the grid");
        row * self.columns + column
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
