use kit::Direction::{self, East, North, South, West};
use kit::Grid;

/// `abc` above `def`.
fn letters() -> Grid<char> {
    Grid::new(2, 3, "abcdef".chars().collect())
}

#[test]
fn cells_go_row_after_row() {
    let mut grid = letters();
    grid[(1, 0)] = 'D';
    assert_eq!(grid.cells().map(|cell| grid[cell]).collect::<String>(), "abcDef");
}

#[test]
fn same_shape_keeps_rows_and_columns() {
    let zeros = letters().same_shape(0);
    assert_eq!((zeros.rows(), zeros.columns(), zeros[(1, 2)]), (2, 3, 0));
}

#[test]
fn steps_stop_at_every_edge() {
    let steps = |cell| Direction::ALL.map(|direction| letters().step(cell, direction));
    assert_eq!(steps((0, 0)), [None, Some((0, 1)), Some((1, 0)), None]);
    assert_eq!(steps((1, 2)), [Some((0, 2)), None, None, Some((1, 1))]);
}

#[test]
fn neighbours_share_a_side() {
    let grid = letters();
    assert_eq!(grid.neighbours((0, 1)).map(|cell| grid[cell]).collect::<String>(), "cea");
}

#[test]
#[should_panic(expected = "column 3 is off the grid")]
fn a_column_does_not_wrap_into_the_next_row() {
    let _ = letters()[(0, 3)];
}

#[test]
fn directions_turn() {
    assert_eq!(Direction::ALL.map(Direction::clockwise), [East, South, West, North]);
    assert_eq!(Direction::ALL.map(Direction::reversed), [South, West, North, East]);
    assert_eq!(Direction::ALL.map(Direction::counter_clockwise), [West, North, East, South]);
}
