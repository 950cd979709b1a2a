//! Compare every stretch with its reverse. Each new tile mends two of the places that differ.
//!
//! O(n³) time, O(1) memory.

fn solve(tiles: &str, spares: usize) -> u32 {
    let mut stretches = 0;
    for start in 0..tiles.len() {
        for end in start + 1..=tiles.len() {
            let stretch = &tiles[start..end];
            let differing = stretch.chars().zip(stretch.chars().rev()).filter(|(a, b)| a != b);
            stretches += u32::from(differing.count() <= 2 * spares);
        }
    }
    stretches
}

fn main() {
    museum_frieze::run(solve);
}
