//! Grids with words that are traced through them, and near misses. Each shape keeps to the limit on
//! trails: long words come only with a small grid, or with many different letters.

use kit::Grid;
use testgen::Gen;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// All the words begin with a run of the letter that fills most of the grid.
    SharedStart,
    /// The longest words, in all the letters: a search that does not prune never ends.
    LongWords,
    /// Short words in two letters, which repeat and are prefixes of each other.
    TwoLetters,
    /// One letter only: the greatest answer, and nearly the most trails.
    OneLetter,
    /// A small grid of few letters, where long words run into themselves.
    Cramped,
    /// Many black squares.
    Blocked,
    /// One row or one column.
    Strip,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape =
        gen.shape(&[SharedStart, LongWords, TwoLetters, OneLetter, Cramped, Blocked, Strip]);
    let side = if shape == Cramped { 4 } else { 12 };
    let mut sides = [gen.length(1, 4, side), gen.length(2, 4, side)];
    if shape == Strip {
        sides[0] = 1;
    }
    gen.shuffle(&mut sides);
    let [rows, columns] = sides;
    let (letters, longest) = match shape {
        SharedStart => (&LETTERS[1..], gen.grow(2, 3, 7)),
        LongWords => (LETTERS, gen.scale(3, 6, 16)),
        TwoLetters => ("az", gen.grow(2, 4, 7)),
        OneLetter => ("o", gen.grow(2, 5, 8)),
        Cramped | Strip => ("ab", gen.scale(3, 6, 16)),
        Blocked => ("abc", gen.grow(2, 4, 8)),
    };
    let mut grid = Grid::new(rows, columns, gen.word(rows * columns, letters).chars().collect());
    for cell in grid.cells() {
        if shape == SharedStart && cell.0 < rows - rows / 4 {
            grid[cell] = 'a';
        } else if shape == Blocked && gen.chance(0.25) {
            grid[cell] = '#';
        }
    }
    gen.line([rows, columns]);
    for row in 0..rows {
        gen.line([(0..columns).map(|column| grid[(row, column)]).collect::<String>()]);
    }

    let count = gen.length(1, 6, 10_000);
    gen.line([count]);
    for _ in 0..count {
        let length = gen.int(1..=longest);
        let word = match shape {
            SharedStart => {
                let ending = if gen.chance(0.02) { 1 } else { 3 };
                "a".repeat(longest) + &gen.word(ending, letters)
            }
            _ if gen.chance(0.2) => gen.word(length, letters),
            _ => traced(gen, &grid, length),
        };
        gen.line([word]);
    }
}

/// The letters of a random walk, which now and then comes back to a square or crosses a black one.
fn traced(gen: &mut Gen, grid: &Grid<char>, length: usize) -> String {
    let mut walk = vec![(gen.int(0..=grid.rows() - 1), gen.int(0..=grid.columns() - 1))];
    while walk.len() < length {
        let may_return = gen.chance(0.1);
        let ahead = grid.neighbours(walk[walk.len() - 1]);
        let ahead: Vec<_> = ahead.filter(|cell| may_return || !walk.contains(cell)).collect();
        if ahead.is_empty() {
            break;
        }
        walk.push(gen.pick(&ahead));
    }
    walk.into_iter().map(|cell| if grid[cell] == '#' { 'a' } else { grid[cell] }).collect()
}

fn main() {
    testgen::run(generate);
}
