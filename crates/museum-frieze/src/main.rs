//! Expand around each centre. A stretch needs one new tile for each mirrored pair that differs.
//! Stretches with the same centre share their pairs, so grow outwards one pair at a time, and stop
//! when too many differ.
//!
//! O(n²) time, O(1) memory.

/// How many stretches will do, of those that grow from the pair `left` and `right`.
fn expand(tiles: &[u8], left: usize, right: usize, spares: usize) -> u32 {
    let (mut needed, mut stretches) = (0, 0);
    for (one, other) in tiles[..=left].iter().rev().zip(&tiles[right..]) {
        needed += usize::from(one != other);
        if needed > spares {
            break;
        }
        stretches += 1;
    }
    stretches
}

fn solve(tiles: &str, spares: usize) -> u32 {
    let tiles = tiles.as_bytes();
    let on_and_after = |at| expand(tiles, at, at, spares) + expand(tiles, at, at + 1, spares);
    (0..tiles.len()).map(on_and_after).sum()
}

fn main() {
    museum_frieze::run(solve);
}
