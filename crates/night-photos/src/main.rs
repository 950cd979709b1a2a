//! Greedy: take every photo that is safe. A maximum never goes down, so a photo with a value above
//! the target's can never be used. Any other photo can only help.
//!
//! O(n) time; O(1) memory.

fn solve(photos: &[[u32; 3]], target: [u32; 3]) -> bool {
    let mut best = [0; 3];
    for &[red, green, blue] in photos {
        if red <= target[0] && green <= target[1] && blue <= target[2] {
            best = [best[0].max(red), best[1].max(green), best[2].max(blue)];
        }
    }
    best == target
}

fn main() {
    night_photos::run(solve);
}
