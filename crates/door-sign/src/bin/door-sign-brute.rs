//! Take a tile, and search the others for its partner. One tile with no partner is the middle.
//!
//! O(n²) time; O(n) memory.

fn solve(tiles: &str) -> usize {
    let mut unused: Vec<char> = tiles.chars().collect();
    let (mut sides, mut middle) = (0, 0);
    while let Some(tile) = unused.pop() {
        match unused.iter().position(|&other| other == tile) {
            Some(partner) => {
                unused.remove(partner);
                sides += 2;
            }
            None => middle = 1,
        }
    }
    sides + middle
}

fn main() {
    door_sign::run(solve);
}
